import * as z from 'zod/mini';
import { ARMY_SIZE, CHARACTERS, HOME_SQUARES } from '../engine/index.ts';
import { ID_SHAPE } from './terms.ts';

export const draftSchema = z.readonly(z.array(z.nullable(z.enum(CHARACTERS))).check(z.length(HOME_SQUARES)));

/** What only a player's browser knows. The server is given it when the seat is about to move. */
export const notesSchema = z.object({
  /** New with each change, so that a browser takes the same notes over only once. */
  id: z.string().check(z.regex(ID_SHAPE)),
  draft: z.nullable(draftSchema),
  handicap: z.int().check(z.minimum(0), z.maximum(ARMY_SIZE)),
  guesses: z.record(z.string().check(z.regex(/^\d{1,2}$/)), z.string().check(z.maxLength(8))),
});
export type Notes = z.infer<typeof notesSchema>;
