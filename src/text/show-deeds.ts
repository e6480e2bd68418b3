import { traitsOf, type Step } from '../engine/index.ts';
import { catalog, type Language } from './catalog.ts';
import { ringEventOf } from './ring-events.ts';

export const deedWords = catalog('showDeeds');

/** The headline for an action. A plain move has none. */
export function deedOf(language: Language, { side, events }: Step): string {
  const words = deedWords[language];
  const turn = ringEventOf({ events });
  if (turn) return words.ring(turn)[0];
  const battles = events.filter((event) => event.type === 'battle');
  if (battles.length === 1) return words.battle(battles[0]);
  if (battles.length > 1) {
    const fallen = events.filter((event) => event.type === 'remove');
    const felled = fallen.filter(({ tile }) => tile.side !== side).length;
    return words.strike(battles[0].attacker, felled, felled < fallen.length);
  }
  const use = events.find((event) => event.type === 'power');
  const found = events.findLast((event) => event.type === 'reveal');
  if (!use) return found ? words.journey('slide', found.tile) : '';
  if (traitsOf(use.power).combat === 'reveal' && found) return words.detect(use.user, found.tile);
  return words.journey(use.power, use.user);
}
