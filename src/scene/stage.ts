import { easing } from 'maath';
import { fallenRing } from '../engine/index.ts';
import type { Size } from './camera/lens.ts';
import { Rig } from './camera/rig.ts';
import { postureFor } from './camera/views.ts';
import { Grip } from './input/grip.ts';
import { Picker } from './input/picker.ts';
import { restingActors } from './motion/actors.ts';
import { choreograph, mainCue, type Framing } from './motion/choreography.ts';
import { GreatMoments } from './motion/great-moments.ts';
import { AFTERGLOW } from './motion/mordor.ts';
import { stillPicture, type Cue, type Picture, type Timeline } from './motion/timeline.ts';
import type { Frame, SceneProps } from './props.ts';
import { playSound, stopSounds } from './sound/sounds.ts';
import { MATERIAL_OF } from './sound/take.ts';
import { markGlow } from './sprites/marks.ts';
import type { Actor } from './tiles/actor.ts';
import { leanOf, turn, X_AXIS, type Stance } from './tiles/pose.ts';
import { showsRing } from './tiles/ring-place.ts';

/** The bearer's edge smoulders, unless a stronger light is on him. */
const BEARERS_GLOW = [0xff7a14, 0.85] as const;

/** The props that change the picture, by value: a parent that renders again need not cost a frame. */
function looksOf(props: SceneProps): string {
  const { mode, seat, camera, insets, marks, guesses, hands, language, quality, speed } = props;
  const looks = { mode, seat, camera, insets, marks, guesses, hands, language, quality, speed };
  return JSON.stringify([looks, speed && props.grabbable]);
}

/** An audience gets a close shot of every battle up to the first of these speeds, and none above the second. */
const [LEISURELY, HURRIED] = [1.5, 2.5];

function framingFor({ camera, closeShots, speed }: SceneProps, isGreat: boolean): Framing {
  const isDirected = camera === 'directed';
  if (closeShots === 'never' || camera === 'menu' || speed === 0) return 'still';
  if (isDirected && speed > HURRIED) return 'still';
  return isGreat || closeShots === 'always' || (isDirected && speed <= LEISURELY) ? 'close' : 'push';
}

/** The table's state between pictures. It lives outside React and knows nothing of WebGL. */
export class Stage {
  props: SceneProps;
  stance: Stance;
  readonly rig = new Rig();
  readonly grip = new Grip();
  /** For the scenery, which reads it every frame. */
  readonly eruption = { current: 0 };
  /** The current frame's board, with nothing lifted or moving. */
  resting: readonly Actor[] = [];
  picture: Picture = stillPicture([]);
  /** Something has changed since the last picture was drawn. */
  dirty = true;
  /** Asks the renderer for a picture. */
  wake: () => void = () => undefined;

  private readonly greatMoments = new GreatMoments();
  private frame: Frame | null = null;
  private looks = '';
  private timeline: Timeline | null = null;
  /** What the timeline was written from, should the stance change before it starts. */
  private opening: { readonly before: readonly Actor[]; readonly framing: Framing } | null = null;
  private time = 0;
  private started = false;
  private revealed = true;
  private settled = true;
  /** How far the tiles still lean from a new stance, as they rock or lie down into it. */
  private readonly lag = { lean: 0 };

  constructor(props: SceneProps) {
    this.props = props;
    this.stance = { seat: props.seat, posture: 'standing' };
  }

  get playing(): boolean {
    return this.timeline !== null;
  }

  private get ringDestroyed(): boolean {
    return this.props.frame.board.result?.reason === 'ring-destroyed';
  }

  /** Whether tiles or camera are on their way somewhere. */
  get moving(): boolean {
    return this.playing || this.rig.travelling || this.grip.moving || this.lag.lean !== 0;
  }

  /** Whether a tile that shows both faces does so because the opponent knows it. */
  gilds({ id }: Actor): boolean {
    const { eyes, tiles } = this.props.frame.board;
    return id !== null && (eyes !== 'all' || (tiles.find((tile) => tile.id === id)?.revealed ?? true));
  }

  update(props: SceneProps): void {
    const last = this.props;
    const looks = looksOf(props);
    this.props = props;
    if (props.seat !== last.seat || props.camera !== last.camera) this.rig.reset();
    const isNew = props.frame.serial !== this.frame?.serial;
    if (isNew) this.begin(props.frame);
    else if (
      props.frame.board !== last.frame.board &&
      JSON.stringify(props.frame.board) !== JSON.stringify(last.frame.board)
    )
      this.timeline = null;
    else if (looks === this.looks) return;
    this.frame = props.frame;
    this.looks = looks;
    if (!this.grip.carried) this.grip.aimedAt = null;
    if (props.speed === 0) this.timeline = null;
    this.arrange(this.rig.pose && this.rig.size);
    this.touch();
  }

