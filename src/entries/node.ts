export { toPNG } from '../render/node-files.ts';
export type { RenderOptions } from '../render/options.ts';
