import * as z from 'zod/mini';
import { HIGHEST_TARGET } from '../../numbers/puzzle.ts';
import type { Collection } from '../storage/collection.ts';

export const MOST_SECONDS = 3600;

const target = z.int().check(z.gte(1), z.lte(HIGHEST_TARGET));

function setting<Id extends string, Value extends z.ZodMiniType>(id: Id, value: Value) {
  return z.object({ id: z.literal(id), value });
}

const schema = z.discriminatedUnion('id', [
  setting('seconds', z.nullable(z.int().check(z.gte(1), z.lte(MOST_SECONDS)))),
  setting('difficulty', z.enum(['easy', 'medium', 'hard', 'custom'])),
  setting('range', z.object({ min: target, max: target }).check(z.refine(({ min, max }) => min <= max))),
  setting('solvable', z.boolean()),
  setting('startMode', z.enum(['instant', 'review', 'count-in', 'manual'])),
  setting('layout', z.enum(['lines', 'brackets', 'tree'])),
  setting('sound', z.boolean()),
  setting('palette', z.enum(['steel', 'copper', 'midnight', 'chalkboard', 'ember'])),
]);

/** Each setting is a record of its own, so two tabs that change different ones keep both. */
export type Setting = z.infer<typeof schema>;

export const settings: Collection<Setting> = {
  name: 'settings',
  nouns: ['setting', 'settings'],
  schema,
  // A file never undoes a choice that was made in this browser.
  onClash: () => undefined,
};
