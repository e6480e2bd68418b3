import type { Power } from '../../../engine/index.ts';
import { axe } from './axe.ts';
import { bow } from './bow.ts';
import { climb } from './climb.ts';
import { detect } from './detect.ts';
import { fly } from './fly.ts';
import type { PowerMotion } from './power.ts';
import { rampage } from './rampage.ts';
import { repeat } from './repeat.ts';
import { ring } from './ring.ts';
import { steed } from './steed.ts';

export const POWER_MOTIONS: Readonly<Record<Power, PowerMotion>> = {
  fly,
  detect,
  bow,
  axe,
  rampage,
  steed,
  repeat,
  ring,
  climb,
};
