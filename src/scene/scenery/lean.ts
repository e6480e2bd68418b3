import { FRAME_HALF, type Point } from './landmarks.ts';

// From overhead the lands would show only their roofs. So there they lean back, like the picture in a pop-up book.

/** The share of its depth that a land keeps, and how far back it leans for each square of height. */
const [DEPTH, SLANT] = [0.25, 0.54];

/** Where a point of a land is drawn under an overhead camera. */
export const leaned = ([x, y, z]: Point): Point => [
  x,
  y,
  Math.sign(z) * (FRAME_HALF + DEPTH * (Math.abs(z) - FRAME_HALF) + SLANT * (y - 0.1)),
];

/** The same for vertex shaders. It sets in between 62° and 72°, above every seat and every close shot. */
export const LEANED = /* glsl */ `
  float leaning() { return smoothstep(0.884, 0.95, viewMatrix[1][2]); }
  vec3 leaned(vec3 point) {
    float beyond = abs(point.z) - ${FRAME_HALF};
    float back = ${DEPTH - 1} * max(beyond, 0.0) + ${SLANT} * max(point.y - 0.1, 0.0);
    return point + vec3(0.0, 0.0, sign(point.z) * back * leaning());
  }
`;
