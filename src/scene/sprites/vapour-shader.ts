import { BURNING, LUMPS, NOISE } from '../render/noise.ts';
import { TO_OUTPUT } from '../render/output.ts';
import { SHATTER } from '../render/shatter.ts';
import { LAID_ON } from './layer.ts';
import { VAPOURS, type Vapour } from './vapour.ts';

/** How many tiles' ranks a vapour keeps clear of. */
export const RANKS = 6;

const is = (kind: Vapour['kind']): string => `kind == ${VAPOURS.indexOf(kind)}`;

const VARYINGS = /* glsl */ `
  flat varying vec4 vLook; // Its kind, age, seed and heat.
  flat varying vec4 vTint;
  flat varying vec4 vLamp; // The moving light that falls on it, then the angle on the screen that it comes from.
  varying vec2 vCorner;
  varying vec3 vPoint;
`;

export const VAPOUR_VERTEX = /* glsl */ `
  attribute vec4 look, tint, lamp;
  ${VARYINGS}
  void main() {
    vLook = look;
    vTint = tint;
    vLamp = lamp;
    vCorner = 2.0 * position.xy;
    vPoint = (instanceMatrix * vec4(position, 1.0)).xyz;
    gl_Position = projectionMatrix * viewMatrix * vec4(vPoint, 1.0);
  }
`;

