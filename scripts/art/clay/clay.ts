import { pointOf, sampled, type Curve } from './curves.ts';
import { framed, type Field, type Shape } from './shapes.ts';
import {
  frameOf,
  inverse,
  nested,
  placed,
  plus,
  smoothMin,
  unit,
  type Frame,
  type Pose,
  type Vec,
} from './space.ts';
import { linear, type StuffName } from './stuffs.ts';

export const [ADD, CUT, KEEP, EMBOSS, STAIN] = [0, 1, 2, 3, 4];

/** One field of a shape. The fields of one `stroke` are united first, and blended in as a whole. */
export interface Step {
  readonly does: number;
  readonly field: Field;
  readonly stroke: number;
  /** For embossing, the greatest height. */
  readonly blend: number;
  /** What a stain turns to, or the colour by which a wash multiplies. */
  readonly stuff: StuffName | Vec | null;
}

export function applied({ does, blend }: Step, distance: number, value: number): number {
  if (does === ADD) return smoothMin(distance, value, blend);
  if (does === CUT) return -smoothMin(-distance, value, blend);
  if (does === KEEP) return -smoothMin(-distance, -value, blend);
  return does === EMBOSS ? distance - value * blend : distance;
}

export function distanceOf(steps: readonly Step[], x: number, y: number, z: number): number {
  let distance = 1e3;
  for (let at = 0; at < steps.length;) {
    const step = steps[at++];
    if (step.does === STAIN) continue;
    let value = step.field(x, y, z);
    while (at < steps.length && steps[at].stroke === step.stroke)
      value = Math.min(value, steps[at++].field(x, y, z));
    distance = applied(step, distance, value);
  }
  return distance;
}

/** One solid of one stuff, modelled step by step. */
export class Piece {
  readonly steps: Step[] = [];

  constructor(
    readonly stuff: StuffName,
    readonly frame: Frame,
    readonly isProud: boolean,
  ) {}

  private step(does: number, shape: Shape, blend: number, stuff: Step['stuff'] = null): this {
    const stroke = this.steps.length;
    for (const field of shape) this.steps.push({ does, field, stroke, blend, stuff });
    return this;
  }

  add(shape: Shape, blend = 0): this {
    return this.step(ADD, shape, blend);
  }

  cut(shape: Shape, blend = 0): this {
    return this.step(CUT, shape, blend);
  }

  /** Cuts away all that lies outside the shape. */
  keep(shape: Shape, blend = 0): this {
    return this.step(KEEP, shape, blend);
  }

  /** Raises the surface by a pattern that runs from -1 to 1. */
  emboss(pattern: Field, height: number): this {
    return this.step(EMBOSS, [pattern], height);
  }

  /** Turns what lies inside the shape to another stuff. */
  stain(shape: Shape, stuff: StuffName): this {
    return this.step(STAIN, shape, 0, stuff);
  }

  /** Tints what lies inside the shape, fading out over `soft` to either side of its surface. */
  wash(shape: Shape, colour: number, soft: number): this {
    return this.step(
      STAIN,
      [(x, y, z) => shape.reduce((least, field) => Math.min(least, field(x, y, z)), Infinity)],
      soft,
      linear(colour),
    );
  }

  /** The curve, moved to the nearest of the surface so far and then `lift` above it. */
  on(curve: Curve, lift = 0, count = 9): number[][] {
    const distance = (point: Vec): number => distanceOf(this.steps, ...point) - lift;
    return sampled(curve, count).map((knot) => {
      let point = pointOf(knot);
      for (let pass = 0; pass < 6; pass++) {
        const slope = (way: Vec): number =>
          distance(plus(point, way, 0.3)) - distance(plus(point, way, -0.3));
        point = plus(point, unit([slope([1, 0, 0]), slope([0, 1, 0]), slope([0, 0, 1])]), -distance(point));
      }
      return [...point, knot[3]];
    });
  }
}

/** A frame in which to model. The outermost is 100 across, with its origin in the middle of the niche. */
export class Clay {
  constructor(
    readonly pieces: Piece[] = [],
    private readonly frame: Frame = frameOf({}),
    private readonly isProud = false,
  ) {}

  posed(pose: Pose): Clay {
    return new Clay(this.pieces, nested(this.frame, frameOf(pose)), this.isProud);
  }

  /** What is modelled here may stand out over the niche's moulding. */
  get proud(): Clay {
    return new Clay(this.pieces, this.frame, true);
  }

  /** The same frame, with right and left exchanged when `side` is -1. */
  sided(side: number): Clay {
    return this.posed({ stretch: [side, 1, 1] });
  }

  /** Where a point of another frame lies in this one. */
  find(other: Clay, point: Vec): Vec {
    return placed(inverse(this.frame), placed(other.frame, point));
  }

  /** A shape of another frame, as it lies in this one. */
  borrow(other: Clay, shape: Shape): Shape {
    return framed(shape, nested(inverse(this.frame), other.frame));
  }

  piece(stuff: StuffName): Piece {
    const piece = new Piece(stuff, this.frame, this.isProud);
    this.pieces.push(piece);
    return piece;
  }
}
