import { ExtrudeGeometry, Shape, ShapeGeometry, type BufferGeometry } from 'three';
import { mergeGeometries, mergeVertices } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { GATE_ARCHES } from '../../src/scene/scenery/landmarks.ts';
import { LAVA, WHITE_HEAT } from './map.ts';
import { ease, mix, rgb, scaled } from './maths.ts';
import { block, lit, painted, post, type Paint } from './sculpting.ts';

const [WIDE, TALL] = [0.23, 0.62];

/** Continues an outline over a pointed arch, from its foot at `-half` to its foot at `half`. */
const over = (outline: Shape, half: number, top: number): Shape =>
  outline
    .lineTo(-half, top * 0.48)
    .quadraticCurveTo(-half, top * 0.8, 0, top)
    .quadraticCurveTo(half, top * 0.8, half, top * 0.48)
    .lineTo(half, 0);

const stone: Paint = (point, normal) =>
  mix(lit(rgb(0x8a7f78), normal), rgb(0x1c1718), 0.7 * ease(0.7, 0, point.y));

/** A fanged arch behind each of the four gates, and the causeway that passes between them. */
export function gates(): BufferGeometry[] {
  const outline = over(over(new Shape().moveTo(-0.31, 0), 0.31, TALL + 0.14).lineTo(WIDE, 0), -WIDE, TALL);
  const arches = GATE_ARCHES.flatMap((place) =>
    [
      mergeVertices(
        painted(
          new ExtrudeGeometry(outline, { depth: 0.07, bevelEnabled: false, curveSegments: 3 }).translate(
            0,
            0,
            -0.04,
          ),
          stone,
        ),
      ),
      ...[-0.3, 0.3].map((x) => painted(post(x, 0, 0, 0.07, 0, 0.85, 4), stone)),
    ].map((part) => part.translate(...place)),
  );
  const flags = [0, 1, 2, 3, 4].map((step) =>
    painted(block(0, 0.02, -5.1 - step * 0.16, 0.26, 0.085 + step * 0.009, 0.135), (point, normal) =>
      lit(scaled(rgb(0x94806a), 0.9 - point.x * 1.4), normal),
    ),
  );
  return [...arches, ...flags];
}

/** The fire that fills the arches while the Ring is in play. */
export const portals = (): BufferGeometry =>
  mergeGeometries(
    GATE_ARCHES.flatMap((place) =>
      [0, Math.PI].map((turn) =>
        painted(new ShapeGeometry(over(new Shape().moveTo(-WIDE, 0), WIDE, TALL), 3).rotateY(turn), (point) =>
          mix(WHITE_HEAT, LAVA, ease(0, TALL * 1.2, point.y)),
        ).translate(...place),
      ),
    ),
  );
