import {
  cellId,
  HOBBIT,
  kindFor,
  moveFrom,
  MOVED,
  NAZGUL,
  NONE,
  REVEALED,
  type Move,
} from '../../engine/core/index.ts';
import { GATES, NEIGHBOURS, ringsBetween, SQUARES, WITHIN_REACH, type Square } from '../../engine/index.ts';
import { FIXED, type Assessment, type Piece } from '../assessment.ts';
import { staysPut } from '../powers.ts';
import type { RingAim } from '../request.ts';
import type { RingWorth } from '../ring-worth.ts';
import { GONE, type SearchNode } from '../search-node.ts';
import {
  ATTACKER_FALLS,
  DEFENDER_FALLS,
  FRODO,
  KINDS,
  MELEE,
  MOBILE,
  RANK,
  TAKERS,
  WALK,
} from '../tables.ts';
import type { Plan } from './plan.ts';
import { Roads } from './roads.ts';

const SAM = kindFor('sam');
/** The rank from which a tile is worth having beside the bearer. */
const ESCORT_RANK = 7;
/** By steps from an enemy that beats him: the chance that a known bearer is caught. */
const CAUGHT = [1, 0.5, 0.35, 0.2, 0.1, 0.04];

/** What one side is after, while the Ring is in one side's hands or in nobody's. */
export interface Errand {
  /** Changes the appeal that battles give each square, so that this tile goes where it is wanted. */
  attract(piece: Piece, field: Float32Array): void;
  /** Points for a move by this tile, which ends on `to` or is `GONE`. */
  score(piece: Piece, to: Square, after: SearchNode): number;
  /** What a move by this tile would be for. */
  aimOf(piece: Piece): RingAim;
}

const raise = (field: Float32Array, squares: readonly Square[], appeal: number): void => {
  for (const square of squares) field[square] = Math.max(field[square], appeal);
};

function addBounty({ price }: Assessment, { id }: Piece, points: number): void {
  for (let kind = 0; kind < KINDS; kind++) if (MOBILE[kind]) price[id * KINDS + kind] += points;
}

/** The Ring lies on the board: those who can take it race for it, and the strong stand over it. */
function race(assessment: Assessment, worth: RingWorth): Errand {
  const { core, us, ours, theirs, weights } = assessment;
  const ring = core.fallen;
  const able = TAKERS[us];
  const stepsOf = (piece: Piece): number => WALK[piece.square * 100 + ring];
  const nearest = Math.min(...ours.filter(({ kind }) => able[kind]).map(stepsOf));
  const claim = worth.claim(us, ring);
  const rivals = worth.takers[1 - us];
  const sentry = theirs.find(({ square }) => square === ring);
  if (sentry && nearest < Infinity) addBounty(assessment, sentry, claim * weights.sentry);

  /** What it is worth to have this tile over the Ring. It gives way to a friend who has come to take it. */
  const guarding = ({ kind }: Piece): number => {
    if (nearest <= 1) return -claim * weights.sentry;
    const stopped = rivals.filter((rival) => MELEE[rival * KINDS + kind] & ATTACKER_FALLS).length;
    return stopped && (worth.held[1 - us][ring] * weights.sentry * stopped) / rivals.length;
  };
  return {
    attract(piece, field) {
      // One runner is enough, and the others follow less keenly.
      if (able[piece.kind]) raise(field, [ring], stepsOf(piece) === nearest ? claim : claim / 3);
      else raise(field, core.cells[ring] === 0 ? [ring] : [], guarding(piece));
    },
    score: (piece, to) =>
      able[piece.kind] ? 0 : (guarding(piece) * (Number(to === ring) - Number(piece.square === ring))) / 2,
    aimOf: ({ kind }) => (able[kind] ? 'fetch' : 'stand-guard'),
  };
}

/** A Nazgûl has it: Evil clears his road, and Good bars it or brings him down. */
function carry(assessment: Assessment, worth: RingWorth, root: SearchNode, carrier: Piece): Errand {
  const { us, weights } = assessment;
  const roads = new Roads(assessment, carrier.kind);
  const before = roads.odds(root)[carrier.square];
  const claim = worth.claim(1, carrier.square);
  addBounty(assessment, carrier, claim);
  // Whoever could bring him down is worth more to both sides, the more so the nearer.
  for (const { id, square } of us === 1 ? assessment.theirs : assessment.ours) {
    const bounty = claim * weights.sentry * 0.9 ** WALK[square * 100 + carrier.square];
    for (let kind = 0; kind < KINDS; kind++)
      if (MOBILE[kind] && MELEE[kind * KINDS + carrier.kind] & DEFENDER_FALLS)
        assessment.price[id * KINDS + kind] += bounty;
  }
  return {
    attract(piece, field) {
      if (piece === carrier) raise(field.fill(0), GATES, weights.carry);
    },
    score(_piece, _to, after) {
      const square = after.at[carrier.id];
      // His fall is paid for by his price.
      const odds = square === GONE ? before : roads.odds(after)[square];
      return ((us === 1 ? 1 : -1) * weights.carry * (odds - before)) / 2;
    },
    aimOf: () => (us === 1 ? 'carry' : 'intercept'),
  };
}

