export { type LiveTurtle, turtleOn } from '../embed/turtle-on.ts';
export type { GIFOptions } from '../render/gif/encode.ts';
export type { RenderOptions } from '../render/options.ts';
export { toGIF, toPNG } from '../render/page-files.ts';
export { mount } from '../render/stage/mount.ts';
export type { Player, PlayerEvents, PlayerOptions } from '../render/stage/player.ts';
