import type { Character } from '../engine/index.ts';
import type { Language } from './catalog.ts';
import { names as en } from './en/names.ts';
import { names as lv } from './lv/names.ts';

const NAMES: Readonly<Record<Language, typeof en>> = { en, lv };

/** An army file may be in any language, so these are at hand without loading the rest of it. */
export const everyNameOf = (character: Character): string[] =>
  Object.values(NAMES).map((names) => names.character(character));
