import { Box3, Matrix4, Plane, Ray, Raycaster, Vector2, Vector3 } from 'three';
import type { Square } from '../../engine/index.ts';
import type { Rig } from '../camera/rig.ts';
import { centreOf, SLAB, squareUnder, TILE_HEIGHT } from '../layout.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Actor } from '../tiles/actor.ts';
import { tileMatrix } from '../tiles/pose.ts';

/** CSS pixels from the canvas's top left corner. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

const SLAB_BOX = new Box3(
  new Vector3(-SLAB.width / 2, 0, -SLAB.thickness / 2),
  new Vector3(SLAB.width / 2, TILE_HEIGHT, SLAB.thickness / 2),
);

/** Offsets within a square or a face, the middle first. */
const SPOTS = [0, 0.2, -0.2, 0.36, -0.36]
  .flatMap((a, _, all) => all.map((b) => [a, b]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

const caster = new Raycaster();
const local = new Ray();
const matrix = new Matrix4();
const inverse = new Matrix4();
const plane = new Plane();
const point = new Vector3();
const screen = new Vector2();

/** Goes between pixels and squares. It reads only where tiles stand, never what they are. */
export class Picker {
  private readonly rig: Rig;
  private readonly tiles: readonly Actor[];

  constructor(rig: Rig, actors: readonly Actor[]) {
    this.rig = rig;
    this.tiles = actors.filter(({ square }) => square !== null);
  }

  /** The nearest tile under a pixel, or else the square. */
  squareAt(pixel: Pixel): Square | null {
    const ray = this.rayThrough(pixel);
    let [found, nearest]: [Square | null, number] = [null, Infinity];
    for (const tile of this.tiles) {
      if (ray.distanceSqToPoint(point.set(...tile.at)) > 1.5) continue;
      tileMatrix(tile, matrix);
      if (!local.copy(ray).applyMatrix4(inverse.copy(matrix).invert()).intersectBox(SLAB_BOX, point))
        continue;
      const distance = point.applyMatrix4(matrix).distanceTo(ray.origin);
      if (distance < nearest) [found, nearest] = [tile.square, distance];
    }
    if (found !== null) return found;
    const ground = this.pointAt(pixel, 0);
    return ground && squareUnder(ground[0], ground[2]);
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
    const face = tile && tileMatrix(tile, new Matrix4());
    const pixels = [
      ...(face
        ? SPOTS.map(([a, b]) =>
            this.project(point.set(a * SLAB.width, (0.5 + b) * TILE_HEIGHT, 0).applyMatrix4(face)),
          )
        : []),
      ...SPOTS.map(([a, b]) => this.project(point.set(x + a * 1.2, 0, z + b * 1.2))),
    ];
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

  private project(world: Vector3): Pixel {
    const { x, y } = world.project(this.rig.camera);
    return { x: ((x + 1) / 2) * this.rig.size.width, y: ((1 - y) / 2) * this.rig.size.height };
  }

  private rayThrough({ x, y }: Pixel): Ray {
    const { width, height } = this.rig.size;
    caster.setFromCamera(screen.set((2 * x) / width - 1, 1 - (2 * y) / height), this.rig.camera);
    return caster.ray;
  }
}
