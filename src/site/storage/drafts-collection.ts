import * as z from 'zod/mini';
import { type Collection, idSchema, timeSchema } from './collection.ts';
import { copyOf } from './record.ts';

const schema = z.object({
  id: idSchema,
  name: z.string(),
  code: z.string(),
  createdAt: timeSchema,
  updatedAt: timeSchema,
  /** Goes up with each save. */
  revision: z.int().check(z.gte(0), z.lte(1e12)),
  /** Which tab saved it last, and how many saves that tab had made. It tells a tab's own change from another's. */
  savedBy: z.optional(z.object({ tab: z.string(), count: z.int() })),
});

/** A file of code that is being written in the Studio. */
export type Draft = z.infer<typeof schema>;

/** A Python draft is known by its ending, so that stays last. */
export const nameOfCopy = ({ name }: Draft): string => name.replace(/(\.pyw?)?$/i, ' (copy)$1');

export const drafts: Collection<Draft> = {
  name: 'drafts',
  nouns: ['draft', 'drafts'],
  schema,
  onClash: (local, incoming) =>
    local.code === incoming.code ? undefined : { ...copyOf(incoming), name: nameOfCopy(incoming) },
};
