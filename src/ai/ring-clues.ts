import { HOBBIT, kindFor, NAZGUL, NONE, type Kind } from '../engine/core/index.ts';
import {
  bearerOf,
  isKnown,
  isNazgul,
  WITHIN_REACH,
  type Square,
  type Step,
  type TileId,
  type View,
  type ViewTile,
} from '../engine/index.ts';

const SAM = kindFor('sam');

/** What did not happen to the Ring in the Hunt, which rules out who some hidden tiles are. All of it is public. */
export class RingClues {
  /** At `evil * 100 + good`: the one acted within reach of the other, who was hidden, and felt nothing. */
  private readonly unfelt = new Uint8Array(100 * 100);
  /** By tile: it stood on the Ring and left it lying. */
  private readonly leftIt = new Uint8Array(100);
  /** By tile: it saw Frodo fall from within reach, and did not take the Ring. */
  private readonly noHeir = new Uint8Array(100);
  private readonly fallenNazguls: TileId[] = [];
  private ring: Square = NONE;
  private hasChangedHands = false;

  /** `board` has the id on each square after the step, and `actor` is the tile that made it. */
  observe({ side, events }: Step, actor: TileId, board: Int8Array, isHidden: (id: TileId) => boolean): void {
    const hiddenAround = (square: Square): TileId[] =>
      WITHIN_REACH[square].map((near) => board[near]).filter((id) => id !== NONE && isHidden(id));
    let frodoFell = false;
    for (const event of events) {
      if (event.type === 'remove') {
        if (isNazgul(event.tile.character)) this.fallenNazguls.push(event.tile.id);
        frodoFell ||= event.tile.character === 'frodo';
      } else if (event.type === 'ring-fell') {
        if (frodoFell && !this.hasChangedHands)
          for (const id of hiddenAround(event.square)) this.noHeir[id] = 1;
        this.ring = event.square;
      } else if (event.type === 'ring-picked') this.ring = NONE;
      this.hasChangedHands ||= ['ring-fell', 'ring-picked', 'ring-passed'].includes(event.type);
    }
    if (this.ring !== NONE && board[this.ring] !== NONE) this.leftIt[board[this.ring]] = 1;
    const square = side === 'evil' && actor !== NONE ? board.indexOf(actor) : NONE;
    if (square !== NONE) for (const id of hiddenAround(square)) this.unfelt[actor * 100 + id] = 1;
  }

  /** A test of whether a hidden tile cannot be of a kind. It adds what this view knows of its own tiles. */
  rulesOut(view: View): (tile: ViewTile, kind: Kind) => boolean {
    const standing = view.tiles.filter(isKnown).filter((tile) => isNazgul(tile.character));
    const nazguls = [...this.fallenNazguls, ...standing.map((tile) => tile.id)];
    const first = view.ring?.bearer && !this.hasChangedHands ? kindFor(view.ring.bearer) : NONE;
    const bearer = first !== NONE && HOBBIT[first] ? bearerOf(view) : undefined;
    return ({ id }, kind) => {
      if (!HOBBIT[kind] && !NAZGUL[kind]) return false;
      if (this.leftIt[id] || (kind === SAM && this.noHeir[id])) return true;
      if (NAZGUL[kind]) return bearer !== undefined && this.unfelt[id * 100 + bearer.id] === 1;
      return kind === first && nazguls.some((nazgul) => this.unfelt[nazgul * 100 + id] === 1);
    };
  }
}