/** Our hobbit has it: he keeps out of reach until his road is good, with Sam and strong friends close by. */
function escort(assessment: Assessment, worth: RingWorth, bearer: Piece): Errand {
  const { core, ours, theirs, weights } = assessment;
  const sam = bearer.kind === FRODO ? ours.find(({ kind }) => kind === SAM) : undefined;
  const hunters = theirs
    .filter(({ mobility }) => mobility >= FIXED)
    .map((foe) => ({
      square: foe.square,
      deadly: assessment.chanceOf(foe, (kind) => MOBILE[kind] === 1 && RANK[kind] >= RANK[bearer.kind]),
    }));
  const coat = bearer.kind === FRODO && core.mithril ? 0.5 : 1;
  const hasHeir = (square: Square, heir = sam?.square ?? GONE): boolean =>
    heir !== GONE && ringsBetween(square, heir) <= 2;
  /** What Evil stands to gain by his fall on a square. */
  const stake = (square: Square, heir?: Square): number =>
    (worth.held[1][square] / 2 + worth.held[0][square] / 4) * (hasHeir(square, heir) ? 0.4 : 1);
  const caught = (square: Square): number =>
    1 -
    hunters.reduce(
      (safe, foe) => safe * (1 - foe.deadly * (CAUGHT[WALK[foe.square * 100 + square]] ?? 0)),
      1,
    );
  const peril = (square: Square, heir?: Square): number =>
    weights.peril * coat * caught(square) * stake(square, heir);
  addBounty(assessment, bearer, stake(bearer.square));

  const before = peril(bearer.square);
  const need = bearer.cell & (MOVED | REVEALED) ? weights.escort * (0.5 + caught(bearer.square)) : 0;
  return {
    attract(piece, field) {
      // These two go looking for no battles.
      if (piece === bearer || piece === sam) field.fill(0);
      if (piece === sam) raise(field, WITHIN_REACH[bearer.square], weights.escort + need);
      else if (RANK[piece.kind] >= ESCORT_RANK) raise(field, NEIGHBOURS[bearer.square], need);
    },
    score(piece, _to, { at }) {
      if ((piece !== bearer && piece !== sam) || at[bearer.id] === GONE) return 0;
      return before - peril(at[bearer.id], sam && at[sam.id]);
    },
    aimOf: (piece) => (piece === bearer ? 'shelter' : 'escort'),
  };
}

/** Their hobbit has it: the Nazgûl ride where he may still be, and his fall is worth the Ring. */
function sweep(assessment: Assessment, worth: RingWorth): Errand {
  const { core, theirs, weights, price } = assessment;
  const felt = new Float32Array(100);
  for (const foe of theirs) {
    const chance = assessment.chance(foe, core.bearer);
    price[foe.id * KINDS + core.bearer] += worth.held[1][foe.square] * weights.prize;
    if (!(foe.cell & REVEALED))
      for (const square of WITHIN_REACH[foe.square]) felt[square] += chance * weights.sweep;
  }
  return {
    attract({ kind }, field) {
      for (const square of NAZGUL[kind] ? SQUARES : [])
        if (core.cells[square] === 0) field[square] = Math.max(field[square], felt[square]);
    },
    score: ({ kind }, to) => (NAZGUL[kind] && to !== GONE ? felt[to] / 2 : 0),
    aimOf: () => 'sweep',
  };
}

function errandOf(assessment: Assessment, worth: RingWorth, root: SearchNode): Errand | null {
  const { core, us, ours, theirs } = assessment;
  if (core.bearer === NONE) return core.fallen === NONE ? null : race(assessment, worth);
  if (HOBBIT[core.bearer] && us === 1) return sweep(assessment, worth);
  const bearer = [...ours, ...theirs].find(({ cell }) => core.bears(cell));
  if (!bearer) return null;
  return HOBBIT[core.bearer] ? escort(assessment, worth, bearer) : carry(assessment, worth, root, bearer);
}

/** What the Hunt adds to `Quest`, which still takes a hobbit to the gates and holds them against him. */
export class Hunt implements Plan {
  readonly errand: Errand | null;
  private readonly assessment: Assessment;

  constructor(assessment: Assessment, worth: RingWorth, root: SearchNode) {
    this.assessment = assessment;
    this.errand = errandOf(assessment, worth, root);
  }

  score(move: Move, after: SearchNode): number {
    if (!this.errand || staysPut(move)) return 0;
    const id = cellId(this.assessment.core.cells[moveFrom(move)]);
    const piece = this.assessment.ours.find((each) => each.id === id);
    return piece ? this.errand.score(piece, after.at[id], after) : 0;
  }
}
