export { type DrawingShape, konvaShape } from '../player/konva-shape.ts';
export { mount } from '../player/mount.ts';
export type { Player, PlayerEvents, PlayerOptions } from '../player/player.ts';
export { type LiveTurtle, turtleOn } from '../player/turtle-on.ts';
export { toGIF, toPNG } from '../render/files/page-files.ts';
export type { GIFOptions } from '../render/gif/encode.ts';
export type { RenderOptions } from '../render/options.ts';
