import type { Result } from '../../engine/index.ts';
import type { TableState } from '../../flow/services.ts';
import type { Language } from '../../text/catalog.ts';
import { endingWords } from '../../text/ending.ts';
import { narrator } from '../../text/narration.ts';

/** It speaks to the player where the screen has only one. */
export const headlineFor = ({ mine }: TableState, { winner }: Result, language: Language): string =>
  mine.length === 1 && winner
    ? endingWords[language].headline[winner === mine[0] ? 'won' : 'lost']
    : narrator[language].headline(winner);
