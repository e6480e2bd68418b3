// Puts a position and its moves into the network's inputs.
import { moveAim, moveFrom, NONE, type Move } from '../../engine/core/index.ts';
import {
  FLAG_RANK,
  SPY_RANK,
  STRONGHOLD_RANK,
  TOP_RANK,
  type Square,
  type TileId,
} from '../../engine/index.ts';
import { KNOWN, ROVING, STILL } from '../inputs.ts';
import { advanceOf, WALK } from '../tables.ts';
import { Bag, clamp } from './bag.ts';
import { describeGame, describeTile } from './overview.ts';
import { describePulls, describeTargets, type Pull } from './pulls.ts';
import { MOVE } from './rows.ts';
import { Stance } from './stance.ts';
import type { Actor, Survey } from './survey.ts';
import { raidBand, TIER } from './terms.ts';

export interface MoveInputs {
  readonly bag: Bag;
  /** By pull: how much nearer it comes. `null` for an attack. */
  readonly nearer: readonly number[] | null;
}

export interface TileInputs {
  readonly tile: Bag;
  /** How it stands now. */
  readonly stance: Bag;
  readonly pulls: readonly Pull[];
  readonly moves: MoveInputs[];
}

export interface Inputs {
  readonly game: Bag;
  readonly targets: ReadonlyMap<TileId, Bag>;
  readonly tiles: readonly TileInputs[];
}

/** The order of the rows for attacks. */
const SORTS = [KNOWN, ROVING, STILL];
const softened = (figure: number): number => Math.sign(figure) * Math.sqrt(Math.abs(figure));

function describeAttack(survey: Survey, actor: Actor, foe: TileId): Bag {
  const { reckoning, ledger } = survey;
  const { rank, known, worth } = actor;
  const [odds, hasMoved, isHidden] = [reckoning.odds[foe], ledger.walked[foe] > 0, ledger.isHidden(foe)];
  const [wins, loses, prize] = [
    reckoning.yields[foe][rank],
    reckoning.repels[foe][rank],
    reckoning.prize[foe][rank],
  ];
  const sort = SORTS.indexOf(!isHidden ? KNOWN : hasMoved ? ROVING : STILL);
  const bag = new Bag()
    .add(MOVE.attack + 3 * TIER[rank] + sort)
    .spread(MOVE.gain, 4 * softened(prize - loses * worth), 4)
    .add(MOVE.shows + rank, 1 - known);
  const figures = [wins, loses, prize, loses * worth, odds[rank] * worth, 2 * Math.sqrt(odds[FLAG_RANK])];
  if (isHidden) {
    figures.push(odds[STRONGHOLD_RANK], Number(loses < 0.005));
    bag
      .add(MOVE.learns, 3 * reckoning.chanceOfPair(foe, TOP_RANK))
      .add(MOVE.learns + 1, 2 * reckoning.chanceOfPair(foe, TOP_RANK - 2))
      .add(MOVE.learns + 2, 3 * odds[SPY_RANK]);
    if (ledger.chased[foe] >= rank) bag.add(MOVE.tells);
    else if (Math.max(ledger.neared[foe], ledger.backed[foe]) >= rank) bag.add(MOVE.tells + 1);
    if (ledger.fled[foe] <= rank) bag.add(MOVE.tells + 2);
    else if (ledger.spared[foe] <= rank) bag.add(MOVE.tells + 3);
  } else {
    const shown = ledger.shown[foe];
    bag.add(
      MOVE.sure +
        (loses > 0.5 ? 11 : shown === rank ? 0 : Math.min(shown, shown === STRONGHOLD_RANK ? 10 : 9)),
    );
  }
  figures.forEach((figure, i) => bag.add(MOVE.odds + 8 * sort + i, figure));
  if (hasMoved)
    bag
      .add(MOVE.foeExits + survey.exits[foe])
      .add(
        MOVE.stopsRaid + raidBand(survey.routes.raid[ledger.at[foe]]),
        (1 - loses) * survey.canRaid(foe, 0.1),
      )
      .add(MOVE.foeJustMoved, Number(survey.justMoved(foe)))
      .add(MOVE.relieves, survey.menace[foe])
      .add(MOVE.relieves + 1, survey.hunted[foe] === 1 ? loses : 0);
  else
    bag
      .add(MOVE.foeRow + advanceOf(survey.them, foe))
      .add(MOVE.breaches, 2 * Math.sqrt(survey.flagBeside(foe)) * wins);
  return wins > 0.03
    ? bag.include(new Stance(survey, { ...actor, known: 1 }, ledger.at[foe]).bag, wins)
    : bag;
}

function describeStep(survey: Survey, actor: Actor, to: Square): Bag {
  const { ledger, us } = survey;
  const { id, rank, from, known } = actor;
  const slides = WALK[from * 100 + to] > 1;
  const { bag } = new Stance(survey, slides ? { ...actor, known: 1 } : actor, to);
  const ahead = advanceOf(us, to) - advanceOf(us, from);
  bag.add(MOVE.way + (ahead > 0 ? 0 : ahead < 0 ? 1 : 2));
  if (ledger.walked[id] === 0) bag.add(MOVE.first + TIER[rank]);
  if (slides) bag.add(MOVE.slide + known);
  if (ledger.cameFrom(id) === to)
    return bag.add(MOVE.back + (ledger.mover[us] === id ? 1 + ledger.returnsLeft(us) : 0));
  return bag.add(MOVE.retraces, Number(ledger.trails[id].includes(to)));
}

function describeMove(survey: Survey, actor: Actor, to: Square, pulls: readonly Pull[]): MoveInputs {
  const foe = survey.ledger.board[to];
  if (foe !== NONE) return { bag: describeAttack(survey, actor, foe), nearer: null };
  const [before, after] = [survey.routes.steps[actor.from], survey.routes.steps[to]];
  const nearer = pulls.map(({ square }) => softened(clamp(before[square] - after[square], -4, 4)));
  return { bag: describeStep(survey, actor, to), nearer };
}

/** `moves` are plain ones, and those of each tile come together, as the engine lists them. */
export function describe(survey: Survey, moves: readonly Move[], quiet: number): Inputs {
  const { board } = survey.ledger;
  const tiles: TileInputs[] = [];
  for (let i = 0; i < moves.length;) {
    const actor = survey.actorOn(moveFrom(moves[i]));
    const tile = describeTile(survey, actor);
    const pulls = describePulls(survey, actor);
    board[actor.from] = NONE;
    const inputs: TileInputs = { tile, stance: new Stance(survey, actor, actor.from).bag, pulls, moves: [] };
    for (; i < moves.length && moveFrom(moves[i]) === actor.from; i++)
      inputs.moves.push(describeMove(survey, actor, moveAim(moves[i]), pulls));
    board[actor.from] = actor.id;
    tiles.push(inputs);
  }
  return { game: describeGame(survey, quiet), targets: describeTargets(survey), tiles };
}
