export type { GIFOptions } from '../render/gif/encode.ts';
export { toGIF, toPNG } from '../render/node-files.ts';
export type { RenderOptions } from '../render/options.ts';
export { toPDF } from '../render/pdf.ts';
export { matchSnapshot, type SnapshotOptions } from '../render/snapshot.ts';
