import { blurred } from './blur.ts';
import type { Piece } from './clay.ts';
import { clouds, noise } from './patterns.ts';
import {
  bell,
  clamp01,
  cross,
  dot,
  frameOf,
  mix,
  norm,
  plus,
  smoothstep,
  times,
  unit,
  type Vec,
} from './space.ts';
import { STUFF_NAMES, STUFFS } from './stuffs.ts';
import { FAR, survey, type Survey } from './survey.ts';

export interface Lighting {
  /** Towards the lamp. */
  readonly key: Vec;
  /** The colour of the light from behind. */
  readonly rim: Vec;
}

/** A lit figure. `colour` is linear, and `finish` holds glow, roughness and metal; both have three numbers a pixel. */
export interface Figure extends Survey {
  readonly colour: Float32Array;
  readonly finish: Float32Array;
}

const PALETTE = STUFF_NAMES.map((name) => STUFFS[name]);
const [LAMP, SKY, BOUNCE, SOAKED] = [
  [1.86, 1.74, 1.54],
  [0.11, 0.11, 0.125],
  [0.14, 0.082, 0.045],
  [0.26, 0.11, 0.03],
];
/** A cool light from the front, for what is painted. */
const FILL = [0.075, 0.08, 0.105];
const [SHADOW_MAP, SHADOW_SPAN] = [384, 1.2];
const TAPS = times(14, (share, index) => [Math.cos(index * 2.4), Math.sin(index * 2.4), 0.07 + 0.93 * share]);
/** Each pixel of a 4 by 4 block turns the taps its own way, and a blur then evens them out. */
const SPINS = times(16, (_, index) => [Math.cos(index * 2.75), Math.sin(index * 2.75)]);

/** How much of the lamp reaches each pixel. A shadow softens as it leaves what casts it. */
function lampOn(pieces: readonly Piece[], { size, depth, normal }: Survey, key: Vec): Float32Array {
  const right = unit(cross([0, 1, 0], key));
  const up = cross(key, right);
  const [x, y, z] = [right, up, key].map((axis) => plus([0, 0, 0], axis, SHADOW_SPAN));
  const map = survey(pieces, [x, y, z, [0, 0, 0]], SHADOW_MAP).depth;
  const zoom = SHADOW_MAP / size / SHADOW_SPAN;
  const lit = depth.map((own, at) => {
    if (own === FAR) return 1;
    const [column, row] = [at % size, Math.floor(at / size)];
    const facing: Vec = [normal[at * 3], normal[at * 3 + 1], normal[at * 3 + 2]];
    const point = plus([(column - size / 2) * zoom, (size / 2 - row) * zoom, own * zoom], facing, 1.3);
    const u = dot(point, right) + SHADOW_MAP / 2,
      v = SHADOW_MAP / 2 - dot(point, up),
      w = dot(point, key);
    const [cos, sin] = SPINS[(column & 3) + (row & 3) * 4];
    const slope = 1 / Math.max(dot(facing, key), 0.35);
    const riseU = -dot(facing, right) * slope,
      riseV = dot(facing, up) * slope;
    let shade = 0;
    for (const [tx, ty, reach] of TAPS) {
      const du = (tx * cos - ty * sin) * reach * 5.5,
        dv = (tx * sin + ty * cos) * reach * 5.5;
      const above = (map[Math.floor(v + dv) * SHADOW_MAP + Math.floor(u + du)] ?? FAR) - w;
      const gap = above - Math.max(du * riseU + dv * riseV, 0) - 0.6;
      // A near caster counts only for the near taps.
      const central = (map[Math.floor(v + dv * 0.2) * SHADOW_MAP + Math.floor(u + du * 0.2)] ?? FAR) - w;
      shade += gap > reach * 50 || central > 1.2 ? (gap > 0 || central < 50 ? 1 : 0) : 0;
    }
    return 1 - shade / TAPS.length;
  });
  return blurred(lit, size, 1);
}

