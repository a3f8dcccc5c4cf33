import { frozenAt } from '../drawing/moment.ts';
import { markChecked, sceneOf } from '../drawing/parse.ts';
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
  // The turtle is in no still picture.
  const still = frozenAt({ ...scene, trails: [] }, marker?.time ?? 0);
  if (step === count) return markChecked(still);
  const place = marker ? `Step ${step} of ${count}${marker.name && ` (${marker.name})`}.` : 'The start.';
  // A drawing's one description is of the finished picture.
  return markChecked({ ...still, description: scene.steps ? `${place} ${still.description}` : place });
}
