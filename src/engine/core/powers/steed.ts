import { ADJACENT, SQUARES, stepsBetween, WITHIN_REACH } from '../../square.ts';
import { tileAt } from '../../view.ts';
import { attack } from '../battle.ts';
import { teamBit } from '../cell.ts';
import { packMove, typeFor } from '../move.ts';
import type { PowerRule } from './rule.ts';

const TYPE = typeFor('steed');
const TRAITS = { aim: 'square', combat: 'attack', moves: true, quiet: true, wins: false } as const;

/** From each square: every end two steps away, and the one or two squares that lead there. */
const RIDES = SQUARES.map((from) =>
  WITHIN_REACH[from]
    .filter((to) => stepsBetween(from, to) === 2)
    .map((to) => ({ to, via: ADJACENT[from].filter((via) => stepsBetween(via, to) === 1) })),
);

export const steed: PowerRule<typeof TRAITS> = {
  ...TRAITS,
  reach: RIDES.map((rides) => rides.map(({ to }) => to)),
  list({ cells, turn }, from, out, count) {
    for (const { to, via } of RIDES[from])
      if (!(cells[to] & teamBit(turn)) && via.some((square) => cells[square] === 0))
        out[count++] = packMove(TYPE, from, to);
    return count;
  },
  apply(core, from, to) {
    if (core.cells[to] === 0) core.relocate(from, to, 'steed');
    else attack(core, from, to);
  },
  refusal: (view, aim) => (tileAt(view, aim)?.side === view.turn ? 'own-tile' : 'blocked'),
};
