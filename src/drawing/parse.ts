import { describe, TurtleboardError } from '../error.ts';
import { checkScene } from './check-scene.ts';
import type { Drawing, Scene } from './scene.ts';

/** Each drawing that is known to be valid, with the scene that it stands for. */
const checkedScenes = new WeakMap<object, Scene>();

/** Notes a scene that the library made itself, which needs no check. */
export function markChecked(scene: Scene): Scene {
  checkedScenes.set(scene, scene);
  return scene;
}

/** The whole scene behind a drawing that was given to `call`. One that this library did not record is checked, once. */
export function sceneOf(drawing: Drawing, call: string): Scene {
  const known = checkedScenes.get(drawing);
  if (known) return known;
  if (typeof drawing !== 'object' || drawing === null || !('format' in drawing || 'nodes' in drawing)) {
    const advice = typeof drawing === 'function' ? 'Record it first: draw(program).' : 'Make one with draw().';
    throw new TurtleboardError('not-a-drawing', `${call}() needs a drawing, but got ${describe(drawing)}. ${advice}`);
  }
  const scene = markChecked(checkScene(drawing));
  checkedScenes.set(drawing, scene);
  return scene;
}

/**
 * A drawing from JSON, as text or already parsed, that this or any earlier Turtleboard saved. All of it is checked.
 *
 * @example
 * const drawing = parseDrawing(JSON.stringify(draw((t) => t.circle(40))));
 */
export function parseDrawing(json: unknown): Drawing {
  let value = json;
  try {
    if (typeof json === 'string') value = JSON.parse(json.trim());
  } catch (cause) {
    const message = `This text is not JSON, or is cut short: ${(cause as Error).message}.`;
    throw new TurtleboardError('not-a-drawing', message, { cause });
  }
  // It may have been changed since it was last looked at.
  checkedScenes.delete(value as object);
  return sceneOf(value as Drawing, 'parseDrawing');
}
