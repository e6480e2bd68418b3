import {
  cellId,
  moveFrom,
  REVEALED,
  RULES_IN_HUNT,
  RULES_OF_KIND,
  STEP,
  teamBit,
  UNKNOWN,
  type Move,
} from '../../engine/core/index.ts';
import { RIDER_RANK, ringsBetween, SAPPER_RANK } from '../../engine/index.ts';
import type { Assessment, Piece } from '../assessment.ts';
import type { Fights } from '../fights.ts';
import { MOST_POINTS, roomAt, sortOf, SORTS, UNIT, units } from '../inputs.ts';
import type { Matchups } from '../matchups.ts';
import { Layout, type Network, type Shape } from '../network.ts';
import { isFight, staysPut, TURNS_TO_HIT, WEAPONS_OF_KIND } from '../powers.ts';
import { GONE, WHOLE, type SearchNode } from '../search-node.ts';
import { advanceOf, KINDS, RANK, WALK } from '../tables.ts';
import type { Plan } from './plan.ts';

/** By turns apart. Further enemies are left out. */
const BAND = [0, 0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 7];
const BANDS = 8;
const COMBATS = ['attack', 'shot', 'strike', 'reveal', 'none'];

const layout = new Layout();
const [ALWAYS, VALUE, SECRET, SHOWN, ADVANCE, ROOM, CROWD, SLIDES, SAPS, FOES] = Array.from(
  { length: 10 },
  () => layout.take(1),
);
const POWER = layout.take(COMBATS.length);
/** The best gain and the worst loss in each band, from enemies that are still, hidden and moving, or known. */
const PREY = layout.take(SORTS * BANDS);
const PERIL = layout.take(SORTS * BANDS);
/** How many in each band would beat it, the same times its value, and how many are hidden. */
const BEATERS = layout.take(BANDS);
const STAKED = layout.take(SORTS * BANDS);
const STRANGERS = layout.take(BANDS);
/** What hidden archers and strikers could do, by files or rows apart. */
const ARMED = layout.take(4);
/** Its value, times the trap that it is in: by free squares around it, when a hunter is near. */
const CORNERED = layout.take(3);
/** By steps: a much stronger friend is there. */
const GUARD = layout.take(4);

export const SEER: Shape = { inputs: layout.size, hidden: 24, outputs: 1 };

const [POWERS_OF_KIND, POWERS_IN_HUNT] = [RULES_OF_KIND, RULES_IN_HUNT].map((byKind) =>
  byKind.map((rules) => rules.map(({ combat }) => POWER + COMBATS.indexOf(combat))),
);

/** Writes what lies around one of our tiles as the seer's input. */
export class Surroundings {
  readonly input = new Float32Array(SEER.inputs);
  private readonly assessment: Assessment;
  private readonly matchups: Matchups;
  /** At `id * 12 + rank`: the chance that a hidden enemy has a weapon and is above that rank. */
  private readonly armed = new Float32Array(100 * 12);

  constructor(assessment: Assessment, matchups: Matchups) {
    this.assessment = assessment;
    this.matchups = matchups;
    const { core, beliefs, theirs } = assessment;
    const kinds =
      core.mode === 'classic' ? [] : beliefs.kinds.filter((kind) => WEAPONS_OF_KIND[kind].length > 0);
    for (const { id } of theirs)
      for (const kind of kinds)
        for (let rank = 0; rank < RANK[kind]; rank++)
          this.armed[id * 12 + rank] += beliefs.odds[id * KINDS + kind];
  }

