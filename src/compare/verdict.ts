// The cause of a difference, in a sentence. A cause is named only if it has been checked.
import { colorsNamed } from 'culori/fn';
import { isEmpty } from '../drawing/box.ts';
import { spacedName } from '../drawing/color.ts';
import type { Point } from '../drawing/matrix.ts';
import { isGradient } from '../drawing/paint.ts';
import { viewOf } from '../drawing/parts.ts';
import { quote } from '../error.ts';
import { areSame, type Fault, faultsOf } from './faults.ts';
import { describeMove, describePen, describeSize } from './moves.ts';
import type { Picture } from './picture.ts';
import { type Aspect, areAlike, backgroundSampler, inkBounds } from './sight.ts';

export interface Verdict {
  /** None if the pictures are the same. */
  message?: string;
  faults: Fault[];
}

/** In pixels. Two faults as near as this are one spot in two colors. */
const SAME_PLACE = 4;

export function verdictOn(drawing: Picture, model: Picture, aspect: Aspect): Verdict {
  const background = aspect === 'colors' && describeBackground(drawing, model);
  const faults = faultsOf(drawing, model, background ? 'ink' : aspect);
  if (background) return { message: background, faults };
  if (faults.length === 0) return { message: describeLetters(drawing, model), faults };
  if (isEmpty(inkBounds(model))) return { message: 'Your drawing should be empty.', faults };
  if (isEmpty(inkBounds(drawing))) return { message: 'Nothing can be seen in your drawing.', faults };

  // To move a drawing takes ink from one place and adds it to another.
  const mayBeMoved = byKind(faults).every((each) => each.length > 0);
  const message =
    describePen(drawing, model, aspect) ||
    (mayBeMoved && describeMove(drawing, model, aspect)) ||
    describeSize(drawing, model, aspect);
  return message ? { message, faults } : verdictOnParts(drawing, model, aspect, faults);
}

/** For a drawing that no one change to the whole would put right. */
function verdictOnParts(drawing: Picture, model: Picture, aspect: Aspect, faults: Fault[]): Verdict {
  const [missing, extra] = byKind(faults);
  // A place is given as the drawing had it, before it was slid.
  const near = ({ point: [x, y] }: Fault) => nearPoint([x - drawing.matrix[4], y - drawing.matrix[5]]);
  const placeOf = (among: Fault[], around = among) => around[0] && near(nearest(among, meanOf(around)));
  if (missing[0] && extra[0] && aspect === 'colors') {
    // A dot that is missing from the sky leaves extra blue. Only its outline tells that from a dot of the wrong color.
    const hasBothKinds = (found: Fault[]) => found[0].kind !== found.at(-1)?.kind;
    const [lacked, added] = byKind(faultsOf(drawing, model, 'outlines', hasBothKinds));
    if (lacked[0] && !added[0]) return { message: describeParts(placeOf(missing, lacked)), faults: missing };
    if (added[0] && !lacked[0]) return { message: describeParts(undefined, placeOf(extra, added)), faults: extra };
    const found = nearest(extra, nearest(missing, meanOf(missing)).point);
    const wanted = nearest(missing, found.point);
    const isSwap = distance(found, wanted.point) <= SAME_PLACE && !areAlike(found.color, wanted.color);
    if (isSwap && (!lacked[0] || areSame(drawing, model, 'ink'))) {
      const message = `The color ${near(wanted)} should be ${nameOf(wanted.color)}, not ${nameOf(found.color)}.`;
      return { message, faults: missing.map((fault) => ({ ...fault, kind: 'color' })) };
    }
  }
  return { message: describeParts(placeOf(missing), placeOf(extra)), faults };
}

function nearPoint(point: Point): string {
  return `near (${point.map(Math.round).join(', ')})`;
}

function describeParts(missing?: string, extra?: string): string {
  if (missing && extra) return `Something is missing ${missing}, and there is something extra ${extra}.`;
  return missing ? `Something is missing ${missing}.` : `There is something extra ${extra}.`;
}

function byKind(faults: Fault[]): Fault[][] {
  return ['missing', 'extra'].map((kind) => faults.filter((fault) => fault.kind === kind));
}

function meanOf(faults: Fault[]): Point {
  const mean = (axis: number) => faults.reduce((sum, { point }) => sum + point[axis], 0) / faults.length;
  return [mean(0), mean(1)];
}

function distance({ point }: Fault, [x, y]: Point): number {
  return Math.sqrt((point[0] - x) ** 2 + (point[1] - y) ** 2);
}

function nearest(faults: Fault[], point: Point): Fault {
  return faults.reduce((best, fault) => (distance(fault, point) < distance(best, point) ? fault : best));
}

function nameOf(color: number): string {
  // Of two names for one color, the later is the better known: cyan for aqua, magenta for fuchsia.
  const names = Object.keys(colorsNamed).filter((name) => !name.includes('grey'));
  const name = names.findLast((name) => colorsNamed[name as keyof typeof colorsNamed] === color);
  return name ? spacedName(name) : `#${color.toString(16).padStart(6, '0')}`;
}

/** Points each way at which two backgrounds are compared. */
const PROBES = 16;

function describeBackground(drawing: Picture, model: Picture): string | undefined {
  const [foundAt, wantedAt] = [drawing, model].map(({ background }) => backgroundSampler(background));
  const { left, bottom } = viewOf(model.scene);
  for (let i = 0; i < PROBES ** 2; i++) {
    const point: Point = [
      left + (model.scene.width * (i % PROBES)) / (PROBES - 1),
      bottom + (model.scene.height * Math.floor(i / PROBES)) / (PROBES - 1),
    ];
    const [found, wanted] = [foundAt(point), wantedAt(point)];
    if (areAlike(found, wanted)) continue;
    const where = [drawing, model].some(({ background }) => isGradient(background)) ? ` ${nearPoint(point)}` : '';
    return `The background${where} should be ${nameOf(wanted)}, not ${nameOf(found)}.`;
  }
}

/** Letters from the system's fonts have no outlines, so all that is sampled is the room that they take. */
function describeLetters(drawing: Picture, model: Picture): string | undefined {
  const [found, wanted] = [drawing, model].map(({ pieces }) =>
    pieces.map(({ flat }) => flat.mark.letters ?? '').join(''),
  );
  const [has, needs] = [found, wanted].map((letters) => new Set(letters));
  if (has.size === needs.size && [...has].every((letter) => needs.has(letter))) return undefined;
  if (found && wanted) return `The writing should have ${quote(wanted)}, not ${quote(found)}.`;
}
