import type { Power, Side } from '../engine/index.ts';
import { catalog, type Language } from './catalog.ts';
import { wordsOfPower } from './power-words.ts';

export const powerWords = catalog('powers');

/** A power's words when this side uses it: a Nazgûl's climb is not Frodo's. */
export const powerWordsFor = (
  language: Language,
  power: Power,
  side: Side | null,
): ReturnType<typeof wordsOfPower> => wordsOfPower(powerWords[language], power, side);
