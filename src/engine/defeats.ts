import type { Figure, Step } from './event.ts';

/** One tile removed by another, which may have fallen too. */
export interface Defeat {
  readonly victor: Figure;
  readonly victim: Figure;
  /** Counted from 0 over both sides. A run of Repeat Attacks is one turn. */
  readonly turn: number;
}

/** Who removed whom, in order. */
export function defeatsIn(history: readonly Step[]): Defeat[] {
  let turn = -1;
  return history.flatMap(({ side, events }, index) => {
    if (side !== history[index - 1]?.side) turn++;
    // The mithril coat saves a loser, and a striker may lose several battles at once.
    const removed = new Set(events.flatMap((event) => (event.type === 'remove' ? event.tile.id : [])));
    return events.flatMap((event) => {
      if (event.type !== 'battle') return [];
      const { attacker, defender, fallen } = event;
      const lost = [
        { loser: 'defender', victor: attacker, victim: defender },
        { loser: 'attacker', victor: defender, victim: attacker },
      ].filter(({ loser, victim }) => (fallen === loser || fallen === 'both') && removed.delete(victim.id));
      return lost.map(({ victor, victim }) => ({ victor, victim, turn }));
    });
  });
}
