import { easing } from 'maath';
import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { Picture, Shot } from '../motion/timeline.ts';
import type { SceneProps } from '../props.ts';
import type { Point } from '../scenery/landmarks.ts';
import { aim, freeRect, mixViewpoints, type Viewpoint, type Rect, type Size } from './lens.ts';
import {
  drawView,
  ELEVATION_RANGE,
  menuView,
  playingElevation,
  playingView,
  shotView,
  wideView,
} from './views.ts';

type Framing = Pick<SceneProps, 'camera' | 'seat' | 'insets' | 'speed' | 'hands'>;

const MAX_ZOOM = 3.5;
/** A gesture is one movement across gaps of this many seconds, so its frames can be timed and drawn cheaply. */
const STEERING_PAUSE = 0.15;
/** Seconds for which the directed camera stays with an event that has ended. */
const LINGER = 0.7;
/** Above this speed, close-ups would be over before the camera reached them. */
const HURRIED = 2.5;

/** How near each part of a pose must be to count as there. */
const PRECISION: Readonly<Viewpoint> = {
  x: 0.01,
  y: 0.01,
  z: 0.01,
  azimuth: 0.002,
  elevation: 0.002,
  distance: 0.05,
  scale: 0.05,
  centreX: 0.4,
  centreY: 0.4,
};

/** The camera: where it should be for the props and the player's gestures, and its way there. */
export class Rig {
  /** `manual` keeps react-three-fiber's hands off the projection. */
  readonly camera = Object.assign(new PerspectiveCamera(30, 1, 0.5, 140), { manual: true });
  size: Size = { width: 0, height: 0 };
  pose: Viewpoint | null = null;
  /** On its way to a view in which it will rest. */
  travelling = false;
  /** Moving for as long as it is left to. */
  drifting = false;
  private orbit = { azimuth: 0, elevation: 0 };
  private lens = { zoom: 1, x: 0, y: 0 };
  private rect: Rect = { left: 0, top: 0, width: 1, height: 1 };
  private restingElevation = 1;
  private clock = 0;
  private lingering: { readonly shot: Shot; readonly until: number } | null = null;
  private cut = false;
  /** Seconds left for which the player counts as still steering. */
  private steering = 0;

  /** How far to the right of the picture a point is, from −1 to 1. */
  panOf(point: Point): number {
    return MathUtils.clamp(new Vector3(...point).project(this.camera).x, -1, 1) || 0;
  }

  reset(): void {
    this.orbit = { azimuth: 0, elevation: 0 };
    this.lens = { zoom: 1, x: 0, y: 0 };
  }

  /** The next picture shows the camera where it should be, without the journey. */
  arrive(): void {
    this.cut = true;
  }

  /** Turns the table by a drag of so many pixels. */
  turn(dx: number, dy: number): void {
    const perPixel = 2.6 / Math.max(Math.min(this.size.width, this.size.height), 400);
    const [lowest, highest] = ELEVATION_RANGE.map((limit) => limit - this.restingElevation);
    this.orbit.azimuth -= dx * perPixel;
    this.orbit.elevation = MathUtils.clamp(this.orbit.elevation + dy * perPixel, lowest, highest);
    this.steer();
  }

  /** Magnifies about a pixel. The view never slides further than the magnified picture reaches. */
  zoom(factor: number, x: number, y: number): void {
    const { rect, lens } = this;
    const zoom = MathUtils.clamp(lens.zoom * factor, 0.7, MAX_ZOOM);
    const slide = (offset: number, pixel: number, length: number): number => {
      const limit = (Math.max(zoom - 1, 0) * length) / 2;
      return MathUtils.clamp(pixel + ((offset - pixel) * zoom) / lens.zoom, -limit, limit);
    };
    this.lens = {
      zoom,
      x: slide(lens.x, x - rect.left - rect.width / 2, rect.width),
      y: slide(lens.y, y - rect.top - rect.height / 2, rect.height),
    };
    this.steer();
  }

  private steer(): void {
    this.steering = STEERING_PAUSE;
    this.arrive();
  }

  advance(seconds: number, framing: Framing, size: Size, picture: Picture, ambient: boolean): void {
    const { camera, speed } = framing;
    const resized = size.width !== this.size.width || size.height !== this.size.height;
    this.size = { width: size.width, height: size.height };
    this.rect = freeRect(size, framing.insets);
    this.drifting = speed > 0 && (camera === 'directed' || (camera === 'menu' && ambient));
    if (this.drifting) this.clock += seconds;

    const goal = this.goalFor(framing, picture.shot);
    let moving = false;
    if (!this.pose || this.cut || resized || speed === 0 || picture.shot?.blend !== undefined)
      this.pose = goal;
    else {
      const { pose } = this;
      const pace = camera === 'directed' ? (this.lingering ? 0.3 : 0.9) : picture.shot?.angles ? 0.45 : 0.14;
      // The short way round.
      pose.azimuth += Math.round((goal.azimuth - pose.azimuth) / (2 * Math.PI)) * 2 * Math.PI;
      for (const key of Object.keys(PRECISION) as (keyof Viewpoint)[]) {
        const precision = this.drifting ? 0 : PRECISION[key];
        if (easing.damp(pose, key, goal[key], pace, seconds, Infinity, undefined, precision)) moving = true;
      }
      if (this.drifting) moving = camera === 'menu' && Math.abs(goal.elevation - pose.elevation) > 0.01;
    }
    this.steering = this.cut ? this.steering : this.steering - seconds;
    this.travelling = moving || (speed > 0 && this.steering > 0);
    this.cut = false;
    const jolt = picture.shake * this.pose.scale;
    aim(
      this.camera,
      { ...this.pose, centreX: this.pose.centreX + jolt / 2, centreY: this.pose.centreY + jolt },
      size,
    );
  }

  private goalFor({ camera, seat, speed, hands }: Framing, wish: Shot | null): Viewpoint {
    const { rect, lens } = this;
    if (camera === 'menu') return menuView(rect, this.clock);
    if (hands) return drawView(seat, rect);
    if (camera === 'directed') {
      if (wish && (wish.angles || speed <= HURRIED))
        this.lingering = { shot: wish, until: this.clock + LINGER };
      if (speed === 0 || (this.lingering && this.clock > this.lingering.until)) this.lingering = null;
      const wide = wideView(seat, rect, this.clock);
      if (wish?.blend !== undefined) this.lingering = null;
      if (wish?.blend !== undefined) return mixViewpoints(wide, shotView(wish, wide, rect), wish.blend);
      return this.lingering ? shotView(this.lingering.shot, wide, rect) : wide;
    }
    this.restingElevation = playingElevation(camera, rect);
    const [lowest, highest] = ELEVATION_RANGE.map((limit) => limit - this.restingElevation);
    this.orbit.elevation = MathUtils.clamp(this.orbit.elevation, lowest, highest);
    const pose = playingView(camera, seat, rect, this.orbit);
    if (wish?.angles) return mixViewpoints(pose, shotView(wish, pose, rect), wish.blend ?? 1);
    const [middleX, middleY] = [rect.left + rect.width / 2, rect.top + rect.height / 2];
    return {
      ...pose,
      scale: pose.scale * lens.zoom,
      centreX: middleX + lens.x + (pose.centreX - middleX) * lens.zoom,
      centreY: middleY + lens.y + (pose.centreY - middleY) * lens.zoom,
    };
  }
}
