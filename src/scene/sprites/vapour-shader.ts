import { BURNING, LUMPS, NOISE } from '../render/noise.ts';
import { TO_OUTPUT } from '../render/output.ts';
import { SHATTER } from '../render/shatter.ts';
import { RANKS } from '../tiles/ranks.ts';
import { LAID_ON } from './layer.ts';
import { VAPOURS, type Vapour } from './vapour.ts';

const is = (kind: Vapour['kind']): string => `kind == ${VAPOURS.indexOf(kind)}`;

const VARYINGS = /* glsl */ `
  flat varying vec4 vLook; // Its kind, age, seed and heat.
  flat varying vec4 vTint;
  flat varying vec3 vLamp; // The moving light that falls on it.
  flat varying vec2 vToLamp;
  varying vec2 vCorner;
  varying vec3 vSight; // The slopes of the line of sight, then the height above the board.
`;

export const VAPOUR_VERTEX = /* glsl */ `
  attribute vec4 look, tint, lamp;
  ${VARYINGS}
  void main() {
    vLook = look;
    vTint = tint;
    vLamp = lamp.rgb;
    vToLamp = vec2(cos(lamp.w), sin(lamp.w));
    vCorner = 2.0 * position.xy;
    vec4 point = instanceMatrix * vec4(position, 1.0), seen = viewMatrix * point;
    vSight = vec3(seen.xy / seen.z, point.y);
    gl_Position = projectionMatrix * seen;
  }
`;

