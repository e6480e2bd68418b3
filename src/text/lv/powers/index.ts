import type { WordsOfPowers } from '../../power-words.ts';
import { axe } from './axe.ts';
import { climb } from './climb.ts';
import { detect } from './detect.ts';
import { flight } from './flight.ts';
import { longbow } from './longbow.ts';
import { rampage } from './rampage.ts';
import { repeat } from './repeat.ts';
import { ring } from './ring.ts';
import { steed } from './steed.ts';

export const powers: WordsOfPowers = {
  fly: flight,
  detect,
  bow: longbow,
  axe,
  rampage,
  steed,
  repeat,
  ring,
  climb,
};
