import { createCanvas } from '@napi-rs/canvas';
import { distance, lengthOf, mix, pointsOf, spaced, type Curve, type Point } from './curves.ts';
import { blurred, depthInside, smoothstep } from './fields.ts';
import { MATERIAL_NAMES, rgb, type MaterialName } from './materials.ts';

/** Designs are laid out in a box of this size, and heights are in the same unit. */
export const BOX = 512;
export const SIZE = 768;
export const PIXELS = SIZE / BOX;

export type Design = (carving: Carving) => void;

interface Form {
  /** How high it swells, and over what distance from its edge. */
  readonly rise?: number;
  readonly round?: number;
  /** The step at its edge. */
  readonly lift?: number;
  /** Stiffer things bridge more of what lies under them. */
  readonly stiff?: number;
  /** Flat facets that meet in ridges, as on a blade. */
  readonly chisel?: boolean;
}

export interface Strand {
  readonly curve: Curve;
  readonly width: number;
  /** Its share of the width along its length. */
  readonly taper?: (along: number) => number;
  readonly lift?: number;
  /** How many fine grooves run along it. */
  readonly grain?: number;
}

interface Wash {
  readonly opacity?: number;
  /** The width of its blurred edge. */
  readonly soft?: number;
  /** It takes on this material only, as an iris takes on the white of an eye. */
  readonly on?: MaterialName;
}

interface Patch {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const spindle = (along: number): number => Math.sin(Math.PI * mix(0.04, 0.98, along)) ** 0.7;
export const pointed = (along: number): number => (1 - along * 0.97) ** 0.7;

/** A relief in the making. Each piece is laid over the earlier ones, and tools then model the latest. */
export class Carving {
  readonly height = new Float32Array(SIZE * SIZE);
  /** One more than an index of `MATERIAL_NAMES`, and 0 where there is nothing. */
  readonly material = new Uint8Array(SIZE * SIZE);
  /** Which piece is on top. The ground and its rim are 0. */
  readonly piece = new Uint16Array(SIZE * SIZE);
  /** How deep the cuts are, which hold patina. */
  readonly cuts = new Float32Array(SIZE * SIZE);
  /** Paint over the materials: red, green and blue, each multiplied by the opacity that follows them. */
  readonly coat = new Float32Array(SIZE * SIZE * 4);
  /** What the figure stands against. A crest has none. */
  field?: MaterialName;
  /** Pieces that the flat outline leaves bare. */
  readonly devices = new Set<number>();
  /** Pieces stay within this distance of the middle. */
  radius = Infinity;

  private pieces = 0;
  private joined = false;
  private place = (point: Point): Point => [point[0] * PIXELS, point[1] * PIXELS];
  private scale = 1;

  /** Carves a whole box with its middle at (x, y). A negative scale mirrors it. */
  at(x: number, y: number, scale: number, design: Design, degrees = 0): this {
    const [place, outer] = [this.place, this.scale];
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    this.place = (point) => {
      const [u, v] = [(point[0] - BOX / 2) * scale, (point[1] - BOX / 2) * Math.abs(scale)];
      return place([x + u * cos - v * sin, y + u * sin + v * cos]);
    };
    this.scale *= Math.abs(scale);
    design(this);
    [this.place, this.scale] = [place, outer];
    return this;
  }

  /** Carves with every point moved. Widths and heights stay as they are. */
  bent(move: (point: Point) => Point, design: Design): this {
    const { place } = this;
    this.place = (point) => place(move(point));
    design(this);
    this.place = place;
    return this;
  }

  /** Carves one half and its mirror image. */
  both(design: Design): this {
    design(this);
    return this.at(BOX / 2, BOX / 2, -1, design);
  }

  /** Lets a design stand out over the rim. */
  proud(design: Design): this {
    const { radius } = this;
    this.radius = Infinity;
    design(this);
    this.radius = radius;
    return this;
  }

  /** Adds to the latest piece, so that the flat outline shows no line between them. */
  join(design: Design): this {
    const { joined } = this;
    this.joined = true;
    design(this);
    this.joined = joined;
    return this;
  }

  /** Carves a design as one piece. */
  whole(design: Design): this {
    this.begin();
    return this.join(design);
  }

  /** Carves a device on a field, such as a banner's. In one ink it is cut out of that field. */
  device(design: Design): this {
    this.whole(design);
    this.devices.add(this.pieces);
    return this;
  }

