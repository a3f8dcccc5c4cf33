// How a drawing of format 1 becomes one of today's. Each takes one level of unchecked data, which is checked next.
import { boxAround } from './box.ts';
import { flatOf } from './paint.ts';
import { rectanglePath } from './path.ts';

export type Fields = Record<string, unknown>;

export function upgradeScene({ background, trail, ...scene }: Fields): Fields {
  return { ...scene, background: upgradeColor(background), trails: [trail], depth: 0 };
}

export function upgradeNode({ color, clip, pose, ...node }: Fields): Fields {
  return {
    ...node,
    paint: upgradeColor(color),
    clip: Array.isArray(clip) ? { paths: [rectanglePath(boxAround(0, 0, +clip[0], +clip[1]))] } : clip,
    pose: { ...(pose as object), scaleY: 1 },
  };
}

function upgradeColor(color: unknown): unknown {
  return typeof color === 'string' ? flatOf(color) : color;
}
