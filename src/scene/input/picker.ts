import { Plane, Ray, Raycaster, Vector2, Vector3 } from 'three';
import { SQUARES, type Square } from '../../engine/index.ts';
import type { Rig } from '../camera/rig.ts';
import { centreOf, SLAB, squareUnder, TILE_HEIGHT } from '../layout.ts';
import type { Marks } from '../props.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Actor } from '../tiles/actor.ts';
import { distanceAlong } from '../tiles/contact.ts';
import { pointOn } from '../tiles/pose.ts';

/** CSS pixels from the canvas's top left corner. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** Offsets within a square or a face, the middle first. */
const SPOTS = [0, 0.2, -0.2, 0.36, -0.36]
  .flatMap((a, _, all) => all.map((b) => [a, b]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

/** How near a ray must pass to the sign of a hidden square: when the square is playable, and when it is not. */
const SIGN_RADIUS = { playable: 0.36, idle: 0.15 };
/** A sign clears the tile in front of it by this much. */
const SIGN_MARGIN = 0.13;

const caster = new Raycaster();
const sight = new Ray();
const plane = new Plane();
const point = new Vector3();
const screen = new Vector2();

/** Goes between pixels and squares. It reads only where tiles stand, never what they are. */
export class Picker {
  private readonly rig: Rig;
  private readonly tiles: readonly Actor[];
  private readonly playable: readonly Square[];
  private readonly signs = new Map<Square, Point>();

  constructor(rig: Rig, actors: readonly Actor[], { moves = [], attacks = [], targets = [] }: Marks) {
    this.rig = rig;
    this.tiles = actors.filter(({ square }) => square !== null);
    this.playable = [...moves, ...attacks, ...targets];
  }

  isPlayable(square: Square | null): boolean {
    return square !== null && this.playable.includes(square);
  }

  /**
   * Where a square's sign is seen and tapped. A standing tile hides the square behind it, so the sign moves to the
   * far side of the square, and where that is hidden too, rises until it shows above the tile.
   */
  signOf(square: Square): Point {
    const known = this.signs.get(square);
    if (known) return known;
    if (this.tiles.some((tile) => tile.square === square)) return centreOf(square);
    const eye = this.rig.camera.position;
    const [x, , z] = centreOf(square);
    const length = Math.hypot(x - eye.x, z - eye.z) || 1;
    const away = (by: number): Point => [x + ((x - eye.x) / length) * by, 0, z + ((z - eye.z) / length) * by];
    const isSeen = ([atX, atY, atZ]: Point): boolean =>
      [-SIGN_MARGIN, SIGN_MARGIN].every((aside) => {
        sight.origin.set(atX - ((z - eye.z) / length) * aside, atY, atZ + ((x - eye.x) / length) * aside);
        sight.lookAt(eye);
        return this.tiles.every((tile) => distanceAlong(sight, tile) === Infinity);
      });
    const shift = [0, 0.1, 0.2, 0.3].find((by) => isSeen(away(by - SIGN_MARGIN)));
    let height = 0;
    while (shift === undefined && height < TILE_HEIGHT && !isSeen([x, height, z])) height += 0.04;
    const sign: Point = shift === undefined ? [x, height + SIGN_MARGIN, z] : away(shift);
    this.signs.set(square, sign);
    return sign;
  }

  /** The nearest tile or raised sign under a pixel, or else the square. */
  squareAt(pixel: Pixel): Square | null {
    const ground = this.pointAt(pixel, 0);
    const ray = this.rayThrough(pixel);
    let [found, nearest] = [ground && squareUnder(ground[0], ground[2]), Infinity];
    for (const tile of this.tiles) {
      const distance = distanceAlong(ray, tile);
      if (distance < nearest) [found, nearest] = [tile.square, distance];
    }
    const behind = found;
    for (const square of SQUARES) {
      if (ray.distanceSqToPoint(point.set(...centreOf(square, 0.4))) > 0.7) continue;
      if (this.tiles.some((tile) => tile.square === square)) continue;
      const sign = this.signOf(square);
      const distance = point.set(...sign).distanceTo(ray.origin);
      const radius = SIGN_RADIUS[this.isPlayable(square) && !this.isPlayable(behind) ? 'playable' : 'idle'];
      if (sign[1] > 0 && distance < nearest && ray.distanceToPoint(point) < radius)
        [found, nearest] = [square, distance];
    }
    return found;
  }

  /** Where a pixel's ray is at this height. */
  pointAt(pixel: Pixel, height: number): Point | null {
    plane.setComponents(0, 1, 0, -height);
    return this.rayThrough(pixel).intersectPlane(plane, point)?.toArray() ?? null;
  }

  /** A pixel that picks this square, with room for error if there is one. `null` when it is out of sight. */
  pixelOf(square: Square): Pixel | null {
    const tile = this.tiles.find((other) => other.square === square);
    const [x, , z] = centreOf(square);
    const pixels = [
      ...(tile
        ? SPOTS.map(([a, b]) => pointOn(tile, [a * SLAB.width, (0.62 + 0.8 * b) * TILE_HEIGHT, 0]))
        : [this.signOf(square)]),
      ...SPOTS.map(([a, b]): Point => [x + a * 1.2, 0, z + b * 1.2]),
    ].map((at) => this.project(at));
    const { width, height } = this.rig.size;
    const hits = (pixel: Pixel, margin: number): boolean =>
      pixel.x > 0 &&
      pixel.y > 0 &&
      pixel.x < width &&
      pixel.y < height &&
      [-margin, margin].every((dx) =>
        [-margin, margin].every((dy) => this.squareAt({ x: pixel.x + dx, y: pixel.y + dy }) === square),
      );
    return pixels.find((pixel) => hits(pixel, 3)) ?? pixels.find((pixel) => hits(pixel, 0)) ?? null;
  }

  private project(world: Point): Pixel {
    const { x, y } = point.set(...world).project(this.rig.camera);
    return { x: ((x + 1) / 2) * this.rig.size.width, y: ((1 - y) / 2) * this.rig.size.height };
  }

  private rayThrough({ x, y }: Pixel): Ray {
    const { width, height } = this.rig.size;
    caster.setFromCamera(screen.set((2 * x) / width - 1, 1 - (2 * y) / height), this.rig.camera);
    return caster.ray;
  }
}
