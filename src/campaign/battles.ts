import type { Battle } from './battle.ts';
import { amonHen } from './battles/amon-hen.ts';
import { blackGate } from './battles/black-gate.ts';
import { cirithUngol } from './battles/cirith-ungol.ts';
import { helmsDeep } from './battles/helms-deep.ts';
import { moria } from './battles/moria.ts';
import { osgiliath } from './battles/osgiliath.ts';
import { pelennor } from './battles/pelennor.ts';
import { weathertop } from './battles/weathertop.ts';

/** In the order of the story. Links, saves and results hold these names, so they never change. */
export const BATTLES = {
  weathertop,
  moria,
  'amon-hen': amonHen,
  'helms-deep': helmsDeep,
  osgiliath,
  pelennor,
  'cirith-ungol': cirithUngol,
  'black-gate': blackGate,
} as const satisfies Record<string, Battle>;

export type BattleName = keyof typeof BATTLES;
export const BATTLE_NAMES = Object.keys(BATTLES) as readonly BattleName[];
export const isBattle = (name: string | null): name is BattleName =>
  name !== null && Object.hasOwn(BATTLES, name);
