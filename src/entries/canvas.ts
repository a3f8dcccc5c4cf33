export { type LiveTurtle, turtleOn } from '../embed/turtle-on.ts';
export type { RenderOptions } from '../render/options.ts';
export { toPNG } from '../render/page-files.ts';
export { mount } from '../render/stage/mount.ts';
export type { Player, PlayerEvents, PlayerOptions } from '../render/stage/player.ts';