  /** A solid form with this outline. */
  mass(name: MaterialName, outline: Curve, form: Form = {}): this {
    const { rise = 8, round = 16, lift = 2.5, stiff = 14, chisel = false } = form;
    const points = pointsOf(outline, true).map(this.place);
    const reach = round * this.scale * PIXELS;
    const patch = this.patchOf(points, 6);
    const cover = this.coverOf(points, patch);
    const sharp = depthInside(cover, patch.width);
    const [eased, soft] = [1, chisel ? 1 : reach * 0.3].map((radius) => blurred(sharp, patch.width, radius));
    const bed = this.bedOf(patch, stiff);
    const material = this.begin(name);
    return this.each(patch, (at, local, x, y) => {
      if (cover[local] < 0.5 || !this.allows(x, y)) return;
      const inside = Math.min(
        mix(eased[local], soft[local], smoothstep(0, reach * 0.5, sharp[local])) / reach,
        1,
      );
      const swell = chisel ? inside : 1 - (1 - inside) ** 2.2;
      const edge = smoothstep(-1, 3.5, eased[local]);
      this.lay(at, bed[local] + (lift * edge + rise * swell) * this.scale, material);
    });
  }

  /** Round strands that lie across one another: hair, cords, branches, shafts. */
  strands(name: MaterialName, strands: readonly Strand[], { stiff = 6, rise = 0.36 } = {}): this {
    const widest = Math.max(...strands.map(({ width }) => width));
    const all = strands.flatMap(({ curve }) => pointsOf(curve, false)).map(this.place);
    const patch = this.patchOf(all, widest * this.scale * PIXELS + 4);
    const bed = this.bedOf(patch, stiff);
    const top = new Float32Array(bed.length);
    for (const { curve, width, taper = () => 1, lift = 1.5, grain = 0 } of strands)
      this.along(curve, width, taper, (x, y, across, share) => {
        const local = (y - patch.top) * patch.width + x - patch.left;
        const groove = grain && Math.abs(Math.cos(across * grain * 1.57)) * 0.075;
        const swell = (1 - across * across) ** 0.65 * rise + groove;
        top[local] = Math.max(top[local], (lift * Math.sqrt(share) + swell * width * share) * this.scale);
      });
    const material = this.begin(name);
    return this.each(patch, (at, local, x, y) => {
      if (top[local] > 0 && this.allows(x, y)) this.lay(at, bed[local] + top[local], material);
    });
  }

  rod(name: MaterialName, curve: Curve, width: number, taper?: Strand['taper']): this {
    return this.strands(name, [{ curve, width, taper }], { stiff: Math.max(width * 0.6, 4) });
  }

  /** A soft oval rise or hollow in the latest piece. */
  swell(x: number, y: number, rx: number, ry: number, amount: number, degrees = 0): this {
    return this.around(x, y, rx, ry, degrees, (at, share) => {
      if (this.piece[at] === this.pieces) this.height[at] += amount * this.scale * share;
    });
  }

  /** Raises an area of the latest piece, with an edge as soft as `softness`. */
  plane(outline: Curve, amount: number, softness: number): this {
    const points = pointsOf(outline, true).map(this.place);
    const reach = softness * this.scale * PIXELS;
    const patch = this.patchOf(points, reach * 2 + 4);
    const cover = blurred(this.coverOf(points, patch), patch.width, reach);
    return this.each(patch, (at, local) => {
      if (this.piece[at] === this.pieces) this.height[at] += amount * this.scale * cover[local];
    });
  }

  /** Gouges the latest piece, or with a negative depth raises a ridge on it. */
  cut(curve: Curve, width: number, depth: number, taper = spindle): this {
    const deepest = new Map<number, number>();
    this.along(curve, width, taper, (x, y, across, share) => {
      const at = y * SIZE + x;
      const profile = width > 8 || depth < 0 ? (1 - across * across) ** 2 : 1 - Math.abs(across);
      if (this.piece[at] === this.pieces) deepest.set(at, Math.max(deepest.get(at) ?? 0, profile * share));
    });
    for (const [at, share] of deepest) {
      this.height[at] -= depth * share * this.scale;
      if (depth > 0) this.cuts[at] = Math.max(this.cuts[at], (share * depth) / width);
    }
    return this;
  }

