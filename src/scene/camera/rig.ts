import { easing } from 'maath';
import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { Picture } from '../motion/timeline.ts';
import type { SceneProps } from '../props.ts';
import type { Point } from '../scenery/landmarks.ts';
import { aim, freeRect, mixViewpoints, type Viewpoint, type Rect, type Size } from './lens.ts';
import {
  audienceView,
  drawView,
  ELEVATION_RANGE,
  menuView,
  playingElevation,
  playingView,
  postureFor,
  shotView,
} from './views.ts';

type CameraProps = Pick<SceneProps, 'camera' | 'seat' | 'insets' | 'speed' | 'hands'>;

const MAX_ZOOM = 3.5;
/** A gesture is one movement across gaps of this many seconds, so its frames can be timed and drawn cheaply. */
const STEERING_PAUSE = 0.15;

/** How near each part of a viewpoint must be to count as there. */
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
  /** How far down and up the player may turn the camera. */
  private leeway: readonly number[] = [0, 0];
  /** The viewpoint without the shot that a timeline blends in, and that shot's share. */
  private eased: Viewpoint | null = null;
  private blend = 0;
  private clock = 0;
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
    const [lowest, highest] = this.leeway;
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

  advance(seconds: number, props: CameraProps, size: Size, picture: Picture, ambient: boolean): void {
    const { camera, speed } = props;
    const { shot } = picture;
    const resized = size.width !== this.size.width || size.height !== this.size.height;
    this.size = { width: size.width, height: size.height };
    this.rect = freeRect(size, props.insets);
    this.drifting = speed > 0 && (camera === 'directed' || (camera === 'menu' && ambient));
    if (this.drifting) this.clock += seconds;

    const own = this.ownView(props);
    const goal = shot && shot.blend === undefined ? shotView(shot, own, this.rect) : own;
    // A shot that was cut short far from home is eased out of, like any other change of view.
    if (this.blend > 0.05 && shot?.blend === undefined) this.eased = this.pose;
    this.blend = shot?.blend ?? 0;
    let moving = false;
    if (!this.eased || this.cut || resized || speed === 0) this.eased = goal;
    else {
      const { eased } = this;
      const pace = goal !== own ? 0.45 : camera === 'directed' ? 0.7 : 0.14;
      // The short way round.
      eased.azimuth += Math.round((goal.azimuth - eased.azimuth) / (2 * Math.PI)) * 2 * Math.PI;
      for (const key of Object.keys(PRECISION) as (keyof Viewpoint)[]) {
        const precision = this.drifting ? 0 : PRECISION[key];
        if (easing.damp(eased, key, goal[key], pace, seconds, Infinity, undefined, precision)) moving = true;
      }
      if (this.drifting) moving = camera === 'menu' && Math.abs(goal.elevation - eased.elevation) > 0.01;
    }
    const room = shot?.isFullScreen && camera !== 'directed' ? { ...this.size, left: 0, top: 0 } : this.rect;
    const wanted = shot ? shotView(shot, this.eased, room) : this.eased;
    this.pose = mixViewpoints(this.eased, wanted, this.blend);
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

  /** The view that the props and the player's gestures ask for. No shot changes it, so every shot returns to it. */
  private ownView({ camera, seat, hands }: CameraProps): Viewpoint {
    const { rect, lens } = this;
    const posture = postureFor(camera, this.size);
    if (camera === 'menu') return menuView(rect, this.clock);
    if (hands) return drawView(seat, rect);
    if (camera === 'directed') return audienceView({ seat, posture }, rect, this.clock);
    const resting = playingElevation(camera, posture, rect);
    this.leeway = ELEVATION_RANGE[posture].map((limit) => limit - resting);
    this.orbit.elevation = MathUtils.clamp(this.orbit.elevation, this.leeway[0], this.leeway[1]);
    const view = playingView(camera, { seat, posture }, rect, this.orbit);
    const [middleX, middleY] = [rect.left + rect.width / 2, rect.top + rect.height / 2];
    return {
      ...view,
      scale: view.scale * lens.zoom,
      centreX: middleX + lens.x + (view.centreX - middleX) * lens.zoom,
      centreY: middleY + lens.y + (view.centreY - middleY) * lens.zoom,
    };
  }
}
