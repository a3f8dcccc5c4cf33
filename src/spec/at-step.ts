import { frozenAt } from '../drawing/moment.ts';
import { sceneOf, trusted } from '../drawing/parse.ts';
import type { Drawing } from '../drawing/scene.ts';
import { counted } from '../text/plural.ts';
import type { Entries } from './keys.ts';
import { wholeAt } from './values.ts';

/** The still picture at the marker that a spec's `step` counts to. */
export function atStep(drawing: Drawing, entries: Entries): Drawing {
  const scene = sceneOf(drawing, 'drawPicture');
  const count = scene.markers.length;
  const reason = `This picture has ${counted(count, 'step')}, so `;
  const step = wholeAt(entries, 'step', 0, count, reason) ?? 0;
  const marker = scene.markers[step - 1];
  const place = marker ? `Step ${step} of ${count} (${marker.name})` : 'The start';
  const description = step === count ? scene.description : `${place}, on the way to this: ${scene.description}`;
  // The turtle is in no still picture.
  return trusted(frozenAt({ ...scene, description, trails: [] }, marker?.time ?? 0));
}
