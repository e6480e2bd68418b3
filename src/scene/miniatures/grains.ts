import { NOISE } from '../render/noise.ts';

/** How a surface is worked. Any but `plain` follows a part's own rows and columns. */
export const GRAINS = [
  'plain',
  'forged',
  'wood',
  'wrapped',
  'feather',
  'hair',
  'engraved',
  'scaled',
  'dappled',
  'veined',
  'molten',
  'chipped',
  'broken',
] as const;
export type Grain = (typeof GRAINS)[number];

const is = (grain: Grain): string => `grain == ${GRAINS.indexOf(grain)}`;

/** Splinters are all flat faces, which a light along the outline would flood. */
export const IS_OUTLINED = `(vGrain.z < ${GRAINS.indexOf('chipped') - 0.5})`;

/** `worked(grain, at, uv)`: a factor for the colour, a height in squares, more roughness, and a share that burns. */
export const WORKED = /* glsl */ `
  ${NOISE}
  vec4 worked(int grain, vec3 at, vec2 uv) {
    float age = clouds(16.0 * at);
    if (${is('forged')}) {
      float folds = sin(34.0 * clouds(at * vec3(5.0, 11.0, 1.0)));
      float scratch = smoothstep(0.8, 0.95, noise(vec3(170.0 * (at.y + 0.6 * at.x), 8.0 * at.x, 0.0)));
      return vec4(0.68 + 0.09 * folds + 0.4 * age + 0.4 * scratch, 0.0022 * noise(20.0 * at), 0.05 * folds, 0.0);
    }
    if (${is('wood')}) {
      float fibre = clouds(vec3(5.0 * uv.y, 22.0 * abs(uv.x - 0.5), 0.0));
      return vec4(0.35 + 1.3 * fibre, 0.004 * fibre, 0.3 * (0.5 - fibre), 0.0);
    }
    if (${is('wrapped')}) {
      float strap = sqrt(abs(sin(3.14159 * (7.0 * uv.y + uv.x))));
      return vec4((0.15 + strap) * (0.6 + 0.8 * age), 0.008 * strap, 0.0, 0.0);
    }
    if (${is('feather')}) {
      float across = 2.0 * abs(uv.x - 0.5), barbs = noise(vec3(34.0 * (uv.y - 0.14 * across), 9.0 * at.zx));
      float bars = smoothstep(-0.5, 0.5, sin(19.0 * uv.y + 2.0 * across + 5.0 * age));
      float tone = mix(0.3, 1.05, smoothstep(0.15, 0.8, uv.y)) * (0.62 + 0.22 * bars + 0.3 * barbs);
      return vec4(tone + 0.5 * smoothstep(0.14, 0.03, across) + 0.35 * smoothstep(0.7, 1.0, across), 0.002 * barbs, 0.0, 0.0);
    }
    if (${is('hair')}) {
      float strands = noise(vec3(44.0 * uv.x, 3.0 * uv.y, 9.0 * at.y));
      return vec4(0.45 + 0.9 * strands, 0.005 * strands, 0.0, 0.0);
    }
    if (${is('engraved')}) {
      // Two bands that cross in lozenges, within a border.
      vec2 knot = abs(fract(uv * vec2(4.0, 1.0)) - 0.5);
      float line = min(abs(knot.x + knot.y - 0.44), min(abs(knot.x + knot.y - 0.14), abs(knot.y - 0.47)));
      float cut = smoothstep(0.055, 0.02, line);
      return vec4(0.5 + 0.7 * age, -0.004 * cut, 0.1, cut);
    }
    if (${is('scaled')}) {
      vec2 cell = vec2(26.0 * at.x, 14.0 * uv.x);
      cell.y += 0.5 * floor(cell.x);
      cell = fract(cell) - vec2(1.0, 0.5);
      float scale = smoothstep(1.1, 0.8, length(cell * vec2(1.0, 1.4))) * (0.35 - 0.65 * cell.x);
      return vec4((0.45 + 0.8 * scale) * (0.6 + 0.8 * age), 0.006 * scale, 0.0, 0.0);
    }
    if (${is('broken')}) {
      float grit = noise(6.0 * at + 9.0);
      return vec4(0.5 + grit, 0.01 * grit, 0.0, 0.1 + 1.5 * grit * grit);
    }
    if (${is('dappled')}) {
      float dapple = smoothstep(0.3, 0.7, noise(38.0 * at + 20.0)), muscle = noise(vec3(9.0, 5.0, 5.0) * at + 20.0);
      return vec4(0.8 + 0.12 * dapple + 0.3 * muscle, 0.013 * muscle, 0.0, 0.0);
    }
    if (${is('veined')}) {
      // Skin is thinnest between two fingers, and light comes through it there.
      float thin = 4.0 * uv.x * (1.0 - uv.x) * uv.y, folds = noise(vec3(13.0 * uv.x, 2.0 * uv.y, 3.0 * at.z));
      float vein = smoothstep(0.045, 0.0, abs(clouds(vec3(7.0 * uv.x, 2.5 * uv.y, 2.0 * at.z)) - 0.5));
      return vec4((0.45 + 0.8 * folds) * (1.0 - 0.6 * vein), 0.014 * folds, 0.0, 0.7 * thin * (0.4 + folds) * (1.0 - 0.85 * vein));
    }
    if (${is('molten')}) {
      float crust = smoothstep(0.25, 0.65, clouds(24.0 * at + 20.0));
      return vec4(0.4 + 0.8 * age, 0.01 * crust, 0.0, (1.0 - crust) * (0.5 + age) + 0.14);
    }
    return vec4(0.72 + 0.5 * age, 0.002 * age, 0.2 * (0.5 - age), 0.0);
  }
`;
