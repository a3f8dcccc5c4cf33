import { openingSeed } from '../../../board/game-filter.ts';
import { formatMoves, parseMoves } from '../../../board/move-list.ts';
import { GENERATORS } from '../../../board/random-game.ts';
import { oneOf, quote, TurtleboardError } from '../../../error.ts';
import { seedIn } from '../../../text/typed.ts';
import { isPython } from '../../code-files/code-file.ts';
import { unpackFiles } from '../../code-files/code-link.ts';
import { THEME_NAMES } from '../../code-files/examples.ts';
import { fullLinkTo, type Query } from '../../ui/address.ts';
import { LinkReader } from '../../ui/link-reader.ts';
import { LINKED, listedGame, type OwnTheme, type Replay, seededGame, shownGame } from './replay.ts';

/** Messages, by the field that they stand beside. */
export type Faults = Partial<Record<'seed' | 'moves' | 'theme' | 'link', string>>;

export function formatLink({ game, theme, own, stopAtWin }: Replay, step?: number): Query {
  return {
    seed: game.seed,
    generator: game.generator === 'python' ? game.generator : undefined,
    moves: game.seed === undefined ? formatMoves(game.moves) : undefined,
    theme: theme === 'reef' || own?.recorded ? undefined : theme,
    'stop-at-win': stopAtWin || undefined,
    outcome: game.outcome ? undefined : false,
    step,
    draft: own?.draft,
    ...queryOfCode(own?.draft ? undefined : own),
  };
}

/** A single file goes without its name, which only Python needs, to be known as Python. */
export function queryOfCode({ packed, files = [] }: OwnTheme = {}): Query {
  return { code: packed, name: files.length === 1 && isPython(files[0]) ? files[0].name : undefined };
}

/** The link for someone else, who does not have this browser's drafts, and so is given the code. */
export function shareLink(replay: Replay, step?: number): string {
  return fullLinkTo('/replay', formatLink({ ...replay, own: replay.own && { ...replay.own, draft: undefined } }, step));
}

/** Keeps all that is sound in a link, and says what is not. */
export function parseLink(query: URLSearchParams): { replay: Replay; step?: number; faults: Faults } {
  const link = new LinkReader<keyof Faults>(query);
  const flag = (key: string) =>
    link.read(key, (text) => oneOf(`Its ${key}`, text || 'true', ['true', 'false']) === 'true');

  const seed = seedIn(query.get('seed') ?? '') || undefined;
  const generator = link.read('generator', (name) => oneOf('Its generator', name, GENERATORS), 'seed');
  const draft = query.get('draft');
  const moves = link.read('moves', parseMoves, 'moves');
  const hasBadMoves = 'moves' in link.faults;
  const isSeeded = !moves && (seed || !hasBadMoves) && !('seed' in link.faults);
  const seeded = isSeeded && link.check(() => seededGame(seed ?? openingSeed(generator), generator), 'seed');
  const game = seeded || listedGame(moves ?? []);
  const replay = {
    game: { ...game, outcome: flag('outcome') ?? true },
    theme: link.read('theme', (name) => oneOf('The theme', name, THEME_NAMES), 'theme') ?? 'reef',
    own:
      link.read(
        'code',
        (packed) => ({ name: LINKED, packed, files: unpackFiles(packed, query.get('name') || undefined) }),
        'theme',
      ) ?? (draft ? { draft } : undefined),
    stopAtWin: flag('stop-at-win') ?? false,
  };
  const last = shownGame(replay).moves.length;
  const step = hasBadMoves || 'seed' in link.faults ? undefined : link.read('step', (text) => parseStep(text, last));
  link.refuseSlips(Object.keys(formatLink(replay)));
  const { faults } = link;
  if (moves && seed) faults.seed = `This link has both moves and the seed ${quote(seed)}. The moves are shown.`;
  return { replay, step, faults };
}

function parseStep(text: string, last: number): number {
  if (/^\d+$/.test(text) && Number(text) <= last) return Number(text);
  throw new TurtleboardError('bad-argument', `Its step must be a whole number from 0 to ${last}, not ${quote(text)}.`);
}
