// Sparring partners. Level 5 alone would teach that every threat is real and every strong tile comes out early.
import { decide } from '../../src/ai/decide.ts';
import type { Memory } from '../../src/ai/memory.ts';
import { isFight } from '../../src/ai/powers.ts';
import type { Style } from '../../src/ai/styles.ts';
import { moveFrom, moveType, PLAIN, viewOfCore, type Core, type Move } from '../../src/engine/core/index.ts';
import {
  armyOf,
  isKnown,
  isMobile,
  pick,
  rankOf,
  RIDER_RANK,
  seededRandom,
  SIDES,
  stepsBetween,
  type Character,
  type Random,
  type TileId,
  type View,
  type ViewTile,
} from '../../src/engine/index.ts';
import { playWhileOpen, type Start, type StoredGame } from './games.ts';

const [WEAK, STRONG] = [5, 7];
/** A strong tile that plays weak drops the act next to an enemy of this rank. */
const WORTH_SHOWING = 6;
const NEVER = -1e4;
/** By then few tiles are left to read. */
const LONGEST = 450;

/** A style with habits drawn by lot: how it keeps secrets and gambles, and which hidden tiles play another's part. */
class Temperament {
  private readonly style: Style;
  private readonly random: Random;
  /** The shares of its weak tiles that play strong, and of its strong tiles that play weak. */
  private readonly bluffs: number;
  private readonly coyness: number;
  private readonly parts = new Map<TileId, Character | null>();

  constructor(style: Style, random: Random) {
    const { weights } = style;
    const between = (least: number, most: number): number => least + (most - least) * random();
    this.random = random;
    this.bluffs = between(-0.2, 0.6);
    this.coyness = between(-0.4, 0.8);
    this.style = {
      ...style,
      whim: style.whim * between(1, 10),
      weights: {
        ...weights,
        ownSecret: weights.ownSecret * Math.exp(between(-0.5, 1.6)),
        secret: weights.secret * Math.exp(between(-1, 0.7)),
        prudence: weights.prudence * Math.exp(between(-0.3, 0.3)),
        bait: weights.bait * between(0, 2.5),
        stir: weights.stir * between(0.1, 1.2),
      },
    };
  }

  /** Chooses from its own view of the referee's position. */
  choose(core: Core, memory: Memory, seed: number): Move {
    const view = viewOfCore(core, SIDES[core.turn]);
    const actors = new Set<number>();
    const tiles = view.tiles.map((tile) => {
      const character = this.partOf(view, tile);
      if (!character) return tile;
      actors.add(tile.square);
      return { ...tile, character };
    });
    // An actor has only the looks of its part.
    const bias = (move: Move): number =>
      actors.has(moveFrom(move)) && (moveType(move) !== PLAIN || isFight(core, move)) ? NEVER : 0;
    const { move } = decide({ ...view, tiles }, memory, this.style, seed, { bias });
    return bias(move) === 0 ? move : decide(view, memory, this.style, seed).move;
  }

  private partOf(view: View, tile: ViewTile): Character | null {
    if (tile.side !== view.turn || tile.revealed || !isKnown(tile) || !isMobile(tile.character)) return null;
    if (tile.character === view.ring?.bearer) return null;
    const rank = rankOf(tile.character);
    if (!this.parts.has(tile.id)) {
      const share = rank < RIDER_RANK ? 0 : rank <= WEAK ? this.bluffs : rank >= STRONG ? this.coyness : 0;
      const fits = (part: Character): boolean =>
        isMobile(part) && (rank <= WEAK ? rankOf(part) >= STRONG : rankOf(part) === WEAK);
      this.parts.set(
        tile.id,
        this.random() < share ? pick(armyOf(tile.side).filter(fits), this.random) : null,
      );
    }
    const isTempted = view.tiles.some(
      (other) =>
        other.side !== tile.side &&
        isKnown(other) &&
        stepsBetween(other.square, tile.square) === 1 &&
        (rankOf(other.character) < rank || rank >= STRONG) &&
        rankOf(other.character) >= Math.min(WORTH_SHOWING, rank - 2),
    );
    return isTempted ? null : (this.parts.get(tile.id) ?? null);
  }
}

export function spar(start: Start, style: Style): StoredGame {
  const random = seededRandom(start.seed, 31);
  const players = SIDES.map(() => new Temperament(style, random));
  const { actions } = playWhileOpen(start, LONGEST, (core, memory) =>
    players[core.turn].choose(core, memory, start.seed),
  );
  return { version: 1, ...start, winner: null, isSparring: true, actions };
}