/** A software renderer runs every branch. So all kinds share their noise and their fire, and `low` has less of both. */
export const VAPOUR_FRAGMENT = /* glsl */ `
  uniform vec3 ranks[${RANKS}]; // The slopes of the line of sight to each, and its distance.
  ${VARYINGS}
  ${TO_OUTPUT}
  ${NOISE}
  ${LUMPS}
  ${BURNING}
  ${SHATTER}

  float clearOfRanks() {
    float nearest = 1.0;
    for (int rank = 0; rank < ${RANKS}; rank++) {
      vec2 apart = (ranks[rank].xy - vSight.xy) * ranks[rank].z;
      nearest = min(nearest, dot(apart, apart));
    }
    return mix(0.12, 1.0, smoothstep(0.1, 0.32, sqrt(nearest)));
  }

  float squared(float value) { return value * value; }

  void main() {
    int kind = int(vLook.x + 0.5);
    float age = vLook.y, seed = 19.0 * vLook.z, radius = length(vCorner), within = max(1.0 - radius, 0.0);
    vec2 outwards = vCorner / (radius + 1e-4);

    vec3 place = vec3(2.3 * vCorner, seed + 1.3 * age);
    if (${is('flame')}) place = vec3(3.4 * vCorner.x, 2.6 * vCorner.y - 4.5 * age, seed + age);
    if (${is('flare')}) place = vec3(5.0 * outwards, 0.5 * radius - age);
    if (${is('halo')}) place = vec3(outwards * (1.2 + radius), 2.2 * radius - 4.0 * age);
    if (${is('shock')}) place = vec3(outwards * (6.0 + 1.5 * radius), 3.0 * radius - 2.0 * age);
    if (${is('crater')}) place = vec3(7.0 * vCorner, seed);
    place += vec3(seed, seed, 0.0) + 20.0;
    #ifdef FINE
      float swell = clouds(place), beside = clouds(place + vec3(-0.13, 0.2, 0.0));
    #else
      float swell = 0.15 + 0.7 * noise(1.4 * place), beside = mix(swell, 0.5, 0.2);
    #endif
    float relief = swell - beside;

    // Premultiplied paint, and a fire over it. That covers a little too, or it would be lost against ivory.
    vec4 colour = vec4(0.0);
    vec3 fire = vTint.rgb;
    float heat, cover = 0.5, body = 1.0;
    if (${is('billow')}) {
      vec3 lump = vec3(2.0 * relief, -3.0 * relief, 0.2);
      #ifdef FINE
        vec2 warped = vCorner * (2.3 - 0.7 * age) + seed + 1.5 * vec2(swell, beside);
        lump = 0.4 * lump + 0.62 * lumps(warped) + 0.33 * lumps(2.7 * warped);
      #endif
      float thick = 1.15 - radius * radius + 1.3 * (swell - 0.6) - 1.1 * lump.z - 0.4 * age;
      vec2 slope = 0.6 * vCorner + 1.1 * lump.xy;
      float above = clamp(0.42 + 0.6 * dot(slope, vec2(-0.5, 0.85)) + 1.6 * relief, 0.0, 1.0);
      float towards = clamp(0.3 + 0.8 * dot(slope, vToLamp), 0.0, 1.0);
      vec3 lit = mix(vec3(0.2, 0.2, 0.24), vec3(0.92, 0.86, 0.76), above) + 0.9 * vLamp * towards;
      // Fire shows in the creases, under a skin of soot.
      float bare = max(0.6 * lump.z + 0.42 - 0.4 * slope.y - 3.4 * relief + 0.07 * vLook.w, 0.0);
      heat = max(thick, 0.0) * bare * bare * bare;
      colour = vec4(vTint.rgb * lit / (1.0 + 2.0 * heat * vLook.w), 1.0);
      fire = vec3(1.0, 0.46, 0.13);
      cover = 0.0;
      body = smoothstep(0.0, 0.45 + 0.7 * age, thick) * smoothstep(0.0, 0.25, within);
    } else if (${is('flame')}) {
      float up = 0.5 + 0.5 * vCorner.y;
      float thick = 1.0 - length(vec2((vCorner.x + 1.3 * up * (beside - 0.5)) * (1.1 + 1.2 * up), vCorner.y + 0.25));
      thick = (thick + 2.3 * (swell - 0.57) * (0.5 + up) - 0.45 * age) * min(4.0 * within, 1.0);
      heat = clamp(6.0 * thick, 0.0, 1.0) * (0.1 + 1.8 * thick * thick);
      cover = 0.65;
    } else if (${is('flare')}) {
      float ray = squared(smoothstep(0.3, 0.85, swell)), reach = max(1.0 - radius / (0.3 + 0.7 * ray), 0.0);
      heat = within * (0.014 / (radius * radius + 0.008) + 0.1 * within + reach * reach * (0.15 + ray));
    } else if (${is('halo')}) {
      heat = within * within * (0.03 / (radius * radius + 0.03) + 1.1 * swell * swell);
      cover = 0.3;
    } else if (${is('spark')}) {
      float core = max(1.0 - 4.5 * vCorner.x * vCorner.x - 0.75 * radius * radius, 0.0);
      heat = within * (core * core * core * (0.65 + 0.5 * vCorner.y) + 0.06 * within);
    } else if (${is('shock')}) {
      float front = 0.83 + 0.11 * (swell - 0.5) - radius, streaks = smoothstep(0.25, 0.75, beside);
      float wave = streaks * smoothstep(-0.09, 0.03, front) * squared(clamp(1.0 - 2.6 * front, 0.0, 1.0)) * min(10.0 * within, 1.0);
      colour = vec4(vec3(0.4, 0.35, 0.28) * (0.7 + 3.0 * relief), 1.0) * 0.4 * wave;
      heat = 0.3 * wave + squared(max(1.0 - 15.0 * abs(front), 0.0)) * (0.2 + 1.2 * streaks * streaks);
      cover = 0.25;
    } else {
      #ifdef FINE
        vec2 spun = mat2(cos(seed), sin(seed), -sin(seed), cos(seed)) * vCorner;
        vec4 shard = shardAt(1.15 * spun + 0.13 * (swell - 0.5) + vec2(0.3, -0.3) * relief);
      #else
        vec4 shard = vec4(0.0, 0.0, 0.3 * abs(swell - 0.5), 0.3);
      #endif
      float open = smoothstep(0.0, 0.7, min(14.0 * age, 1.0) * (0.6 + 0.4 * shard.w) - radius);
      float gap = 0.034 * open * (0.4 + swell), crack = smoothstep(gap + 0.006, 0.5 * gap, shard.z) * min(9.0 * open, 1.0);
      float soot = smoothstep(0.1, 0.8, within + 0.7 * (swell - 0.5)) * (0.7 + 0.25 * fract(31.0 * shard.x)) * min(8.0 * within, 1.0);
      colour = vec4(0.02, 0.012, 0.01, 1.0) * max(soot, crack);
      heat = open * (crack * crack * (0.1 + 2.0 * beside * beside) + 0.1 * squared(max(1.0 - 10.0 * shard.z, 0.0)));
      cover = 0.0;
    }
    heat *= vLook.w;
    vec3 shed = burning(fire, heat);
    colour += vec4(shed, cover * max(shed.r, shed.b) * min(1.5 * heat, 1.0));
    if (kind < ${VAPOURS.indexOf('shock')}) body *= clearOfRanks() * smoothstep(-0.02, ${is('spark')} ? 0.0 : 0.16, vSight.z);
    colour *= body * vTint.a;
    ${LAID_ON}
    gl_FragColor = colour;
  }
`;
