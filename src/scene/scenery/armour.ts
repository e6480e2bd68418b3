import { DoubleSide, type Material } from 'three';
import type { Quality } from '../props.ts';
import { surfaceMaterial } from '../render/surface.ts';
import { COATED } from './glsl.ts';

const SHARED = /* glsl */ `
  varying vec3 vRest;
  varying float vGrazing;

  float mottle(vec3 point) {
    vec3 cell = floor(point), share = smoothstep(0.0, 1.0, point - cell);
    vec4 corners = dot(cell, vec3(1.0, 57.0, 113.0)) + vec4(0.0, 57.0, 113.0, 170.0);
    corners = mix(fract(sin(corners) * 437.585), fract(sin(corners + 1.0) * 437.585), share.x);
    corners.xy = mix(corners.xz, corners.yw, share.y);
    return mix(corners.x, corners.y, share.z) - 0.5;
  }

  /** What steel mirrors from so near: the lit map below, a dark line of wall, the chandelier, the window and the fires. */
  vec3 surroundings(vec3 ray) {
    return vec3(0.34, 0.27, 0.17) * smoothstep(-0.1, -0.7, ray.y)
      + vec3(0.2, 0.21, 0.25) * smoothstep(0.1, 0.5, ray.y)
      + vec3(0.42, 0.4, 0.36) * smoothstep(0.2, 0.02, abs(ray.y - 0.68))
      + vec3(0.5, 0.46, 0.38) * smoothstep(0.62, 0.9, dot(ray, vec3(-0.5, 0.66, 0.56)))
      + vec3(0.2, 0.32, 0.52) * smoothstep(0.6, 0.92, dot(ray, vec3(0.9, 0.36, 0.1)))
      + vec3(0.55, 0.16, 0.0) * smoothstep(0.55, 0.95, dot(ray, vec3(0.0, 0.5, -0.86)));
  }
`;

const WORN = /* glsl */ `
  rough = vFinish.x;
  metal = 0.92 * vFinish.z;
  vec3 ray = vMirrored;
  #ifdef LIT_BY_PIXEL
    float dents = mottle(vRest * 9.0), grain = mottle(vRest * 70.0), stains = mottle(vRest * 23.0 + dents);
    float scratches = smoothstep(0.3, 0.45, mottle(vRest * mat3(60.0, 5.0, 3.0, 40.0, -4.0, 6.0, 45.0, 3.0, -5.0) + 4.0 * dents));
    paint.rgb *= 1.0 + mix(0.3 * grain + 0.25 * stains, 0.1 * grain + 0.16 * stains + 0.14 * dents - 0.2 * scratches, metal);
    rough += 0.14 * stains + 0.12 * grain;
    ray += 0.12 * vec3(dents, stains * 0.4 - dents, grain * 0.3);
    facing = normalize(facing + mix(0.16 * vec3(grain, stains, -grain), 0.05 * vec3(dents, stains, -dents), metal));
    // Velvet has no highlight, only a sheen where it turns away.
    float velvet = smoothstep(0.9, 1.0, vFinish.x);
    shine = 0.7 - 0.7 * velvet;
    open = 1.0 - 0.6 * velvet;
    glow += paint.rgb * velvet * 1.3 * vGrazing * vGrazing;
  #endif
  if (vFinish.y > 0.5) {
    // Mail: rows of rings, each leaning the other way from the last.
    vec2 knit = vec2(atan(vRest.x, vRest.y) * 7.0, vRest.z * 15.0);
    float lean = mod(floor(knit.y), 2.0) * 2.0 - 1.0;
    vec2 ring = fract(knit + vec2(0.25 * lean, 0.0)) - 0.5;
    paint.rgb *= 0.12 + smoothstep(0.24, 0.05, abs(length(ring * vec2(1.0, 0.85)) - 0.38)) * (0.75 + 1.1 * lean * ring.x);
    ray.xy += 1.2 * ring;
  }
  glow += paint.rgb * metal * surroundings(normalize(ray)) * 0.85;
  #ifndef LIT_BY_PIXEL
    paint.rgb *= 0.72 - 0.52 * metal;
  #endif
`;

/** Steel, mail, leather and velvet, told apart by the model's `finish`. Their wear needs no picture. */
export const armourMaterial = (quality: Quality): Material =>
  surfaceMaterial(quality, {
    vertexColors: true,
    side: DoubleSide,
    shader: {
      shared: COATED.shared + SHARED,
      attributes: COATED.attributes,
      vertex: /* glsl */ `
        ${COATED.vertex}
        vRest = position;
        vGrazing = 1.0 - abs(normalize(normalMatrix * objectNormal).z);
      `,
      fragment: WORN,
    },
  });
