import type { Size } from './camera/lens.ts';
import { Rig } from './camera/rig.ts';
import { postureFor } from './camera/views.ts';
import { Grip } from './input/grip.ts';
import { Picker } from './input/picker.ts';
import { restingActors } from './motion/actors.ts';
import { choreograph } from './motion/choreography.ts';
import { AFTERGLOW } from './motion/ring.ts';
import { stillPicture, type Cue, type Picture, type Timeline } from './motion/timeline.ts';
import type { Frame, SceneProps } from './props.ts';
import { playSound, stopSounds, type SoundName } from './sound/sounds.ts';
import { MATERIAL_OF } from './sound/take.ts';
import { markGlow } from './sprites/marks.ts';
import type { Actor } from './tiles/actor.ts';
import type { Stance } from './tiles/pose.ts';

/** With motion off, an action makes only the first of these sounds that its animation holds. */
const KEYNOTES: readonly SoundName[] = [
  'eruption',
  'flag',
  'mithril',
  'ring',
  'arrow',
  'axe',
  'rampage',
  'fly',
  'detect',
  'gallop',
  'clash',
  'flip',
  'land',
];

/** The props that change the picture, by value: a parent that renders again need not cost a frame. */
function looksOf(props: SceneProps): string {
  const { mode, seat, camera, insets, marks, guesses, hands, language, quality, speed } = props;
  const looks = { mode, seat, camera, insets, marks, guesses, hands, language, quality, speed };
  return JSON.stringify([looks, speed && props.grabbable]);
}

/** The table's state between pictures. It lives outside React and knows nothing of WebGL. */
export class Stage {
  props: SceneProps;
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

  private frame: Frame | null = null;
  private looks = '';
  private posture: Stance['posture'] = 'standing';
  private timeline: Timeline | null = null;
  private time = 0;
  private started = false;
  private settled = true;

  constructor(props: SceneProps) {
    this.props = props;
  }

  get stance(): Stance {
    return { seat: this.props.seat, posture: this.posture };
  }

  get playing(): boolean {
    return this.timeline !== null;
  }

  private get ringDestroyed(): boolean {
    return this.props.frame.board.result?.reason === 'ring-destroyed';
  }

  /** Whether tiles or camera are on their way somewhere. */
  get moving(): boolean {
    return this.playing || this.rig.travelling || this.grip.moving;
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
    if (props.frame.serial !== this.frame?.serial) this.begin(props.frame);
    else if (
      props.frame.board !== this.frame.board &&
      JSON.stringify(props.frame.board) !== JSON.stringify(this.frame.board)
    )
      this.timeline = null;
    else if (looks === this.looks) return;
    this.frame = props.frame;
    this.looks = looks;
    if (!this.grip.carried) this.grip.aimedAt = null;
    if (props.speed === 0) this.timeline = null;
    this.resting = restingActors(props.frame.board, this.stance);
    if (this.ringDestroyed) for (const actor of this.resting) actor.bearsRing = false;
    this.touch();
  }

  touch(): void {
    this.dirty = true;
    this.wake();
  }

  /** Works out the next picture, `seconds` after the last. */
  advance(seconds: number, size: Size, ambient: boolean): void {
    const posture = postureFor(this.props, size);
    if (posture !== this.posture) {
      this.posture = posture;
      this.looks = '';
      this.timeline = null;
      this.update(this.props);
    }
    const { props, timeline } = this;
    if (timeline) {
      // The time before an animation's first picture is not part of it.
      const [from, to] = this.started ? [this.time, this.time + seconds * props.speed] : [-1, 0];
      for (const cue of timeline.cues) if (cue.time > from && cue.time <= to) this.play(cue);
      this.time = to;
      this.started = true;
      if (to >= timeline.length) this.timeline = null;
    }
    this.picture = this.timeline?.pictureAt(this.time) ?? stillPicture(this.resting);
    const climbing = this.playing && props.frame.events.length > 0;
    this.eruption.current = this.ringDestroyed && !climbing ? AFTERGLOW : this.picture.eruption;
    this.grip.advance(seconds, this.picture.actors, props, this.playing);
    for (const actor of this.picture.actors) {
      const glow = this.playing || actor.square === null ? null : markGlow(props.marks, actor.square);
      if (glow) [actor.glowColour, actor.glow] = glow;
    }
    this.rig.advance(seconds, props, size, this.picture, ambient);
    this.dirty = false;
  }

  /** Reports the frame once its last picture is on the screen. */
  drawn(): void {
    if (!this.playing && !this.dirty) this.settle();
  }

  skip(): void {
    if (this.playing) {
      if (this.picture.shot?.angles && this.props.camera !== 'directed') this.rig.arrive();
      this.timeline = null;
      stopSounds();
      this.touch();
    }
    this.settle();
  }

  /** Picks among the tiles where the current frame leaves them, so a tap means the same before and after a skip. */
  picker(): Picker {
    const lifted = !this.playing && !this.dirty && !this.grip.carried;
    return new Picker(this.rig, lifted ? this.picture.actors : this.resting);
  }

  private begin(frame: Frame): void {
    // Tiles that were cut short go on from where their frame would have left them.
    const before = this.playing || this.dirty ? this.withCarried(this.resting) : this.picture.actors;
    const timeline = choreograph(frame, this.stance, before);
    this.grip.handOver();
    this.grip.aimedAt = null;
    this.timeline = timeline.length > 0 ? timeline : null;
    this.time = 0;
    this.started = this.settled = false;
    const [keynote] = KEYNOTES.flatMap((sound) => timeline.cues.filter((cue) => cue.sound === sound));
    if (this.props.speed === 0 && keynote) this.play(keynote);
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

  private withCarried(actors: readonly Actor[]): Actor[] {
    const { carried } = this.grip;
    return actors.map((actor) => (carried && actor.id === carried.id ? { ...actor, at: carried.at } : actor));
  }

  private settle(): void {
    if (this.settled || !this.frame) return;
    this.settled = true;
    this.props.onSettled(this.frame.serial);
  }
}
