// A game's result with some of the luck taken out, so that tuning needs fewer games.
import { Assessment } from '../../src/ai/assessment.ts';
import { Fights } from '../../src/ai/fights.ts';
import type { Network } from '../../src/ai/network.ts';
import { isFight, isStrike } from '../../src/ai/powers.ts';
import { ATTACKER_FALLS, DEFENDER_FALLS, KINDS } from '../../src/ai/tables.ts';
import { WEIGHTS } from '../../src/ai/weights.ts';
import {
  cellId,
  cellKind,
  moveAim,
  moveFrom,
  moveType,
  targetsOfMove,
  UNKNOWN,
  type Kind,
  type Move,
} from '../../src/engine/core/index.ts';
import { kindsOf, moments, stepsOf, type StoredGame } from './games.ts';

/** The points by which an attack on hidden tiles turned out better than its odds. */
function luckOf(assessment: Assessment, move: Move, truths: readonly Kind[]): number {
  const { core, beliefs, ownWorth, foeWorth } = assessment;
  if (!isFight(core, move)) return 0;
  const attacker = cellKind(core.cells[moveFrom(move)]);
  const outcomes = new Fights(assessment).outcomes[moveType(move)];
  const pointsFor = (kind: Kind): number => {
    const outcome = outcomes[attacker * KINDS + kind];
    const won = outcome & DEFENDER_FALLS ? foeWorth.value[kind] : foeWorth.secret[kind];
    return won - (outcome & ATTACKER_FALLS ? ownWorth.value[attacker] : 0);
  };
  let luck = 0;
  for (const square of isStrike(move) ? targetsOfMove(core, move) : [moveAim(move)]) {
    if (cellKind(core.cells[square]) !== UNKNOWN) continue;
    const id = cellId(core.cells[square]);
    luck += pointsFor(truths[id]);
    for (const kind of beliefs.kinds) luck -= beliefs.odds[id * KINDS + kind] * pointsFor(kind);
  }
  return luck;
}

/** What 100 points of luck add to a margin, by least squares on 160 games. */
const LUCK = 0.29;

/** For Good, from about -1 to 1: half the result and half the strength that was left. */
export function marginOf(game: StoredGame, reader: Network | undefined): number {
  const steps = stepsOf(game);
  const truths = kindsOf(game);
  let [lead, luck] = [0, 0];
  const isBattle = (ply: number): boolean => steps[ply].events.some(({ type }) => type === 'battle');
  for (const { view, side, memory, move } of moments(game, isBattle)) {
    const assessment = new Assessment(view, memory, WEIGHTS, reader);
    const sign = side === 'good' ? 1 : -1;
    lead = sign * Math.tanh(Math.log(assessment.ownWorth.strength / assessment.foeWorth.strength));
    // Luck matters less in a game that is as good as decided.
    luck += (sign * luckOf(assessment, move, truths) * (1 - lead * lead)) / 100;
  }
  const result = game.winner === null ? 0 : game.winner === 'good' ? 1 : -1;
  return (result + lead) / 2 - LUCK * luck;
}