/** How open each pixel is to the room, judged from the depths within `radius` pixels. */
function openness({ size, depth, normal }: Survey, radius: number): Float32Array {
  const open = depth.map((own, at) => {
    if (own === FAR) return 1;
    const column = at % size,
      row = Math.floor(at / size);
    const [cos, sin] = SPINS[(column & 3) + (row & 3) * 4];
    let closed = 0;
    for (const [tx, ty, reach] of TAPS) {
      const du = Math.round((tx * cos - ty * sin) * (1 + reach * radius)),
        dv = Math.round((tx * sin + ty * cos) * (1 + reach * radius));
      const rise = (depth[at + dv * size + du] ?? FAR) - own;
      const distance = norm(du, dv, rise) + 1e-6;
      const over = (du * normal[at * 3] - dv * normal[at * 3 + 1] + rise * normal[at * 3 + 2]) / distance;
      closed += Math.max(over - 0.08, 0) / (1 + (distance / (radius * 3.5)) ** 2);
    }
    return clamp01(1 - (closed / TAPS.length) * 2.1);
  });
  return blurred(open, size, radius > 12 ? 2 : 1);
}

/** Positive on ridges, and negative in creases. */
function curvature({ size, depth, normal }: Survey): Float32Array {
  const turn = (at: number, step: number, axis: number): number =>
    Math.abs(depth[at + step] - depth[at - step]) < 12
      ? normal[(at + step) * 3 + axis] - normal[(at - step) * 3 + axis]
      : 0;
  return blurred(
    depth.map((own, at) => (own === FAR ? 0 : turn(at, 1, 0) + turn(at, -size, 1))),
    size,
    1,
  );
}

