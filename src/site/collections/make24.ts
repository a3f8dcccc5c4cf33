import * as z from 'zod/mini';
import { tryOrFault } from '../../error.ts';
import { checkPlay, isSolved, type Play } from '../../numbers/play.ts';
import type { Level } from '../../numbers/rate-hand.ts';
import { type Collection, idSchema, type Records, timeSchema } from '../storage/collection.ts';
import { copyOf } from '../storage/record.ts';

export type Mode = 'competitive' | 'recreational';

/** A game of Make 24, finished or not. */
export interface Attempt {
  id: string;
  history: string;
  mode: Mode;
  level?: Level;
  play: Play;
  milliseconds: number;
  helped: boolean;
  /** The player chose the numbers. */
  own: boolean;
  retryOf?: string;
}

export interface PausedGame extends Attempt {
  pausedAt: number;
  /** The tab that saved it last. */
  keptBy?: string;
}

export interface Game extends Attempt {
  finishedAt: number;
}

export interface History {
  id: string;
  name: string;
  createdAt: number;
}

interface LogEntry {
  id: string;
  history: string;
  at: number;
  text: string;
}

/** The most seconds that a quick game takes, and a steady one. */
export type Limits = { quick: number; steady: number };
type Choice = { id: 'history'; value: string } | { id: 'limits'; value: Limits };

const play = z.object({
  puzzle: z.object({ tiles: z.array(z.int()).check(z.length(4)), target: z.literal(24), rules: z.literal('make24') }),
  steps: z.array(z.object({ left: z.int(), op: z.enum(['+', '-', '*', '/']), right: z.int() })),
});

function playThat(holds: (play: Play) => boolean): z.ZodMiniType<Play> {
  return play.check(z.refine<Play>((candidate) => !tryOrFault(() => checkPlay(candidate)).fault && holds(candidate)));
}

const attempt = {
  id: idSchema,
  history: idSchema,
  mode: z.enum(['competitive', 'recreational']),
  level: z.optional(z.enum(['easy', 'medium', 'hard'])),
  milliseconds: timeSchema,
  helped: z.boolean(),
  own: z.boolean(),
  retryOf: z.optional(idSchema),
};

export function otherMode(mode: Mode): Mode {
  return mode === 'competitive' ? 'recreational' : 'competitive';
}

export function timeOf(game: Game | PausedGame): number {
  return 'finishedAt' in game ? game.finishedAt : game.pausedAt;
}

/** Whether `later` holds all that `earlier` does: its numbers, its steps, its time and any help. */
function carriesOn(later: Attempt, earlier: Attempt): boolean {
  const { puzzle, steps } = later.play;
  return (
    later.milliseconds >= earlier.milliseconds &&
    (later.helped || !earlier.helped) &&
    String(puzzle.tiles) === String(earlier.play.puzzle.tiles) &&
    earlier.play.steps.every(({ left, op, right }, i) => {
      return steps[i]?.left === left && steps[i].op === op && steps[i].right === right;
    })
  );
}

export const histories: Collection<History> = {
  name: 'make24-histories',
  nouns: ['history', 'histories'],
  schema: z.object({ id: idSchema, name: z.string(), createdAt: timeSchema }),
  // A copy would have no games, since they name the original.
  onClash: () => undefined,
};

export const games: Collection<Game> = {
  name: 'make24-games',
  nouns: ['game', 'games'],
  schema: z.object({ ...attempt, play: playThat(isSolved), finishedAt: timeSchema }),
  // A game that has been moved is still the same game.
  onClash: (local, incoming) =>
    local.finishedAt === incoming.finishedAt && carriesOn(local, incoming) ? undefined : copyOf(incoming),
};

export const pausedGames: Collection<PausedGame> = {
  name: 'make24-paused',
  nouns: ['paused game', 'paused games'],
  schema: z.object({ ...attempt, play: playThat(() => true), pausedAt: timeSchema, keptBy: z.optional(idSchema) }),
  onClash(local, incoming) {
    if (carriesOn(local, incoming)) return undefined;
    return carriesOn(incoming, local) ? incoming : copyOf(incoming);
  },
  isOutdated: async (records, { id }) => (await records.get(games, id)) !== undefined,
};

export const logEntries: Collection<LogEntry> = {
  name: 'make24-log',
  nouns: ['log entry', 'log entries'],
  schema: z.object({ id: idSchema, history: idSchema, at: timeSchema, text: z.string() }),
};

const seconds = z.number().check(z.gt(0));

export const choices: Collection<Choice> = {
  name: 'make24-settings',
  nouns: ['Make 24 setting', 'Make 24 settings'],
  schema: z.discriminatedUnion('id', [
    z.object({ id: z.literal('history'), value: idSchema }),
    z.object({
      id: z.literal('limits'),
      value: z.object({ quick: seconds, steady: seconds }).check(z.refine(({ quick, steady }) => quick <= steady)),
    }),
  ]),
  onClash: () => undefined,
};

/** Every browser's first history has this id, so two new tabs agree on it, and so do a phone and a laptop. */
export const FIRST_HISTORY = { id: 'first', name: 'My history' };

/** The history that is open: the chosen one, or else the oldest. */
export function currentOf<Item extends History>(all: readonly Item[], chosen: unknown): Item | undefined {
  return all.find(({ id }) => id === chosen) ?? all.toSorted((a, b) => a.createdAt - b.createdAt)[0];
}

/** A history gets its record when the first thing is put in it. */
export async function ensureHistory(records: Records, id: string): Promise<void> {
  if (await records.get(histories, id)) return;
  const name = id === FIRST_HISTORY.id ? FIRST_HISTORY.name : 'Loaded history';
  records.put(histories, { id, name, createdAt: Date.now() });
}
