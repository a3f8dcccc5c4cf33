import { badSpec, type Entries, type SpecKey } from './keys.ts';
import { choiceAt } from './values.ts';

const ANY: SpecKey[] = ['show', 'caption', 'alt', 'palette', 'background', 'width', 'animated', 'loop', 'step'];
const PUZZLE: SpecKey[] = ['tiles', 'target', 'rules', 'large', 'difficulty'];
const SOLUTION: SpecKey[] = ['seed', ...PUZZLE, 'working', 'slip', 'solution'];
const STEPS: SpecKey[] = [...SOLUTION, 'expression', 'highlight'];

const OWN_KEYS = {
  board: ['seed', 'generator', 'moves', 'theme', 'stop-at-win', 'outcome', 'legend'],
  tokens: ['theme'],
  deal: ['seed', ...PUZZLE],
  tree: STEPS,
  lines: STEPS,
  brackets: STEPS,
  drawing: ['drawing'],
} satisfies Record<string, SpecKey[]>;

type Show = keyof typeof OWN_KEYS;

const CONFLICTS: [SpecKey, SpecKey, string][] = [
  ['seed', 'moves', 'say which game to draw'],
  ['seed', 'tiles', 'choose the tiles'],
  ['seed', 'target', 'choose the target'],
  ['tiles', 'large', 'choose the tiles'],
  ['working', 'solution', 'say which solution to draw'],
];

/** Which picture a spec asks for. Refuses keys that the picture would ignore. */
export function showOf(entries: Entries): Show {
  const show = choiceAt(entries, 'show', Object.keys(OWN_KEYS) as Show[]) ?? inferShow(entries);
  const own: SpecKey[] = OWN_KEYS[show];
  const keys = Object.keys(entries) as SpecKey[];
  const stray = keys.find((key) => !ANY.includes(key) && !own.includes(key));
  if (stray) {
    throw badSpec(`"${stray}" does not apply to the ${show} picture, whose own keys are ${own.join(', ')}.`, stray);
  }
  for (const [one, other, job] of CONFLICTS) {
    if (!(one in entries && other in entries)) continue;
    const later = keys.indexOf(one) > keys.indexOf(other) ? one : other;
    throw badSpec(`"${one}" and "${other}" both ${job}. Keep one.`, later);
  }
  const ofPuzzle = 'expression' in entries && keys.find((key) => SOLUTION.includes(key));
  if (ofPuzzle) throw badSpec(`"${ofPuzzle}" is for a puzzle, and "expression" needs none. Keep one.`, ofPuzzle);
  if ('difficulty' in entries && 'tiles' in entries) {
    throw badSpec('"difficulty" is for a deal from a seed, and "tiles" gives the deal. Keep one.', 'difficulty');
  }
  if ('generator' in entries && 'moves' in entries) {
    throw badSpec('"generator" is for a game from a seed, and "moves" gives the game. Keep one.', 'generator');
  }
  return show;
}

function inferShow(entries: Entries): Show {
  if ('drawing' in entries) return 'drawing';
  if ('moves' in entries) return 'board';
  if (STEPS.some((key) => key !== 'seed' && key in entries)) return 'tree';
  if (OWN_KEYS.board.some((key) => key !== 'theme' && key in entries)) return 'board';
  if ('theme' in entries) return 'tokens';
  throw badSpec(
    'This spec names nothing to draw. Give it "tiles" and a "target", an "expression", "moves" or a "seed".',
  );
}
