// How often a beginner who heads for the gates destroys the Ring against level 1, in whole games.
//   npx tsx scripts/ai/beginner.ts [games] [stakes]
import { STYLES } from '../../src/ai/styles.ts';
import { playSeats } from '../../src/cli/match-game.ts';
import { ownSeat, type Seat } from '../../src/cli/match-seat.ts';
import {
  bearerOf,
  DEFAULT_RULES,
  GATES,
  legalActions,
  STAKES,
  stepsBetween,
  tileAt,
  type Action,
  type View,
} from '../../src/engine/index.ts';

const stakes = STAKES.find((name) => name === (process.argv[3] ?? DEFAULT_RULES.stakes));
if (!stakes) throw new Error(`The stakes may be ${STAKES.join(', ')}.`);
const rules = { ...DEFAULT_RULES, stakes };

const toGates = (square: number): number => Math.min(...GATES.map((gate) => stepsBetween(square, gate)));

/** The bearer's action that brings him nearest to a gate without a fight. He wears the Ring only when he must. */
function towardsGates(view: View): Action | undefined {
  const bearer = bearerOf(view);
  const own = legalActions(view).filter((action) => 'from' in action && action.from === bearer?.square);
  const nearer = own
    .flatMap((action) => ('to' in action ? [action] : []))
    .filter(({ from, to }) => !tileAt(view, to) && toGates(to) < toGates(from))
    .sort((a, b) => toGates(a.to) - toGates(b.to));
  return own.find(({ type }) => type === 'climb') ?? nearer.find(({ type }) => type === 'move') ?? nearer[0];
}

/** Level 1 plays whenever the bearer cannot get nearer. */
function hasty(seed: number): Seat {
  const seat = ownSeat(STYLES[1], 'good', 'ring', seed, { rules });
  return { ...seat, act: async (view, history) => towardsGates(view) ?? seat.act(view, history, false) };
}

const BEGINNERS: Record<string, (seed: number) => Seat> = {
  'runs with Frodo from the first turn': hasty,
  'plays as level 1 does': (seed) => ownSeat(STYLES[1], 'good', 'ring', seed, { rules }),
};

const games = Number(process.argv[2] ?? 50);
for (const [name, beginner] of Object.entries(BEGINNERS)) {
  const endings: Record<string, number> = {};
  for (let game = 0; game < games; game++) {
    const seats = {
      good: beginner(2 * game),
      evil: ownSeat(STYLES[1], 'evil', 'ring', 2 * game + 1, { rules }),
    };
    const { winner, reason } = await playSeats(seats, 'ring', rules);
    const ending = `${winner ?? 'nobody'} wins, ${reason}`;
    endings[ending] = (endings[ending] ?? 0) + 1;
  }
  console.log(`A beginner who ${name}, in ${games} games:`, endings);
}