  touch(): void {
    this.dirty = true;
    this.wake();
  }

  /** Works out the next picture, `seconds` after the last. */
  advance(seconds: number, size: Size, ambient: boolean): void {
    if (postureFor(this.props.camera, size) !== this.stance.posture) this.arrange(size);
    const { props, timeline } = this;
    if (timeline) {
      // The time before an animation's first picture is not part of it.
      const [from, to] = this.started ? [this.time, this.time + seconds * props.speed] : [-1, 0];
      for (const cue of timeline.cues) if (cue.time > from && cue.time <= to) this.play(cue);
      this.time = to;
      this.started = true;
      if (to >= timeline.length) this.timeline = null;
    }
    this.picture =
      this.timeline?.pictureAt(this.time) ?? stillPicture(this.resting, fallenRing(props.frame.board));
    const climbing = this.playing && props.frame.events.length > 0;
    this.eruption.current = this.ringDestroyed && !climbing ? AFTERGLOW : this.picture.eruption;
    if (props.speed === 0 || !this.rig.pose) this.lag.lean = 0;
    easing.damp(this.lag, 'lean', 0, 0.1, seconds, Infinity, undefined, 0.004);
    for (const actor of this.picture.actors) {
      if (actor.square === null) continue;
      if (this.lag.lean !== 0) turn(actor, X_AXIS, this.lag.lean);
      const glow = this.playing ? null : markGlow(props.marks, actor.square);
      if (glow) [actor.glowColour, actor.glow] = glow;
      if (showsRing(actor) && actor.glow < 0.5) [actor.glowColour, actor.glow] = BEARERS_GLOW;
    }
    this.grip.advance(seconds, this.picture.actors, props, this.stance, this.playing);
    this.rig.advance(seconds, props, size, this.picture, ambient);
    this.dirty = false;
  }

  /** Reports how far the frame has come, once its picture is on the screen. */
  drawn(): void {
    if (this.dirty) return;
    if (!this.timeline) this.settle();
    else if (this.time >= (this.timeline.revealedAt ?? 0)) this.reveal();
  }

  skip(): void {
    if (this.playing) {
      if (this.picture.shot) this.rig.arrive();
      this.timeline = null;
      stopSounds();
      this.touch();
    }
    this.settle();
  }

  /** Picks among the tiles where the current frame leaves them, so a tap means the same before and after a skip. */
  picker(): Picker {
    return new Picker(this.rig, this.resting, this.props.marks);
  }

  /** Sets the board out for the seat and the screen. `size` is `null` until the first picture. */
  private arrange(size: Size | null): void {
    const { seat, camera, frame } = this.props;
    const stance = { seat, posture: size ? postureFor(camera, size) : this.stance.posture };
    if (stance.seat !== this.stance.seat || stance.posture !== this.stance.posture) {
      this.lag.lean += leanOf(this.stance) - leanOf(stance);
      this.stance = stance;
      const { opening } = this;
      const canRestart = this.timeline && !this.started && opening;
      this.timeline = canRestart ? choreograph(frame, stance, opening.before, opening.framing) : null;
    }
    this.resting = restingActors(frame.board, this.stance);
  }

  private begin(frame: Frame): void {
    // Tiles that were cut short go on from where their frame would have left them.
    const before = this.grip.handOver(this.resting);
    const framing = framingFor(this.props, this.greatMoments.note(frame));
    const timeline = choreograph(frame, this.stance, before, framing);
    this.opening = { before, framing };
    this.timeline = timeline.length > 0 ? timeline : null;
    this.time = 0;
    this.started = this.revealed = this.settled = false;
    const cue = this.props.speed === 0 && mainCue(frame, timeline);
    if (cue) this.play(cue);
  }

  private play({ sound, at, side, variant, strength, seconds }: Cue): void {
    const { volume, speed } = this.props;
    playSound(sound, volume, {
      pan: at ? this.rig.panOf(at) : 0,
      material: side ? MATERIAL_OF[side] : undefined,
      variant,
      strength,
      seconds: seconds && seconds / (speed || 1),
    });
  }

  private reveal(): void {
    if (this.revealed || !this.frame) return;
    this.revealed = true;
    this.props.onRevealed?.(this.frame.serial);
  }

  private settle(): void {
    if (this.settled || !this.frame) return;
    const { serial } = this.frame;
    this.settled = true;
    this.reveal();
    this.props.onSettled(serial);
  }
}
