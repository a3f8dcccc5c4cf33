import { formatMoves, parseMoves } from '../../../board/move-list.ts';
import { oneOf, quote, TurtleboardError } from '../../../error.ts';
import type { Query } from '../../address.ts';
import { unpackCode } from '../../code-link.ts';
import { THEME_NAMES } from '../../examples.ts';
import { openingSeed } from '../../opening-seed.ts';
import { messageOf } from '../../ui/field.tsx';
import { listedGame, type Replay, seededGame, shownGame } from './replay.ts';

/** Messages, by the field that they stand beside. */
export type Faults = Partial<Record<'seed' | 'moves' | 'theme' | 'link', string>>;

export function formatLink({ game, theme, own, stopAtWin }: Replay, step?: number): Query {
  return {
    seed: game.seed,
    moves: game.seed === undefined ? formatMoves(game.moves) : undefined,
    theme: theme === 'reef' || own?.recorded ? undefined : theme,
    'stop-at-win': stopAtWin || undefined,
    outcome: game.outcome ? undefined : false,
    step,
    draft: own?.draft,
    code: own?.draft ? undefined : own?.packed,
  };
}

/** The link for someone else, who does not have this browser's drafts. */
export function formatSharedLink(replay: Replay, step?: number): Query {
  return formatLink({ ...replay, own: replay.own && { ...replay.own, draft: undefined } }, step);
}

/** Keeps all that is sound in a link, and says what is not. */
export function parseLink(query: URLSearchParams): { replay: Replay; step?: number; faults: Faults } {
  const faults: Faults = {};
  function read<Value>(key: string, field: keyof Faults, parse: (text: string) => Value): Value | undefined {
    const text = query.get(key);
    try {
      return text === null ? undefined : parse(text);
    } catch (error) {
      faults[field] = `${faults[field] ?? 'This link is damaged.'} ${messageOf(error)}`;
    }
  }
  const flag = (key: string) =>
    read(key, 'link', (text) => oneOf(`Its ${key}`, text || 'true', ['true', 'false']) === 'true');

  const seed = query.get('seed') || undefined;
  const draft = query.get('draft');
  const moves = read('moves', 'moves', parseMoves);
  if (moves && seed) faults.seed = `This link has both moves and the seed ${quote(seed)}. The moves are shown.`;
  const game = moves || (faults.moves && !seed) ? listedGame(moves ?? []) : seededGame(seed ?? openingSeed());
  const replay = {
    game: { ...game, outcome: flag('outcome') ?? true },
    theme: read('theme', 'theme', (name) => oneOf('The theme', name, THEME_NAMES)) ?? 'reef',
    own: read('code', 'theme', (packed) => ({ packed, code: unpackCode(packed) })) ?? (draft ? { draft } : undefined),
    stopAtWin: flag('stop-at-win') ?? false,
  };
  const last = shownGame(replay).moves.length;
  const step = faults.moves ? undefined : read('step', 'link', (text) => parseStep(text, last));
  return { replay, step, faults };
}

function parseStep(text: string, last: number): number {
  if (/^\d+$/.test(text) && Number(text) <= last) return Number(text);
  throw new TurtleboardError('bad-argument', `Its step must be a whole number from 0 to ${last}, not ${quote(text)}.`);
}
