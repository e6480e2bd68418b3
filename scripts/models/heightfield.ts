import { seededRandom } from '../../src/engine/index.ts';
import { clamp, length, lerp } from './maths.ts';
import { blurred, type Area, type Field } from './relief.ts';

/** A field worked out once on a grid, so that it can be blurred, eroded and read cheaply. */
export class Heightfield {
  readonly area: Area;
  readonly step: number;
  readonly columns: number;
  readonly rows: number;
  values: Float32Array;

  constructor(area: Area, step: number, field: Field) {
    this.area = area;
    this.step = step;
    this.columns = Math.round(area.width / step) + 1;
    this.rows = Math.round(area.depth / step) + 1;
    this.values = new Float32Array(this.columns * this.rows);
    this.reshape(field);
  }

  readonly at: Field = (x, z) => {
    const { area, step, columns, rows, values } = this;
    const u = clamp((x - area.left) / step, 0, columns - 1.001);
    const v = clamp((z - area.top) / step, 0, rows - 1.001);
    const [column, row] = [Math.floor(u), Math.floor(v)];
    const at = row * columns + column;
    return lerp(
      lerp(values[at], values[at + 1], u - column),
      lerp(values[at + columns], values[at + columns + 1], u - column),
      v - row,
    );
  };

  reshape(field: (x: number, z: number, height: number) => number): this {
    const { area, step, columns } = this;
    this.values = this.values.map((height, at) =>
      field(area.left + (at % columns) * step, area.top + Math.floor(at / columns) * step, height),
    );
    return this;
  }

  blurred(radius: number): Heightfield {
    const soft = new Heightfield(this.area, this.step, () => 0);
    const cells = Math.ceil(radius / this.step / 2);
    soft.values = blurred(blurred(this.values, this.columns, cells), this.columns, cells);
    return soft;
  }

  /** Lets drops run downhill, cutting gullies where they are fast and leaving scree where they slow. */
  erode(drops: number): this {
    const { columns, rows, values, step } = this;
    const random = seededRandom(1954);
    const shift = (at: number, by: number): void => {
      for (let down = -1; down <= 1; down++)
        for (let across = -1; across <= 1; across++)
          values[at + down * columns + across] += by / (4 << (Math.abs(down) + Math.abs(across)));
    };
    for (let drop = 0; drop < drops; drop++) {
      let [u, v, headingU, headingV, load] = [random() * columns, random() * rows, 0, 0, 0];
      for (let life = 60; life > 0 && u > 3 && v > 3 && u < columns - 4 && v < rows - 4; life--) {
        const at = Math.round(v) * columns + Math.round(u);
        headingU = 0.4 * headingU + (values[at - 1] - values[at + 1]) / step;
        headingV = 0.4 * headingV + (values[at - columns] - values[at + columns]) / step;
        const speed = length(headingU, headingV);
        if (speed < 0.05) break;
        [u, v] = [u + headingU / speed, v + headingV / speed];
        const fall = values[at] - values[Math.round(v) * columns + Math.round(u)];
        const spare = Math.max(fall, 0) * 2.2 * Math.min(1, life / 20) - load;
        const taken = spare > 0 ? Math.min(spare * 0.12, fall) : spare * 0.14;
        shift(at, -taken);
        load += taken;
      }
    }
    return this;
  }
}
