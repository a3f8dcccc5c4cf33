export { toGIF, toPNG } from '../render/files/node-files.ts';
export { toPDF } from '../render/files/pdf.ts';
export { matchSnapshot, type SnapshotOptions } from '../render/files/snapshot.ts';
export type { GIFOptions } from '../render/gif/encode.ts';
export type { RenderOptions } from '../render/options.ts';
