import * as z from 'zod/mini';
import { tryOrFault } from '../../error.ts';
import { scoreRound } from '../../numbers/working/score.ts';
import { type Collection, idSchema, timeSchema } from '../storage/collection.ts';

/** A pass has a blank working and no value. */
const declaration = z.object({ working: z.string(), value: z.nullable(z.number()), points: z.int() });

const fields = z.object({
  id: idSchema,
  /** The rounds of one match share it. */
  match: idSchema,
  playedAt: timeSchema,
  tiles: z.array(z.int().check(z.gte(1), z.lte(1000))).check(z.minLength(1), z.maxLength(7)),
  target: z.int().check(z.gte(1), z.lte(999_999)),
  player: declaration,
  rachel: declaration,
});

/** A finished round against Rachel. */
export type PlayedRound = z.infer<typeof fields>;
export type Side = 'player' | 'rachel';
export const SIDES: readonly Side[] = ['player', 'rachel'];

/** A loaded round is drawn and added up, so its workings must be legal, and give its values and points. */
function addsUp({ tiles, target, ...round }: PlayedRound, side: Side): boolean {
  const scored = tryOrFault(() => scoreRound({ tiles, target }, round.player.working, round.rachel.working)).value;
  const score = scored?.scores[SIDES.indexOf(side)];
  if (!score || score.kind === 'illegal') return false;
  return (score.kind === 'legal' ? score.value : null) === round[side].value && score.points === round[side].points;
}

export const rounds: Collection<PlayedRound> = {
  name: 'rounds',
  nouns: ['round', 'rounds'],
  schema: fields.check(...SIDES.map((side) => z.refine<PlayedRound>((round) => addsUp(round, side), { path: [side] }))),
};

const currentMatch = z.object({ id: z.literal('match'), value: idSchema, changedAt: timeSchema });

/** The match that the next round joins, as of the last round or New match. */
export type CurrentMatch = z.infer<typeof currentMatch>;

/** A file moves the match on only if it is later than all that has been played here. */
export const versusSettings: Collection<CurrentMatch> = {
  name: 'versus-settings',
  nouns: ['Versus setting', 'Versus settings'],
  schema: currentMatch,
  onClash: (local, incoming) => (incoming.changedAt > local.changedAt ? incoming : undefined),
  isOutdated: async (records, { changedAt }) =>
    (await records.all(rounds)).some(({ playedAt }) => playedAt > changedAt),
};