export const VAPOUR_FRAGMENT = /* glsl */ `
  uniform vec3 ranks[${RANKS}];
  ${VARYINGS}
  ${TO_OUTPUT}
  ${NOISE}
  ${LUMPS}
  ${BURNING}
  ${SHATTER}
  const vec3 FIRE = vec3(1.0, 0.46, 0.13);

  /** Light covers a little of what is behind it, or it would be lost against ivory. */
  vec4 light(vec3 colour, float heat, float cover) {
    vec3 shed = burning(colour, heat);
    return vec4(shed, cover * max(shed.r, shed.b) * min(1.5 * heat, 1.0));
  }

  float clearOfRanks() {
    vec3 sight = normalize(vPoint - cameraPosition);
    float nearest = 1.0;
    for (int rank = 0; rank < ${RANKS}; rank++) nearest = min(nearest, length(cross(ranks[rank] - cameraPosition, sight)));
    return mix(0.12, 1.0, smoothstep(0.1, 0.32, nearest));
  }

  void main() {
    int kind = int(vLook.x + 0.5);
    float age = vLook.y, seed = 19.0 * vLook.z, heat = vLook.w, radius = length(vCorner), within = 1.0 - radius;
    if (within < 0.0) discard;
    vec2 outwards = vCorner / (radius + 1e-4);

    // All kinds share two samples of noise, since a software renderer runs every branch.
    vec3 place = vec3(2.3 * vCorner + seed, seed + 1.3 * age);
    if (${is('flame')}) place = vec3(3.4 * vCorner.x + seed, 2.6 * vCorner.y - 4.5 * age, seed + age);
    if (${is('flare')}) place = vec3(5.0 * outwards + seed, 0.5 * radius - age);
    if (${is('halo')}) place = vec3(outwards * (1.2 + radius) + seed, 2.2 * radius - 4.0 * age);
    if (${is('shock')}) place = vec3(outwards * (6.0 + 1.5 * radius) + seed, 3.0 * radius - 2.0 * age);
    if (${is('crater')}) place = vec3(7.0 * vCorner, seed);
    float swell = clouds(place + 20.0), beside = clouds(place + vec3(19.87, 20.2, 20.0));
    float relief = swell - beside;

    vec4 colour;
    if (${is('billow')}) {
      vec3 lump = vec3(2.0 * relief, -3.0 * relief, 0.2);
      #ifdef FINE
        vec2 warped = vCorner * (2.3 - 0.7 * age) + seed + 1.5 * vec2(swell, beside);
        lump = 0.4 * lump + 0.62 * lumps(warped) + 0.33 * lumps(2.7 * warped);
      #endif
      float thick = 1.15 - radius * radius + 1.3 * (swell - 0.6) - 1.1 * lump.z - 0.4 * age;
      float body = smoothstep(0.0, 0.45 + 0.7 * age, thick) * smoothstep(0.0, 0.25, within);
      vec2 slope = 0.6 * vCorner + 1.1 * lump.xy;
      float above = clamp(0.42 + 0.6 * dot(slope, vec2(-0.5, 0.85)) + 1.6 * relief, 0.0, 1.0);
      float towards = clamp(0.3 + 0.8 * dot(slope, vec2(cos(vLamp.w), sin(vLamp.w))), 0.0, 1.0);
      vec3 lit = mix(vec3(0.2, 0.2, 0.24), vec3(0.92, 0.86, 0.76), above) + 0.9 * vLamp.rgb * towards;
      // Fire shows in the creases, under a skin of soot.
      float ablaze = heat * max(thick, 0.0) * pow(max(0.6 * lump.z + 0.42 - 0.4 * slope.y - 3.4 * relief + 0.07 * heat, 0.0), 3.0);
      colour = vec4(vTint.rgb * lit * exp(-ablaze) + burning(FIRE, ablaze), 1.0) * body;
    } else if (${is('flame')}) {
      float up = 0.5 + 0.5 * vCorner.y;
      float thick = 1.0 - length(vec2((vCorner.x + 1.3 * up * (beside - 0.5)) * (1.1 + 1.2 * up), vCorner.y + 0.25));
      thick = (thick + 2.3 * (swell - 0.57) * (0.5 + up) - 0.45 * age) * smoothstep(0.0, 0.25, within);
      colour = light(vTint.rgb, heat * smoothstep(0.0, 0.16, thick) * (0.1 + thick * thick * 1.8), 0.65);
    } else if (${is('flare')}) {
      float ray = pow(smoothstep(0.3, 0.85, swell), 2.0), reach = max(1.0 - radius / (0.3 + 0.7 * ray), 0.0);
      float core = 0.014 / (radius * radius + 0.008);
      colour = light(vTint.rgb, heat * within * (core + 0.1 * within + reach * reach * (0.15 + ray)), 0.5);
    } else if (${is('halo')}) {
      colour = light(vTint.rgb, heat * within * within * (0.03 / (radius * radius + 0.03) + 1.1 * swell * swell), 0.3);
    } else if (${is('spark')}) {
      float head = 0.65 + 0.5 * vCorner.y;
      colour = light(vTint.rgb, heat * within * (exp(-18.0 * vCorner.x * vCorner.x - 3.0 * radius * radius) * head + 0.06 * within), 0.5);
    } else if (${is('shock')}) {
      float front = 0.83 + 0.11 * (swell - 0.5) - radius, streaks = smoothstep(0.25, 0.75, beside);
      float wave = smoothstep(-0.09, 0.03, front) * exp(-7.0 * max(front, 0.0)) * smoothstep(0.0, 0.1, within);
      colour = vec4(vec3(0.4, 0.35, 0.28) * (0.7 + 3.0 * relief), 1.0) * 0.4 * wave * streaks;
      colour += light(vTint.rgb, heat * (0.3 * wave * streaks + exp(-45.0 * abs(front)) * (0.2 + 1.2 * streaks * streaks)), 0.25);
    } else {
      vec2 spun = mat2(cos(seed), sin(seed), -sin(seed), cos(seed)) * vCorner;
      vec4 shard = shardAt(1.15 * spun + 0.13 * (swell - 0.5) + vec2(0.3, -0.3) * relief);
      float open = smoothstep(0.0, 0.7, min(14.0 * age, 1.0) * (0.6 + 0.4 * shard.w) - radius);
      float gap = 0.034 * open * (0.4 + swell), crack = smoothstep(gap + 0.006, 0.5 * gap, shard.z) * min(9.0 * open, 1.0);
      float soot = smoothstep(0.1, 0.8, within + 0.7 * (swell - 0.5)) * (0.7 + 0.25 * fract(31.0 * shard.x));
      colour = vec4(0.02, 0.012, 0.01, 1.0) * max(soot, crack);
      colour.rgb += burning(vTint.rgb, heat * open * (crack * smoothstep(1.3 * gap + 0.004, 0.0, shard.z) * (0.1 + 2.2 * beside * beside) + 0.1 * exp(-26.0 * shard.z)));
    }
    if (kind < ${VAPOURS.indexOf('shock')}) colour *= clearOfRanks() * smoothstep(-0.02, ${is('spark')} ? 0.0 : 0.16, vPoint.y);
    colour *= vTint.a;
    ${LAID_ON}
    gl_FragColor = colour;
  }
`;