  /** Sets another material into the latest piece, `depth` below its surface. */
  inlay(name: MaterialName, outline: Curve, depth = 1.5): this {
    const points = pointsOf(outline, true).map(this.place);
    const patch = this.patchOf(points, 4);
    const cover = this.coverOf(points, patch);
    const soft = blurred(cover, patch.width, 1);
    const material = MATERIAL_NAMES.indexOf(name) + 1;
    return this.each(patch, (at, local) => {
      if (this.piece[at] !== this.pieces || !this.material[at]) return;
      this.height[at] -= depth * this.scale * soft[local];
      if (cover[local] < 0.5) return;
      this.material[at] = material;
      this.coat.fill(0, at * 4, at * 4 + 4);
    });
  }

  /** Works a pattern into an area of the latest piece. The pattern is given the unit of the whole box. */
  texture(pattern: (x: number, y: number) => number, outline?: Curve): this {
    const points = outline ? pointsOf(outline, true).map(this.place) : undefined;
    const patch = points ? this.patchOf(points, 2) : { left: 0, top: 0, width: SIZE, height: SIZE };
    const cover = points && this.coverOf(points, patch);
    return this.each(patch, (at, local, x, y) => {
      if (this.piece[at] === this.pieces)
        this.height[at] += pattern(x / PIXELS, y / PIXELS) * (cover?.[local] ?? 1);
    });
  }

  /** Paints an area of the latest piece. */
  paint(colour: number, outline: Curve, { opacity = 1, soft = 0, on }: Wash = {}): this {
    const points = pointsOf(outline, true).map(this.place);
    const reach = soft * this.scale * PIXELS;
    const patch = this.patchOf(points, reach * 2 + 2);
    const sharp = this.coverOf(points, patch);
    const cover = soft ? blurred(sharp, patch.width, reach) : sharp;
    const [tint, only] = [rgb(colour), on && MATERIAL_NAMES.indexOf(on) + 1];
    return this.each(patch, (at, local) => {
      if (this.piece[at] === this.pieces && (!only || this.material[at] === only))
        this.stain(at, tint, cover[local] * opacity);
    });
  }

  /** A stroke of the brush on the latest piece. One that is broad and translucent has soft edges. */
  line(colour: number, curve: Curve, width: number, opacity = 1, taper = spindle): this {
    const tint = rgb(colour);
    this.along(curve, width, taper, (x, y, across) => {
      const at = y * SIZE + x;
      if (this.piece[at] === this.pieces)
        this.stain(at, tint, opacity * smoothstep(1, width > 8 && opacity < 0.9 ? 0 : 0.55, across));
    });
    return this;
  }

  /** A soft oval of colour on the latest piece. */
  blush(colour: number, x: number, y: number, rx: number, ry: number, opacity: number, degrees = 0): this {
    const tint = rgb(colour);
    return this.around(x, y, rx, ry, degrees, (at, share) => {
      if (this.piece[at] === this.pieces) this.stain(at, tint, share * opacity);
    });
  }

  /** The glow of a light, over all that is carved so far. */
  haze(colour: number, x: number, y: number, radius: number, opacity: number): this {
    const tint = rgb(colour);
    return this.around(x, y, radius, radius, 0, (at, share) => this.stain(at, tint, share * opacity));
  }

  private stain(at: number, tint: readonly number[], opacity: number): void {
    if (!opacity) return;
    for (let channel = 0; channel < 4; channel++)
      this.coat[at * 4 + channel] = mix(
        this.coat[at * 4 + channel],
        channel < 3 ? tint[channel] : 1,
        opacity,
      );
  }

  /** Visits the pixels of a soft oval, with its strength at each. */
  private around(
    x: number,
    y: number,
    rx: number,
    ry: number,
    degrees: number,
    visit: (at: number, share: number) => void,
  ): this {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const [middle, first, second] = [
      this.place([x, y]),
      this.place([x + cos * rx, y + sin * rx]),
      this.place([x - sin * ry, y + cos * ry]),
    ];
    const axes = [first, second].map((end) =>
      [0, 1].map((axis) => (end[axis] - middle[axis]) / distance(end, middle) ** 2),
    );
    const patch = this.patchOf([middle], Math.max(distance(first, middle), distance(second, middle)) * 2.5);
    return this.each(patch, (at, _, px, py) => {
      const [dx, dy] = [px - middle[0], py - middle[1]];
      const away = (dx * axes[0][0] + dy * axes[0][1]) ** 2 + (dx * axes[1][0] + dy * axes[1][1]) ** 2;
      if (away < 6.2) visit(at, Math.exp(-away));
    });
  }