  describe(piece: Piece, node: SearchNode): Float32Array {
    const { input, assessment } = this;
    const { id, kind } = piece;
    const { cells, mode } = node.core;
    const square = node.at[id];
    const value = Math.min(MOST_POINTS, assessment.ownWorth.value[kind]) / UNIT;
    input.fill(0);
    input[ALWAYS] = 1;
    input[VALUE] = value;
    input[SECRET] = assessment.exposure(cells[square]) / 10;
    input[SHOWN] = cells[square] & REVEALED ? 1 : 0;
    input[ADVANCE] = advanceOf(assessment.us, square) / 5;
    input[SLIDES] = Number(RANK[kind] === RIDER_RANK);
    input[SAPS] = Number(RANK[kind] === SAPPER_RANK);
    input[FOES] = assessment.theirs.length / 40;
    if (mode !== 'classic')
      for (const power of (node.core.isHunt ? POWERS_IN_HUNT : POWERS_OF_KIND)[kind]) input[power] = 1;
    for (let direction = 0; direction < 4; direction++)
      if (cells[STEP[square * 4 + direction]] & teamBit(assessment.us)) input[CROWD] += 0.3;
    const room = roomAt(node.core, square);
    input[ROOM] = room / 3;
    const hunted = this.describeEnemies(piece, node, value);
    if (room < 3) input[CORNERED + room] = hunted;
    for (const friend of assessment.ours) {
      if (friend.mobility === 0 || RANK[friend.kind] < RANK[kind] + 2 || node.at[friend.id] === GONE)
        continue;
      const steps = WALK[square * 100 + node.at[friend.id]];
      if (steps <= 4) input[GUARD + steps - 1] = Math.max(input[GUARD + steps - 1], RANK[friend.kind] / 10);
    }
    return input;
  }

  /** Gives the worst loss within three turns. */
  private describeEnemies({ id, kind }: Piece, { at, core }: SearchNode, value: number): number {
    const { input } = this;
    const { gain, wins } = this.matchups;
    const hasPowers = core.mode !== 'classic';
    const square = at[id];
    const range = hasPowers ? TURNS_TO_HIT[kind] : WALK;
    let hunted = 0;
    for (const foe of this.assessment.theirs) {
      const there = at[foe.id];
      if (there === GONE) continue;
      const isKnown = foe.kind !== UNKNOWN;
      const sort = sortOf(foe);
      const near = range[square * 100 + there];
      if (near < BAND.length) {
        const place = PREY + sort * BANDS + BAND[near];
        input[place] = Math.max(input[place], units(gain[id * 100 + foe.id]));
      }
      const turns = (hasPowers && isKnown ? TURNS_TO_HIT[foe.kind] : WALK)[there * 100 + square];
      if (turns >= BAND.length) continue;
      const band = BAND[turns];
      const loss = units(gain[foe.id * 100 + id]);
      input[PERIL + sort * BANDS + band] = Math.max(input[PERIL + sort * BANDS + band], loss);
      if (turns <= 3) hunted = Math.max(hunted, loss);
      input[BEATERS + band] += wins[foe.id * 100 + id] / (1 + band);
      input[STAKED + sort * BANDS + band] +=
        (value * wins[foe.id * 100 + id] * (isKnown ? 1 : 3)) / (1 + band);
      if (isKnown) continue;
      input[STRANGERS + band] += 0.5 / (1 + band);
      const rings = hasPowers ? ringsBetween(square, there) : Infinity;
      if (rings <= 4) input[ARMED + rings - 1] += 2 * value * this.armed[foe.id * 12 + RANK[kind]];
    }
    return hunted;
  }
}

/** A learned value for quiet positions: what a tile that stands somewhere goes on to win or lose in battles. */
export class Prospects implements Plan {
  private readonly assessment: Assessment;
  private readonly fights: Fights;
  private readonly root: SearchNode;
  private readonly seer: Network;
  private readonly surroundings: Surroundings;
  /** By tile: its prospects where it stands. */
  private readonly before: (number | undefined)[] = [];

  constructor(assessment: Assessment, matchups: Matchups, fights: Fights, root: SearchNode, seer: Network) {
    this.assessment = assessment;
    this.fights = fights;
    this.root = root;
    this.seer = seer;
    this.surroundings = new Surroundings(assessment, matchups);
  }

  score(move: Move, after: SearchNode): number {
    if (staysPut(move)) return 0;
    const { core, ours, weights } = this.assessment;
    const id = cellId(core.cells[moveFrom(move)]);
    const piece = ours.find((each) => each.id === id);
    if (!piece) return 0;
    const before = (this.before[id] ??= this.foresee(piece, this.root));
    const later = after.at[id] === GONE ? 0 : (this.foresee(piece, after) * after.presence[id]) / WHOLE;
    // Its prospects held this battle, so what the battle brings stands in for them.
    const now = isFight(core, move) ? Math.min(MOST_POINTS, this.fights.wage(this.root, move, null)) : 0;
    return weights.prospects * (now + later - before);
  }

  private foresee(piece: Piece, node: SearchNode): number {
    this.seer.feed(this.surroundings.describe(piece, node));
    return this.seer.output(0) * UNIT;
  }
}
