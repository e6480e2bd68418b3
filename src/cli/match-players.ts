// What a player's name on the command line stands for.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isLevel, type Level } from '../ai/levels.ts';
import { Player } from '../ai/player.ts';
import { STYLES } from '../ai/styles.ts';
import { parseRules } from '../engine/index.ts';

/** A level, with a budget of positions or of milliseconds in place of its own. */
export interface Entrant {
  readonly level: Level;
  readonly work?: number;
  readonly ms?: number;
}

/** `null` for `random`, and `undefined` for a program. */
export function entrantOf(name: string): Entrant | null | undefined {
  if (name === 'random') return null;
  const [, digit, budget, unit] = /^(\d)(?:@(\d+)(ms)?)?$/.exec(name) ?? [];
  const level = Number(digit);
  if (!isLevel(level)) return undefined;
  return budget === undefined ? { level } : { level, [unit ? 'ms' : 'work']: Number(budget) };
}

/** The parts of a build that a match plays with. Every release has them. */
export interface Build {
  readonly Player: typeof Player;
  readonly STYLES: typeof STYLES;
  readonly parseRules: typeof parseRules;
}

/** This build, or the one in another checkout or installed package. */
export async function loadBuild(folder?: string): Promise<Build> {
  if (folder === undefined) return { Player, STYLES, parseRules };
  const load = (file: string): Promise<object> => import(pathToFileURL(join(folder, 'lib', file)).href);
  try {
    const parts = await Promise.all(['ai/player.js', 'ai/styles.js', 'engine/index.js'].map(load));
    return Object.assign({}, ...parts) as Build;
  } catch (cause) {
    throw new Error(`${folder} holds no build of this game; run "npm run build" there.`, { cause });
  }
}
