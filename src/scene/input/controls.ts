import { flushSync } from 'react-dom';
import type { Square } from '../../engine/index.ts';
import { plus } from '../motion/curves.ts';
import { playSound } from '../sound/sounds.ts';
import type { Stage } from '../stage.ts';
import { middleOf } from '../tiles/pose.ts';
import type { GestureTarget, Pull } from './gestures.ts';
import { DRAG_LIFT } from './grip.ts';
import type { Pixel } from './picker.ts';

/** How long a mouse rests on a square before it asks about it. */
const REST_MS = 450;

/** What each gesture does to the table. */
export class Controls implements GestureTarget {
  private readonly stage: Stage;
  private readonly setCursor: (cursor: string) => void;
  private inspected: Square | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(stage: Stage, setCursor: (cursor: string) => void) {
    this.stage = stage;
    this.setCursor = setCursor;
  }

  press(at: Pixel): Pull {
    const { stage } = this;
    this.inspect(null);
    const square = stage.picker().squareAt(at);
    if (!this.steerable) return 'nothing';
    const own = stage.props.frame.board.tiles.some(
      (tile) => tile.square === square && tile.side === stage.props.seat,
    );
    // The tile may become the player's to drag as soon as the animation is over.
    if (own) this.skip();
    if (square !== null && stage.props.grabbable.includes(square)) return 'drag';
    return own ? 'nothing' : 'orbit';
  }

  tap(at: Pixel): void {
    const square = this.stage.picker().squareAt(at);
    this.skip();
    this.stage.props.onTap(square);
  }

  hover(at: Pixel | null): void {
    const { grip, props } = this.stage;
    const square = at && this.stage.picker().squareAt(at);
    if (square === grip.hovered) return;
    const lifts = (other: Square | null): boolean => other !== null && props.grabbable.includes(other);
    if (props.speed > 0 && (lifts(square) || lifts(grip.hovered))) this.stage.touch();
    grip.hovered = square;
    this.aimAt(props.speed > 0 ? square : null);
    this.setCursor(this.isPlayable(square) ? 'pointer' : lifts(square) ? 'grab' : '');
    this.inspect(null);
    if (square !== null) this.timer = setTimeout(() => this.inspect(square), REST_MS);
  }

  hold(at: Pixel | null): boolean {
    const square = at && this.stage.picker().squareAt(at);
    const occupied = this.stage.props.frame.board.tiles.some((tile) => tile.square === square);
    this.inspect(occupied ? square : null);
    return occupied;
  }

  grab(at: Pixel): void {
    const { stage } = this;
    const square = stage.picker().squareAt(at);
    const tile = stage.resting.find((actor) => actor.square === square);
    if (square === null || !tile || tile.id === null) return;
    stage.grip.take(tile.id, square, tile.at);
    playSound('lift', stage.props.volume);
    this.setCursor('grabbing');
    stage.props.onGrab(square);
  }

  drag(at: Pixel): void {
    const { stage } = this;
    const { carried } = stage.grip;
    const tile = stage.resting.find(({ id }) => id === carried?.id);
    if (!carried || !tile) return;
    // The middle of the face stays under the pointer.
    const middle = plus(middleOf(tile), tile.at, -1);
    const under = stage.picker().pointAt(at, DRAG_LIFT + middle[1]);
    if (under) carried.at = plus(under, middle, -1);
    stage.grip.aimedAt = stage.picker().squareAt(at);
    stage.touch();
  }

  drop(at: Pixel | null): void {
    const { stage } = this;
    const { carried } = stage.grip;
    if (!carried) return;
    const square = at && stage.picker().squareAt(at);
    stage.grip.release();
    stage.touch();
    this.setCursor('');
    stage.props.onDrop(carried.from, square);
  }

  orbit(dx: number, dy: number): void {
    if (!this.steerable || (dx === 0 && dy === 0)) return;
    this.stage.rig.turn(dx, dy);
    this.stage.touch();
  }

  zoom(factor: number, { x, y }: Pixel): void {
    if (!this.steerable) return;
    this.stage.rig.zoom(factor, x, y);
    this.stage.touch();
  }

  private get steerable(): boolean {
    return ['seat', 'overhead'].includes(this.stage.props.camera);
  }

  /** The page hears that the frame has settled, and passes down its answer, before the gesture goes on. */
  private skip(): void {
    flushSync(() => this.stage.skip());
  }

  private isPlayable(square: Square | null): boolean {
    const { moves = [], attacks = [], targets = [] } = this.stage.props.marks;
    return square !== null && [...moves, ...attacks, ...targets].includes(square);
  }

  private aimAt(square: Square | null): void {
    const aimedAt = this.isPlayable(square) ? square : null;
    if (aimedAt !== this.stage.grip.aimedAt) this.stage.touch();
    this.stage.grip.aimedAt = aimedAt;
  }

  private inspect(square: Square | null): void {
    clearTimeout(this.timer);
    if (square === this.inspected) return;
    this.inspected = square;
    this.stage.props.onInspect(square);
  }
}
