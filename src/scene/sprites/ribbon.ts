import { Color, DoubleSide, ShaderMaterial, Vector3, type Camera } from 'three';
import { displayColour, followOutput, TO_OUTPUT } from '../render/output.ts';
import { Triangles } from '../render/triangles.ts';
import type { Point } from '../scenery/landmarks.ts';
import { LAID_ON } from './layer.ts';

/** `streak` has a white core, `veil` is a sheet of rays, and `scar` is a burnt cut that glows within. */
const GRAINS = ['streak', 'veil', 'scar'] as const;

export interface Knot {
  readonly at: Point;
  readonly width: number;
  readonly alpha: number;
}

/** A band of light through some points. Whatever is nearer hides it. */
export interface Ribbon {
  readonly grain: (typeof GRAINS)[number];
  readonly knots: readonly Knot[];
  readonly colour: number;
  /** The normal of the plane that it lies in. Without one it turns to the camera. */
  readonly normal?: Point;
  /** Of a scar: from 1, white hot, to 0, cold. */
  readonly heat?: number;
}

const VERTEX = /* glsl */ `
  attribute vec4 weave; // Across from -1 to 1, along in squares, the grain and the heat.
  attribute vec4 tint;
  varying vec4 vWeave, vTint;
  void main() {
    vWeave = weave;
    vTint = tint;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec4 vWeave, vTint;
  ${TO_OUTPUT}
  void main() {
    float across = vWeave.x, along = vWeave.y, within = max(1.0 - abs(across), 0.0);
    vec4 colour;
    // Each covers a little of what is behind it, since light alone would be lost against ivory.
    if (vWeave.z < 0.5) {
      colour = vec4(vTint.rgb * 1.2, 0.7) * within * within + vec4(0.6, 0.6, 0.55, 0.2) * smoothstep(0.65, 0.95, within);
    } else if (vWeave.z < 1.5) {
      float rays = 0.7 + 0.18 * sin(13.0 * across + 1.0) + 0.12 * sin(29.0 * across + along);
      colour = vec4(vTint.rgb, 0.5) * rays * smoothstep(0.0, 0.55, within);
    } else {
      float depth = within - 0.05 * abs(sin(9.0 * along + 2.0 * across) + 0.6 * sin(23.0 * along));
      float heat = vWeave.w * smoothstep(0.25, 0.95, depth);
      vec3 fire = vTint.rgb * min(2.4 * heat, 1.15) + vec3(0.3, 0.6, 0.6) * smoothstep(0.5, 1.0, heat);
      colour = vec4(vec3(0.05, 0.02, 0.01) + fire, 0.92) * smoothstep(0.0, 0.4, depth);
    }
    colour *= clamp(vTint.a, 0.0, 1.0);
    ${LAID_ON}
    gl_FragColor = colour;
  }
`;

/** The two triangles between a knot and the next: which of the two, and which edge. */
const CORNERS = [
  [0, -1],
  [0, 1],
  [1, -1],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

const vector = new Vector3();
const colour = new Color();

/** Ribbons in one draw call. */
export class Ribbons extends Triangles {
  constructor(fine: boolean) {
    const material = new ShaderMaterial({
      name: 'ribbon',
      defines: fine ? { FINE: 1 } : {},
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      side: DoubleSide,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
    });
    super(material, { position: 3, weave: 4, tint: 4 }, 6000);
    followOutput(this.mesh, material);
    this.mesh.renderOrder = 10;
  }

  draw({ grain, knots, colour: hex, normal, heat = 1 }: Ribbon, camera: Camera): void {
    let offset = this.claim(CORNERS.length * (knots.length - 1));
    if (offset === null) return;
    const { r, g, b } = displayColour(hex, colour);
    const points = knots.map(({ at }) => new Vector3(...at));
    let along = 0;
    const ribs = points.map((point, index) => {
      const [before, after] = [points[index - 1] ?? point, points[index + 1] ?? point];
      const outwards = normal ? vector.set(...normal) : vector.subVectors(camera.position, point);
      const half = after
        .clone()
        .sub(before)
        .cross(outwards)
        .setLength(knots[index].width / 2);
      return { half, along: (along += point.distanceTo(before)) };
    });
    for (let index = 0; index < knots.length - 1; index++)
      for (const [step, edge] of CORNERS) {
        const at = index + step;
        vector.copy(points[at]).addScaledVector(ribs[at].half, edge).toArray(this.values, offset);
        this.values.set(
          [edge, ribs[at].along, GRAINS.indexOf(grain), heat, r, g, b, knots[at].alpha],
          offset + 3,
        );
        offset += this.stride;
      }
  }
}
