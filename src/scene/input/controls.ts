import { flushSync } from 'react-dom';
import { MathUtils } from 'three';
import type { Square } from '../../engine/index.ts';
import { centreOf } from '../layout.ts';
import { between } from '../motion/curves.ts';
import { playSound } from '../sound/sounds.ts';
import { MATERIAL_OF } from '../sound/take.ts';
import type { Stage } from '../stage.ts';
import type { GestureTarget, Pull } from './gestures.ts';
import { CARRY_HEIGHT } from './grip.ts';
import type { Pixel } from './picker.ts';

/** How long a mouse rests on a square before it asks about it. */
const REST_MS = 450;
const PULL_OF_SQUARE = 0.55;
/** A dragged tile stays over the board and its frame, clear of the scenery. */
const REACH = 5.25;

/** What each gesture does to the table. */
export class Controls implements GestureTarget {
  private readonly stage: Stage;
  private readonly setCursor: (cursor: string) => void;
  private wasAway = false;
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
    this.wasAway = this.isAway;
    if (!this.steerable || this.wasAway) return 'nothing';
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
    const wasAway = this.wasAway || this.isAway;
    this.skip();
    // What was under the finger in a close shot is somewhere else once the camera is back.
    this.stage.props.onTap(wasAway ? null : square);
  }

  hover(at: Pixel | null): void {
    const { grip, props } = this.stage;
    const square = at && this.stage.picker().squareAt(at);
    if (square === grip.hovered) return;
    const lifts = (other: Square | null): boolean => other !== null && props.grabbable.includes(other);
    if (props.speed > 0 && (lifts(square) || lifts(grip.hovered))) this.stage.touch();
    grip.hovered = square;
    this.aimAt(props.speed > 0 ? square : null);
    this.setCursor(this.stage.picker().isPlayable(square) ? 'pointer' : lifts(square) ? 'grab' : '');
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
    stage.grip.take(tile.id, square, centreOf(square));
    playSound('lift', stage.props.volume, {
      pan: stage.rig.panOf(tile.at),
      material: MATERIAL_OF[tile.side],
    });
    this.setCursor('grabbing');
    stage.props.onGrab(square);
  }

  drag(at: Pixel): void {
    const { stage } = this;
    const { carried } = stage.grip;
    if (!carried) return;
    const picker = stage.picker();
    const [square, under] = [picker.squareAt(at), picker.pointAt(at, CARRY_HEIGHT)];
    // It follows the pointer, but is drawn to the square that it would be dropped on, where its shadow falls.
    if (under) {
      const [x, , z] = square === null ? under : between(under, centreOf(square), PULL_OF_SQUARE);
      carried.goal = [MathUtils.clamp(x, -REACH, REACH), 0, MathUtils.clamp(z, -REACH, REACH)];
    }
    stage.grip.aimedAt = square;
    stage.touch();
  }

  drop(at: Pixel | null): void {
    const { stage } = this;
    const { carried } = stage.grip;
    if (!carried) return;
    // Off the board would mean "take it away", which an interruption must not.
    const square = at ? stage.picker().squareAt(at) : carried.from;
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

  /** A shot has taken the camera from the player's own view. */
  private get isAway(): boolean {
    const { shot } = this.stage.picture;
    return this.stage.playing && shot?.angles !== undefined && (shot.blend ?? 1) > 0.05;
  }

  private get steerable(): boolean {
    return ['seat', 'overhead'].includes(this.stage.props.camera);
  }

  /** The page hears that the frame has settled, and passes down its answer, before the gesture goes on. */
  private skip(): void {
    flushSync(() => this.stage.skip());
  }

  private aimAt(square: Square | null): void {
    const aimedAt = this.stage.picker().isPlayable(square) ? square : null;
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
