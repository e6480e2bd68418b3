import { Vector3, type BufferGeometry } from 'three';
import { TABLE_Y } from '../../src/scene/scenery/landmarks.ts';
import { clamp } from './maths.ts';
import type { Area, Field } from './relief.ts';

const CELL = 0.05;
const LAYERS = 90;

/** Directions spread evenly over a sphere. */
const RAYS = Array.from({ length: 48 }, (_, index) =>
  new Vector3().setFromSphericalCoords(1, Math.acos(1 - (index + 0.5) / 24), index * 2.39996),
);

export interface Fire {
  readonly at: Vector3;
  readonly strength: number;
}

/** A land and its buildings as small cubes, through which light is traced. */
export class Occlusion {
  private readonly area: Area;
  private readonly columns: number;
  private readonly rows: number;
  private readonly solid: Uint8Array;

  constructor(area: Area, ground: Field, buildings: readonly BufferGeometry[]) {
    this.area = area;
    this.columns = Math.ceil(area.width / CELL);
    this.rows = Math.ceil(area.depth / CELL);
    this.solid = new Uint8Array(this.columns * this.rows * LAYERS);
    for (let x = area.left + CELL / 2; x < area.left + area.width; x += CELL)
      for (let z = area.top + CELL / 2; z < area.top + area.depth; z += CELL)
        for (let y = ground(x, z) - CELL; y > TABLE_Y; y -= CELL) this.solid[this.cellAt(x, y, z)] = 1;
    for (const shape of buildings) this.fill(shape);
  }

  /** How much of the room a surface sees, from 0 to 1. */
  openness(point: Vector3, normal: Vector3): number {
    let [open, all] = [0, 0];
    for (const ray of RAYS) {
      const weight = ray.dot(normal);
      if (weight < 0.1) continue;
      all += weight;
      open += weight * (this.reach(point, normal, ray, 0.8) / 0.8) ** 0.7;
    }
    return open / all;
  }

  isLitFrom(point: Vector3, normal: Vector3, direction: Vector3): boolean {
    return this.reach(point, normal, direction, 3) === 3;
  }

  /** The light that reaches a surface from the fires, from 0 towards 1. */
  firelight(point: Vector3, normal: Vector3, fires: readonly Fire[]): number {
    let light = 0;
    const ray = new Vector3();
    for (const { at, strength } of fires) {
      const distance = ray.subVectors(at, point).length();
      const share =
        (strength * clamp(0.2 + (0.8 * ray.dot(normal)) / distance)) / (distance * distance + 0.03);
      if (share < 0.001) continue;
      const clear = distance - 0.12;
      light += share * (this.reach(point, normal, ray.normalize(), clear) === clear ? 1 : 0.15);
    }
    return 1 - Math.exp(-light);
  }

  /** How far a ray gets, up to `limit`. It starts clear of the cubes that its own surface lies in. */
  private reach(from: Vector3, normal: Vector3, ray: Vector3, limit: number): number {
    const [x, y, z] = [from.x + normal.x * 0.06, from.y + normal.y * 0.06, from.z + normal.z * 0.06];
    for (let gone = 0.06; gone < limit; gone += CELL * (0.8 + gone))
      if (this.solid[this.cellAt(x + ray.x * gone, y + ray.y * gone, z + ray.z * gone)]) return gone;
    return limit;
  }

  /** Whatever lies outside the grid falls in the last cell, which stays empty. */
  private cellAt(x: number, y: number, z: number): number {
    const column = Math.floor((x - this.area.left) / CELL);
    const row = Math.floor((z - this.area.top) / CELL);
    const layer = Math.floor((y - TABLE_Y) / CELL);
    const inside =
      column >= 0 && column < this.columns && row >= 0 && row < this.rows && layer >= 0 && layer < LAYERS;
    return inside ? (layer * this.rows + row) * this.columns + column : this.solid.length - 1;
  }

  private fill({ index, attributes: { position } }: BufferGeometry): void {
    const [a, b, c, point] = [0, 1, 2, 3].map(() => new Vector3());
    for (let first = 0; index && first < index.count; first += 3) {
      [a, b, c].forEach((corner, offset) => corner.fromBufferAttribute(position, index.getX(first + offset)));
      const [stepB, stepC] = [b, c].map((corner) => (0.7 * CELL) / (corner.sub(a).length() + CELL));
      for (let u = 0; u <= 1; u += stepB)
        for (let v = 0; u + v <= 1; v += stepC) {
          point.copy(a).addScaledVector(b, u).addScaledVector(c, v);
          this.solid[this.cellAt(point.x, point.y, point.z)] = 1;
        }
    }
    this.solid[this.solid.length - 1] = 0;
  }
}