/** Photographs the pieces from the front, under one lamp, a cool sky, a warm floor and a light from behind. */
export function photograph(pieces: readonly Piece[], size: number, lighting: Lighting): Figure {
  const seen = survey(pieces, frameOf({}), size);
  const { depth, normal, stuff, tint } = seen;
  const key = unit(lighting.key);
  const glint = unit(plus(key, [0, 0, 1]));
  const behind = unit([-Math.sign(key[0]), 0.25, -0.5]);
  const lamp = lampOn(pieces, seen, key);
  const [crevice, room, bend] = [openness(seen, size / 110), openness(seen, size / 16), curvature(seen)];
  const direct = lamp.map(
    (lit, at) =>
      lit *
      Math.max(normal[at * 3] * key[0] + normal[at * 3 + 1] * key[1] + normal[at * 3 + 2] * key[2], 0) ** 1.5,
  );
  const inland = blurred(Float32Array.from(seen.piece, Math.sign), size, size / 60);
  const soaked = blurred(direct, size, size / 110);
  const [colour, finish] = [new Float32Array(size * size * 3), new Float32Array(size * size * 3)];

  for (let at = 0; at < depth.length; at++) {
    if (depth[at] === FAR) continue;
    const {
      colour: body,
      patina,
      worn,
      rough,
      metal,
      soak,
      glow,
      age,
      weave,
      paint,
      silk,
    } = PALETTE[stuff[at]];
    const x = ((at % size) * 100) / size - 50,
      y = 50 - (Math.floor(at / size) * 100) / size,
      z = (depth[at] * 100) / size;
    const mottle = clouds(x * 0.16, y * 0.1, z * 0.16);
    const pit = noise(x * 1.1, y * 1.1, z * 1.1) * age,
      dent = noise(x * 0.42, y * 0.42, z * 0.42 + 7) * age;
    const facing = unit([
      normal[at * 3] + pit * 0.035 + dent * 0.05 * metal,
      normal[at * 3 + 1] + (pit * 0.03 - dent * 0.06) * metal,
      normal[at * 3 + 2],
    ]);
    const [nx, ny, nz] = facing;
    const dirt = clamp01(
      ((1 - crevice[at]) * 1.15 +
        Math.max(-bend[at], 0) * 1.3 +
        (1 - room[at]) * 0.42 +
        (mottle + 0.25) * age * 0.42) *
        (1 - paint * 0.22),
    );
    const scratch =
      metal * age > 0.5
        ? smoothstep(0.035, 0, Math.abs(noise(x * 0.07 + y * 0.05, y * 0.16, z * 0.1))) *
          smoothstep(0.1, 0.5, dent)
        : 0;
    // Hair shines in a band across its strands.
    const sheen =
      silk * bell((ny - 0.36 + mottle * 0.15 + bend[at] * 0.5) / 0.16) * mix(0.25, 1, lamp[at]) * nz;
    const wear = clamp01(bend[at] * (1.9 + mottle * 2 * age) + scratch * 0.6 + sheen) * room[at];
    // Cloth shows its twill, and ivory its grain.
    const figuring =
      1 +
      weave * (0.13 * Math.sin((x + y + z * 0.6) * 6.4) + 0.16 * pit) +
      paint * 0.2 * pit +
      silk * bend[at] * 0.9 +
      soak * 0.05 * noise(x * 1.2 + z * 0.5 + mottle, y * 0.07, 0);
    const open = room[at] * mix(0.45, 1, crevice[at]);
    // The lamp is aimed at the head, and the shoulders fall away into the dark.
    const pool = 1 - 0.6 * smoothstep(24, 70, norm(x - 10, y - 12));
    const lit = direct[at] * pool * mix(0.62, 1, room[at]);
    const mirrored: Vec = [
      2 * nz * nx + (x - 10) * 0.004,
      2 * nz * ny + y * 0.007 + mottle * 0.1,
      2 * nz * nz - 1,
    ];
    const shine =
      rough < 1
        ? Math.max(dot(facing, glint), 0) ** (5 / rough ** 2) * lamp[at] * pool * (1 - dirt) * (1 - rough)
        : 0;
    // Metal mirrors a soft box round the lamp, a strip of window opposite, and a horizon.
    const softBox =
      smoothstep(0.74 - rough, 0.92, dot(mirrored, key)) *
      mix(0.08, 1, lamp[at]) *
      pool *
      (0.72 + 0.28 * Math.sin(dot(mirrored, key) * 15 + mottle * 2));
    const strip = smoothstep(0.78 - rough * 0.6, 1, mirrored[0] * behind[0] + mirrored[2] * 0.42) * open;
    const horizon = smoothstep(-0.25, 0.05, mirrored[1]) * open;
    const rim =
      rough < 1
        ? smoothstep(0.25, 0.72, dot(facing, behind)) *
          room[at] ** 2 *
          mix(1, 0.12, smoothstep(0.6, 1, inland[at]))
        : 0;
    for (let channel = 0; channel < 3; channel++) {
      const albedo =
        mix(Math.sqrt(mix(body[channel], worn[channel], wear)), Math.sqrt(patina[channel]), dirt) ** 2 *
        tint[at * 3 + channel] *
        figuring;
      const ambient =
        (SKY[channel] * (0.55 + 0.45 * ny) + BOUNCE[channel] * (0.55 - 0.45 * ny) + 0.025 * nz) * open;
      const matt =
        LAMP[channel] * mix(lit, soaked[at] * pool, soak * 0.12 + paint * 0.1) * (1 - paint * 0.17) +
        FILL[channel] * paint ** 3 * nz * mix(0.3, 1.2, room[at]) * pool +
        ambient +
        soak * SOAKED[channel] * Math.max(soaked[at] - direct[at] * 0.8, 0.08) * pool;
      const polished =
        LAMP[channel] * (softBox * 1.15 + lit * 0.2) + SKY[channel] * (strip * 6 + horizon * 1.3) + ambient;
      const reflected =
        albedo * mix(matt, polished, metal) +
        shine * mix(0.6 * clamp01(1 - paint), 0.5 + albedo * 2.2, metal) +
        rim * lighting.rim[channel] * (0.3 + albedo * 0.7);
      const burning =
        mix(patina[channel], mix(body[channel], worn[channel], wear), clamp01(nz * 1.25 - dirt * 0.8)) * 1.15;
      colour[at * 3 + channel] = mix(reflected, burning, glow);
    }
    finish[at * 3] = glow * (1 - dirt * 0.6);
    finish[at * 3 + 1] = mix(rough, 0.9, dirt * 0.6);
    finish[at * 3 + 2] = metal * (1 - dirt * 0.5);
  }
  return { ...seen, colour, finish };
}
