import {
  actionOf,
  cellCharacter,
  cellId,
  cellKind,
  moveAim,
  moveFrom,
  UNKNOWN,
} from '../engine/core/index.ts';
import { bearerOf, stepsToGates, tileAt, type View } from '../engine/index.ts';
import type { Decision } from './decide.ts';
import { SearchNode } from './search-node.ts';
import { isFight, isStrike, onlyReveals, staysPut, winsAtOnce } from './powers.ts';
import type { HintReason } from './request.ts';
import { WALK } from './tables.ts';

const percent = (chance: number): number => Math.max(5, Math.round(chance * 20) * 5);

function explainFight({ move, root, fights }: Decision): HintReason {
  const tile = cellCharacter(root.core.cells[moveFrom(move)]);
  if (isStrike(move)) return { code: 'strike', tile };
  const square = moveAim(move);
  if (onlyReveals(move)) return { code: 'detect', tile, square };
  const target = root.core.cells[square];
  fights.wage(root, move, null);
  if (cellKind(target) !== UNKNOWN)
    return { code: fights.dies > 0.5 ? 'trade' : 'capture', tile, target: cellCharacter(target) };
  if (fights.ends >= 0.15) return { code: 'flag', tile, percent: percent(fights.ends) };
  const wins = Math.min(fights.kills, 1 - fights.dies);
  return wins >= 0.45 ? { code: 'odds', tile, percent: percent(wins) } : { code: 'probe', tile, square };
}

function explainMove({ move, root, assessment, matchups, plans }: Decision): HintReason {
  const [from, to] = [moveFrom(move), moveAim(move)];
  const cell = root.core.cells[from];
  const [id, tile] = [cellId(cell), cellCharacter(cell)];
  const after = new SearchNode(root.core);
  after.travel(move);
  const dangerAt = (square: number): number =>
    Math.max(
      0,
      ...assessment.theirs.map((foe) =>
        WALK[foe.square * 100 + square] === 1 ? matchups.gain[foe.id * 100 + id] : 0,
      ),
    );
  const quarry = plans.pursuit.quarryOf(id, to);
  const nears = quarry && WALK[to * 100 + quarry.square] < WALK[from * 100 + quarry.square];
  const pull = nears ? Math.max(0.2, plans.pursuit.score(move, after)) : 0;

  const reasons: [number, HintReason][] = [
    [0.1, { code: 'develop' }],
    [dangerAt(from) - dangerAt(to) - 2, { code: 'escape', tile }],
    [plans.defence.score(move, after) - 0.5, { code: 'guard', tile }],
    [plans.pursuit.wantOf(from, id) * assessment.weights.makeWay, { code: 'make-way' }],
  ];
  const quest = (plans.quest?.score(move, after) ?? 0) + (plans.garrison?.score(move, after) ?? 0);
  if (assessment.us === 1) reasons.push([quest - 0.5, { code: 'gates', tile }]);
  else if (cellKind(cell) === root.core.bearer)
    reasons.push([quest > 0 ? Infinity : 0, { code: 'quest', tile }]);
  const piece = assessment.ours.find((each) => each.id === id);
  if (plans.hunt?.errand && piece) {
    const wanted = new Float32Array(100);
    plans.hunt.errand.attract(piece, wanted);
    const appealAt = (at: number): number =>
      Math.max(
        ...wanted.map((appeal, square) => appeal * (1 - assessment.weights.fade) ** WALK[at * 100 + square]),
      );
    const isTaken = to === root.core.fallen;
    const points = isTaken ? Infinity : plans.hunt.score(move, after) + 2 * (appealAt(to) - appealAt(from));
    reasons.push([points, { code: plans.hunt.errand.aimOf(piece), tile }]);
  }
  if (quarry?.kind === UNKNOWN) reasons.push([pull, { code: 'advance', tile, square: quarry.square }]);
  else if (quarry) reasons.push([pull, { code: 'hunt', tile, target: cellCharacter(quarry.cell) }]);
  return reasons.reduce((best, next) => (next[0] > best[0] ? next : best))[1];
}

/** A step of the Ring towards the gates is its own reason, whatever else was seen in it. */
function explainBearing(view: View, { move }: Decision): HintReason | null {
  const [action, bearer] = [actionOf(move), bearerOf(view)];
  const nearsGates =
    'to' in action &&
    action.from === bearer?.square &&
    !tileAt(view, action.to) &&
    stepsToGates(action.to) < stepsToGates(action.from);
  return nearsGates ? { code: bearer.side === 'good' ? 'quest' : 'carry', tile: bearer.character } : null;
}

/** The weightiest of the concerns that the chosen move serves. */
export function explain(view: View, decision: Decision): HintReason {
  if (staysPut(decision.move))
    return { code: !winsAtOnce(decision.move) ? 'stop' : decision.assessment.us === 0 ? 'climb' : 'deliver' };
  if (decision.choices === 1) return { code: 'only' };
  if (isFight(decision.root.core, decision.move)) return explainFight(decision);
  return explainBearing(view, decision) ?? explainMove(decision);
}
