import { REVEALED, STEP, UNKNOWN, type Core } from '../../engine/core/index.ts';
import { TOP_RANK, type Square } from '../../engine/index.ts';
import type { Assessment, Piece } from '../assessment.ts';
import { roomAt, sortOf, STILL, units } from '../inputs.ts';
import type { Matchups } from '../matchups.ts';
import { TURNS_TO_HIT } from '../powers.ts';
import { FAR, KINDS, RANK, WALK } from '../tables.ts';
import { BAND } from './signs.ts';

/** An enemy that is not shut in by its own side. Its points are in units. */
export interface Foe {
  readonly id: number;
  readonly square: Square;
  readonly sort: number;
  /** 0 unless it is known. */
  readonly rank: number;
  readonly value: number;
  /** Free squares beside it. */
  readonly room: number;
  /** By square: steps from it over empty squares. */
  readonly steps: Uint8Array;
  /** Set when it is known to reach further than a step. */
  readonly range: Uint8Array | null;
  /** The most that it may soon take from us. */
  menace: number;
  /** Our three nearest tiles that could stop it, nearest first, as `steps * 128 + id`. */
  readonly markers: number[];
}

/** One of our tiles that can move. */
export interface Friend {
  readonly piece: Piece;
  readonly isHidden: boolean;
  readonly rank: number;
  readonly value: number;
  readonly room: number;
  readonly range: Uint8Array | null;
  /** The enemy that threatens it most, and by how much. */
  readonly hunter: Foe | null;
  readonly threat: number;
}

/** By steps apart: how much of a threat is felt. */
export const FELT = [1, 1, 0.7, 0.45, 0.25, 0.12];
/** What a way that is barred by other tiles counts for, beyond its length. */
const DETOUR = 3;
const STOPS = 0.7;
export const NOBODY = FAR * 128;

/** Steps between an enemy and a square, for a tile of ours that comes from `home`. */
export function stepsTo({ steps, square: there }: Foe, square: Square, home: Square): number {
  return Math.min(
    steps[square],
    steps[home] + WALK[home * 100 + square],
    WALK[there * 100 + square] + DETOUR,
  );
}

const allSteps = Array.from({ length: 100 }, () => new Uint8Array(101));
const queue = new Uint8Array(101);

function flood({ cells }: Core, start: Square): Uint8Array {
  const steps = allSteps[start].fill(FAR);
  steps[(queue[0] = start)] = 0;
  for (let head = 0, tail = 1; head < tail && steps[queue[head]] < BAND.length; head++)
    for (let direction = 0; direction < 4; direction++) {
      const next = STEP[queue[head] * 4 + direction];
      if (steps[next] !== FAR) continue;
      steps[next] = steps[queue[head]] + 1;
      if (cells[next] === 0) queue[tail++] = next;
    }
  return steps;
}

/** Who can reach, threaten and stop whom, as the tiles stand now. Only the latest one made is sound. */
export class Land {
  readonly foes: Foe[] = [];
  readonly friends: Friend[];
  /** By square. */
  readonly foeAt: (Foe | undefined)[] = [];
  readonly friendAt: (Friend | undefined)[] = [];
  readonly assessment: Assessment;
  readonly matchups: Matchups;
  /** The highest rank that the enemy has left. */
  readonly topRank: number;

  constructor(assessment: Assessment, matchups: Matchups) {
    this.assessment = assessment;
    this.matchups = matchups;
    this.topRank = assessment.beliefs.standing.reduce(
      (top, count, kind) => (count > 0 && RANK[kind] <= TOP_RANK ? Math.max(top, RANK[kind]) : top),
      0,
    );
    for (const piece of assessment.theirs) this.addFoe(piece);
    this.friends = assessment.ours
      .filter(({ mobility }) => mobility > 0)
      .map((piece) => this.befriend(piece));
  }

  /** Whether a tile of ours would most likely remove an enemy, if only by falling with it. */
  stops({ piece, rank }: Pick<Friend, 'piece' | 'rank'>, foe: Foe): boolean {
    return rank === foe.rank || this.matchups.wins[piece.id * 100 + foe.id] > STOPS;
  }

  private rangeOf(kind: number): Uint8Array | null {
    const isPlain =
      this.assessment.core.mode === 'classic' || kind === UNKNOWN || TURNS_TO_HIT[kind] === WALK;
    return isPlain ? null : TURNS_TO_HIT[kind];
  }

  private addFoe(piece: Piece): void {
    const { core, beliefs, foeWorth } = this.assessment;
    const { id, square, kind } = piece;
    const [room, sort] = [roomAt(core, square), sortOf(piece)];
    if (
      room === 0 &&
      sort === STILL &&
      !this.assessment.ours.some((our) => WALK[our.square * 100 + square] === 1)
    )
      return;
    let value = kind === UNKNOWN ? 0 : foeWorth.value[kind];
    if (kind === UNKNOWN)
      for (const each of beliefs.kinds) value += beliefs.odds[id * KINDS + each] * foeWorth.value[each];
    const foe: Foe = {
      id,
      square,
      sort,
      rank: kind === UNKNOWN ? 0 : RANK[kind],
      value: units(value),
      room,
      steps: flood(core, square),
      range: this.rangeOf(kind),
      menace: 0,
      markers: [NOBODY, NOBODY, NOBODY],
    };
    this.foes.push((this.foeAt[square] = foe));
  }

  private befriend(piece: Piece): Friend {
    const { core, ownWorth } = this.assessment;
    const { id, square, kind, cell } = piece;
    const rank = RANK[kind];
    let hunter: Foe | null = null;
    let threat = 0;
    for (const foe of this.foes) {
      const steps = stepsTo(foe, square, square);
      const loss = units(this.matchups.gain[foe.id * 100 + id]);
      const felt = steps < FELT.length ? loss * FELT[steps] : 0;
      if (felt > threat) [hunter, threat] = [foe, felt];
      if (foe.sort === STILL) continue;
      foe.menace = Math.max(foe.menace, loss * 0.9 ** steps);
      if (!this.stops({ piece, rank }, foe)) continue;
      let marker = steps * 128 + id;
      for (let i = 0; i < foe.markers.length; i++)
        if (marker < foe.markers[i]) [foe.markers[i], marker] = [marker, foe.markers[i]];
    }
    return (this.friendAt[square] = {
      piece,
      isHidden: !(cell & REVEALED),
      rank,
      value: units(ownWorth.value[kind]),
      room: roomAt(core, square),
      range: this.rangeOf(kind),
      hunter,
      threat,
    });
  }
}