  private begin(name?: MaterialName): number {
    if (!this.joined) this.pieces++;
    return name ? MATERIAL_NAMES.indexOf(name) + 1 : 0;
  }

  private allows(x: number, y: number): boolean {
    return (x - SIZE / 2) ** 2 + (y - SIZE / 2) ** 2 < (this.radius * PIXELS) ** 2;
  }

  private lay(at: number, height: number, material: number): void {
    this.height[at] = height;
    this.material[at] = material;
    this.piece[at] = this.pieces;
    this.cuts[at] = 0;
    if (this.coat[at * 4 + 3]) this.coat.fill(0, at * 4, at * 4 + 4);
  }

  private patchOf(points: readonly Point[], margin: number): Patch {
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const values = points.map((point) => point[axis]);
      const least = Math.min(Math.max(Math.floor(Math.min(...values) - margin), 0), SIZE - 1);
      return [least, Math.max(Math.min(Math.ceil(Math.max(...values) + margin), SIZE), least + 1)];
    });
    return { left, top, width: right - left, height: bottom - top };
  }

  private each(patch: Patch, visit: (at: number, local: number, x: number, y: number) => void): this {
    for (let y = patch.top, local = 0; y < patch.top + patch.height; y++)
      for (let x = patch.left; x < patch.left + patch.width; x++) visit(y * SIZE + x, local++, x, y);
    return this;
  }

  private coverOf(points: readonly Point[], { left, top, width, height }: Patch): Float32Array {
    const stencil = createCanvas(width, height).getContext('2d');
    for (const [x, y] of points) stencil.lineTo(x - left, y - top);
    stencil.fill();
    const { data } = stencil.getImageData(0, 0, width, height);
    const cover = new Float32Array(width * height);
    for (let at = 0; at < cover.length; at++) cover[at] = data[at * 4 + 3] / 255;
    return cover;
  }

  /** A smooth surface that rests on what is already carved. */
  private bedOf(patch: Patch, stiffness: number): Float32Array {
    const under = new Float32Array(patch.width * patch.height);
    this.each(patch, (at, local) => (under[local] = this.height[at]));
    const reach = stiffness * this.scale * PIXELS;
    const bed = blurred(under, patch.width, reach);
    for (let at = 0; at < bed.length; at++) bed[at] = Math.max(bed[at], under[at]);
    return blurred(bed, patch.width, reach);
  }

  /** Visits the pixels of a stroke, with how far across it each lies (0 to 1) and the taper there. */
  private along(
    curve: Curve,
    width: number,
    taper: (along: number) => number,
    visit: (x: number, y: number, across: number, share: number) => void,
  ): void {
    const count = Math.max(4, Math.ceil((lengthOf(pointsOf(curve, false)) * this.scale) / 3));
    const points = spaced(curve, count).map(this.place);
    const half = (width * this.scale * PIXELS) / 2;
    const patch = this.patchOf(points, half + 1);
    const nearest = new Float32Array(patch.width * patch.height).fill(1);
    const shares = new Float32Array(nearest.length);
    for (let index = 1; index < count; index++) {
      const [[ax, ay], [bx, by]] = [points[index - 1], points[index]];
      const [from, to] = [taper((index - 1) / (count - 1)), taper(index / (count - 1))];
      const [dx, dy] = [bx - ax, by - ay];
      this.each(
        this.patchOf([points[index - 1], points[index]], half * Math.max(from, to)),
        (_, __, x, y) => {
          const t = Math.min(Math.max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1), 0), 1);
          const share = mix(from, to, t);
          const across = Math.sqrt((x - ax - t * dx) ** 2 + (y - ay - t * dy) ** 2) / (half * share);
          const local = (y - patch.top) * patch.width + x - patch.left;
          if (across < nearest[local]) [nearest[local], shares[local]] = [across, share];
        },
      );
    }
    this.each(patch, (_, local, x, y) => nearest[local] < 1 && visit(x, y, nearest[local], shares[local]));
  }
}
