import { Color, DoubleSide, ShaderMaterial, Vector3, type Camera } from 'three';
import { BURNING, NOISE } from '../render/noise.ts';
import { displayColour, followOutput, TO_OUTPUT } from '../render/output.ts';
import { Triangles } from '../render/triangles.ts';
import type { Point } from '../scenery/landmarks.ts';
import { LAID_ON } from './layer.ts';

/**
 * `streak` has a white core, `veil` is a shaft of dusty light, `sweep` is keen on one edge and frays towards the
 * other, `curtain` stands upright on its points, and `scar` is a burnt cut that glows within.
 */
const GRAINS = ['streak', 'veil', 'sweep', 'curtain', 'scar'] as const;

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
  /** Of the others: how far, in squares, the wisps have flowed along it. */
  readonly flow?: number;
}

const VERTEX = /* glsl */ `
  attribute vec4 weave; // Across from -1 to 1, along in squares, the grain, and the heat or the flow.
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
  ${NOISE}
  ${BURNING}
  void main() {
    float across = vWeave.x, along = vWeave.y, within = max(1.0 - abs(across), 0.0), flowed = along - vWeave.w;
    vec4 colour;
    // Each covers a little of what is behind it, since light alone would be lost against ivory.
    if (vWeave.z < 0.5) {
      float wisps = clouds(vec3(2.2 * flowed, 3.0 * across + 9.0, 0.0));
      float strand = exp(-14.0 * abs(across + 1.4 * (wisps - 0.5)));
      float heat = within * (1.6 * within * wisps * wisps + 2.0 * strand) + 3.0 * pow(within, 14.0);
      colour = vec4(burning(vTint.rgb, heat * vTint.a), 0.3 * min(heat, 1.0));
    } else if (vWeave.z < 1.5) {
      float rays = noise(vec3(7.0 * across, 0.25 * flowed, 0.0)) + 0.6 * noise(vec3(19.0 * across, 0.4 * flowed, 4.0));
      float haze = 0.55 + 0.9 * clouds(vec3(2.0 * across, 1.3 * flowed, 9.0));
      float heat = (0.1 + 0.55 * rays * rays) * haze * (within * within + 1.5 * pow(within, 6.0));
      colour = vec4(burning(vTint.rgb, 1.4 * heat), 0.3 * min(heat, 1.0));
    } else if (vWeave.z < 2.5) {
      float outer = 0.5 + 0.5 * across, fibres = clouds(vec3(8.0 * across + 9.0, 1.1 * flowed, 2.0));
      float fresh = min(vTint.a, 1.3), edge = 0.84 - outer;
      float body = smoothstep(0.0, 0.8, outer + 1.5 * fibres - 1.6 + 0.45 * fresh) * smoothstep(-0.06, 0.02, edge);
      float heat = (2.4 * body * body + 3.5 * fresh * exp(-38.0 * abs(edge)) + 0.35 * outer) * fresh;
      colour = vec4(burning(vTint.rgb, heat), 0.5 * body) * smoothstep(1.0, 0.86, outer) * smoothstep(0.0, 0.3, outer);
    } else if (vWeave.z < 3.5) {
      float up = 0.5 + 0.5 * across, rays = clouds(vec3(6.0 * along, 1.2 * up - 2.5 * vWeave.w + 9.0, 1.5 * vWeave.w));
      float heat = pow(max(1.0 - up / (0.1 + 1.3 * rays * rays), 0.0), 2.0) * (0.3 + 1.2 * rays);
      heat *= smoothstep(0.0, 0.14, up) * smoothstep(1.0, 0.7, up);
      colour = vec4(burning(vTint.rgb, heat), 0.25 * heat);
    } else {
      float depth = within - 0.34 * clouds(vec3(9.0 * along, 2.5 * across, 0.0)) + 0.1;
      float heat = 5.0 * vWeave.w * vWeave.w * smoothstep(0.35, 1.0, depth) * depth;
      colour = vec4(vec3(0.04, 0.02, 0.01) + burning(vTint.rgb, heat), 0.92) * smoothstep(0.15, 0.45, depth);
      colour.rgb += burning(vTint.rgb, 0.5 * vWeave.w * within * within);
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

  draw({ grain, knots, colour: hex, normal, heat, flow = 0 }: Ribbon, camera: Camera): void {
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
      if (grain === 'curtain') half.set(0, knots[index].width / 2, 0);
      return { half, along: (along += point.distanceTo(before)) };
    });
    for (let index = 0; index < knots.length - 1; index++)
      for (const [step, edge] of CORNERS) {
        const at = index + step;
        const out = grain === 'curtain' ? edge + 1 : edge;
        vector.copy(points[at]).addScaledVector(ribs[at].half, out).toArray(this.values, offset);
        this.values.set(
          [edge, ribs[at].along, GRAINS.indexOf(grain), heat ?? flow, r, g, b, knots[at].alpha],
          offset + 3,
        );
        offset += this.stride;
      }
  }
}
