import { BufferAttribute, BufferGeometry, DoubleSide, ShaderMaterial } from 'three';
import { seededRandom } from '../../engine/index.ts';
import { WAVE_REACH } from '../motion/mordor.ts';
import { LUMPS } from '../render/noise.ts';
import type { Uniforms } from './furniture.ts';
import { COMMON, IS_LINEAR } from './glsl.ts';
import {
  BEACONS,
  BRAZIERS,
  CANDLES,
  DARK_TOWER,
  DOOM_MOUTH,
  EYE,
  FRAME_HALF,
  TABLE_Y,
  type Candle,
  type Point,
} from './landmarks.ts';
import { LEANED } from './lean.ts';

/** In the order in which they are drawn. */
// prettier-ignore
const KINDS = [
  'PALL', 'SMOKE', 'CLOUD', 'GLOW', 'BLAZE', 'DUST', 'HALO', 'WICK', 'COALS', 'BRAZIER', 'BEACON', 'FRONT', 'GLARE', 'BEAM', 'EYE', 'SPARK', 'BOMB',
] as const;

/** How many billows the eruption's column has, at `low` and above it. */
const CLOUDS = [14, 64] as const;

/** Where streams of lava end, and sparks rise. */
const VENTS: readonly Point[] = [
  [-4, 0.5, -7.9],
  [-1.8, 0.9, -7.7],
  [1.5, 0.4, -7.1],
  [3.3, 0.1, -7.2],
];

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** Smoke, embers, flames, the Eye and its beam: quads that face the camera, all moved by the shader in one draw. */
export function firesGeometry(fine: boolean): BufferGeometry {
  const wickOf = ({ x, z, height }: Candle): Point => [x, TABLE_Y + height + 0.15, z];
  const many = (source: Point, plain: number, rich: number): Point[] =>
    Array<Point>(fine ? rich : plain).fill(source);
  const sources: Record<(typeof KINDS)[number], Point[]> = {
    PALL: many([0, 2, -11.6], 1, 5),
    SMOKE: many(DOOM_MOUTH, 3, 20),
    CLOUD: many(DOOM_MOUTH, ...CLOUDS),
    GLOW: [DOOM_MOUTH],
    BLAZE: many(DOOM_MOUTH, 18, 44),
    DUST: many(DARK_TOWER, 8, 28),
    HALO: [...CANDLES.filter(({ stick }) => fine || stick > 0).map(wickOf)],
    WICK: CANDLES.map(wickOf),
    COALS: BRAZIERS.map(({ at }) => at),
    BRAZIER: BRAZIERS.map(({ at }) => at),
    BEACON: [...BEACONS],
    FRONT: many(DARK_TOWER, 0, 150),
    GLARE: [EYE],
    BEAM: [EYE],
    EYE: [EYE],
    SPARK: [...many(DOOM_MOUTH, 24, 70), ...VENTS.flatMap((vent) => many(vent, 0, 14))],
    BOMB: many(DOOM_MOUTH, 70, 260),
  };
  const random = seededRandom(25);
  const [positions, corners, seeds, indices]: number[][] = [[], [], [], []];
  KINDS.forEach((kind, code) =>
    sources[kind].forEach((source, index, all) => {
      const seed = [(index + 0.5) / all.length, random(), random(), random()];
      indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => positions.length / 3 + corner));
      for (const corner of CORNERS) {
        positions.push(...source);
        corners.push(...corner, code);
        seeds.push(...seed);
      }
    }),
  );
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(Float32Array.from(positions), 3))
    .setAttribute('corner', new BufferAttribute(Float32Array.from(corners), 3))
    .setAttribute('seed', new BufferAttribute(Float32Array.from(seeds), 4))
    .setIndex(indices);
}

const VARYINGS = /* glsl */ `
  varying vec2 vCorner;
  varying vec3 vPoint;
  flat varying vec4 vTint;
  /** The way on the screen to the fire that lights a billow. */
  flat varying vec2 vFire;
  /** The kind, a seed, how hot a puff is, and how much of the quad is shown. */
  flat varying vec4 vKind;
`;

const VERTEX = /* glsl */ `
  ${COMMON}
  ${VARYINGS}
  ${LEANED}
  attribute vec3 corner;
  attribute vec4 seed;

  void main() {
    int kind = int(corner.z);
    vec3 middle = position;
    vec3 aside = vec3(cos(seed.y * 6.283), 0.0, sin(seed.y * 6.283));
    float flicker = sin(time * 9.0 + seed.y * 40.0) * sin(time * 5.3 + seed.z * 40.0);
    vec2 offset = corner.xy;
    float heat = 0.0, shown = lands.x, nearer = 0.0;
    vTint = vec4(0.0);
    vFire = vec2(-0.6, -0.8);
    // With the Ring the Eye outgrows its tower, and fills the sky.
    float risen = finale * smoothstep(0.0, 0.22, dominion);

    if (kind == PALL) {
      middle.x += (seed.x - 0.5) * (8.2 + 2.0 * eruption);
      middle.y -= 2.0 * abs(seed.x - 0.5);
      offset *= vec2(PALL_WIDTH * (1.0 + 0.5 * eruption), 2.9 + eruption);
      // Without a GPU so much smoke is too dear for every frame, so there it gathers only for an ending.
      if (!FINE) shown *= min(3.0 * (eruption + dominion), 1.0);
      vTint = vec4(0.075, 0.058, 0.058, 0.92);
      heat = (0.2 + 0.13 * min(fire, 1.6) + 0.14 * dominion) * (1.0 - 1.6 * abs(seed.x - 0.5));
    } else if (kind == SMOKE) {
      float age = fract(seed.x + time * 0.035);
      middle += vec3(-3.0 * age * age, 0.1 + age * (2.6 + eruption), -0.25 - 1.2 * age) + aside * age * (0.5 + eruption);
      offset *= (0.5 + age * 1.25) * (1.0 + 0.4 * eruption);
      vTint = vec4(mix(vec3(0.13, 0.115, 0.115), vec3(0.1, 0.06, 0.05), finale) * (0.6 + 0.9 * seed.z), smoothstep(0.0, 0.08, age) * (1.0 - age * age));
      if (FINE) vTint.rgb *= 1.9;
      vFire = normalize(MOUTH.xy - middle.xy - vec2(0.0, 0.5));
      heat = exp(-age * (6.5 - 1.2 * fire)) * (0.45 + 0.12 * fire) * (FINE ? 2.0 : 1.0) + (FINE ? 0.6 * finale * (1.0 - age) : 0.0);
    } else if (kind == CLOUD) {
      // A column that opens into a mushroom. The highest billows are drawn first, so that the lower overlap them.
      float spread = 1.0 - exp(-blast * 13.0), up = 1.0 - seed.x, cap = smoothstep(0.25, 0.6, up);
      float across = fract(seed.x * CLOUDS * 0.618) * 2.0 - 1.0;
      vec3 reach = vec3(across * (0.55 + 5.0 * up * (1.0 - cap) + (3.3 + 3.0 * blast) * cap), 0.35 + (3.2 + blast) * (1.0 - pow(1.0 - up, 2.2)) + 0.5 * (seed.w - 0.5) - 1.0 * cap * across * across, -0.7 + aside.z * 0.4);
      middle += reach * spread;
      offset *= (0.62 + 0.6 * cap + 0.55 * seed.z * seed.z) * spread * (FINE ? 1.0 : 1.3);
      vTint = vec4(vec3(0.27, 0.2, 0.175) * (0.6 + 0.6 * seed.z), smoothstep(1.0, 0.75, blast));
      heat = (1.0 + 1.1 * exp(-blast * 7.0)) * (1.0 - 0.25 * up) * (1.0 - 0.5 * cap * abs(across));
      vFire = normalize(vec2(-reach.x, -1.2 - 0.3 * reach.y));
    } else if (kind == GLOW) {
      middle.y += 0.9 * eruption;
      offset *= 1.1 + 0.25 * fire + 0.5 * eruption;
      vTint.rgb = FIRELIGHT * (0.22 + 0.2 * min(fire, 1.0) + 0.03 * flicker);
      nearer = 0.9;
    } else if (kind == BLAZE) {
      float age = fract(seed.x + time * 0.75), force = eruption * eruption;
      middle += vec3(0.0, 0.1 + age * (1.3 - 0.45 * age) * 3.2 * force * (0.5 + 0.6 * seed.w), 0.0) + aside * (0.12 + age * age * 0.7 * force) * seed.z;
      offset *= (0.45 + 0.45 * age * eruption) * smoothstep(0.1, 0.5, eruption);
      vTint = vec4(0.14, 0.08, 0.06, smoothstep(1.0, 0.5, age));
      heat = 1.55 - 1.1 * age;
      nearer = 0.3;
    } else if (kind == DUST) {
      // The first bursts from the walls as they split, and the rest rolls out from under the fall.
      float age = clamp((ruin - 0.04 - 0.56 * seed.x) / 0.4, 0.0, 1.0), spread = age * (2.0 - age);
      middle += aside * vec3(0.5 + 1.3 * seed.x, 0.0, 0.4) * (0.5 + spread * seed.z) + vec3(-0.3, 0.9 * (1.0 - seed.x) * (1.0 - seed.x) - 0.2 + 0.6 * spread * seed.w, 0.0);
      offset *= (0.2 + (0.3 + 0.45 * seed.x) * spread) * step(0.001, age * (1.0 - age));
      vTint = vec4(vec3(0.44, 0.33, 0.27) * (0.7 + 0.5 * seed.w), smoothstep(0.0, 0.1, age) * smoothstep(1.0, 0.4, age));
      heat = 0.6 + 1.3 * exp(-age * 3.5);
      nearer = 0.5 * seed.x;
    } else if (kind == HALO || kind == WICK) {
      shown = smoothstep(0.3, 0.0, dominion * 22.0 - distance(position.xz, TOWER.xz)) * (1.0 - finale);
      offset *= kind == HALO ? vec2((FINE ? 0.85 : 0.55) + 0.04 * flicker) : vec2(0.09, 0.22 + 0.015 * flicker);
      if (kind == WICK) {
        // It leans with its candle, which perspective tilts near the picture's edge.
        vec3 seen = (viewMatrix * vec4(position, 1.0)).xyz;
        vec2 up = normalize(viewMatrix[1].xy - seen.xy * viewMatrix[1].z / seen.z + vec2(0.0, 0.2));
        offset = up * offset.y + vec2(up.y, -up.x) * (offset.x + 0.02 * flicker * (corner.y + 1.0));
      }
      vTint.rgb = vec3(1.0, 0.55, 0.2) * 0.36;
      nearer = kind == HALO ? 0.5 : 0.12;
    } else if (kind == BEACON) {
      shown = lands.y * (1.0 - dominion);
      offset = (offset + vec2(0.0, 0.82)) * vec2(0.24, 0.34);
      nearer = 0.2;
    } else if (FINE && kind == FRONT) {
      // A wall of flame on the Shadow's edge, which wanders as it does on the map.
      vec3 way = vec3(-sin(seed.x * 1.5 - 0.1), 0.0, cos(seed.x * 1.5 - 0.1));
      float reach = dominion * ${WAVE_REACH}.0 - 1.0;
      middle += way * (reach - 1.15 + 2.0 * textureLod(fireMap, (middle + way * reach).xz * 0.17, 3.0).g - 0.4 * seed.z);
      middle.y = 0.0;
      shown = smoothstep(${FRAME_HALF}, ${FRAME_HALF - 0.5}, max(abs(middle.x), abs(middle.z)));
      offset = (offset + vec2(0.0, 0.82)) * vec2(0.3, 0.25 + 0.5 * seed.y * seed.y);
      nearer = 0.2;
    } else if (kind == COALS || kind == BRAZIER) {
      float burning = braziers[int(seed.x * ${BRAZIERS.length}.0)].w;
      offset = kind == COALS ? offset * 0.45 * burning : (offset + vec2(0.0, 0.82)) * vec2(0.14 * min(burning, 1.1), 0.17 * sqrt(burning));
      vTint.rgb = brazierColour() * (0.42 + 0.05 * flicker);
      nearer = 0.16;
    } else if (kind == GLARE || kind == EYE) {
      float wide = min(eye, 1.0) + 1.9 * max(eye - 1.0, 0.0);
      if (FINE) {
        wide *= 1.0 + (kind == EYE ? 1.3 : 0.5) * risen;
        middle.y += 0.75 * risen;
      }
      // It goes down with the tower's crown.
      middle += vec3(-8.8, -4.6, 2.8) * ruin * ruin;
      offset *= kind == GLARE ? vec2((0.95 + 0.04 * flicker + 0.5 * gaze.w) * wide) : vec2(0.5 * max(wide, 0.6), 0.4 * wide);
      vTint.rgb = FIRELIGHT * 0.5;
      nearer = kind == GLARE ? 0.6 : 0.05 + 0.5 * max(eye - 1.0, 0.0);
    } else if (kind == BEAM) {
      shown = gaze.w;
      offset *= 0.0;
      middle = leaned(position);
      if (FINE) middle.y += 0.75 * risen;
      vec3 along = gaze.xyz - middle;
      vec3 across = normalize(cross(along, cameraPosition - position));
      middle += along * (corner.y * 0.52 + 0.52) + across * corner.x;
      nearer = 0.5;
    } else if (kind == SPARK) {
      float age = fract(seed.x * 17.0 + time * (0.1 + 0.1 * seed.w));
      middle += aside * (0.2 + age * 1.3) * seed.z + vec3(0.12 * sin(age * 9.0 + seed.w * 20.0) - age * age, age * 2.2, 0.0);
      offset *= (0.01 + 0.018 * seed.w) * step(seed.z, 0.4 + 0.6 * fire);
      vTint.rgb = vec3(2.4, 1.1, 0.25) * (1.0 - age);
    } else {
      float age = fract(seed.x + time * 0.42);
      vec3 speed = aside * (0.6 + 4.4 * seed.z) * vec3(1.3, 0.0, 0.55) + vec3(0.0, 5.0 + 6.0 * seed.w, 0.0);
      // None is in the air before it can have got there.
      offset *= step(age, blast * 3.0) * step(seed.z + 0.3, eruption * 1.4);
      middle += (speed * age - vec3(0.0, 11.5, 0.0) * age * age) * (0.3 + 0.7 * eruption);
      vec2 heading = normalize((mat3(viewMatrix) * (speed - vec3(0.0, 23.0, 0.0) * age)).xy);
      offset = (heading * offset.x * 9.0 + vec2(-heading.y, heading.x) * offset.y) * (0.02 + 0.04 * pow(fract(seed.y * 37.0), 4.0));
      vTint.rgb = vec3(3.0, 1.6 - 1.2 * age, 0.35) * (1.0 - age * age);
    }

    // A glare is for the distant eye. Close up it would veil what it comes from.
    if (kind == GLOW || kind == GLARE) shown *= smoothstep(2.5, 7.0, distance(cameraPosition, position));
    vCorner = corner.xy;
    vKind = vec4(corner.z, seed.w, heat, shown);
    vPoint = middle + vec3(offset, 0.0) * mat3(viewMatrix);
    // Drawn nearer along the line of sight, so that a glow is not sliced by the thing that glows.
    vec3 drawn = shown > 0.0 ? vPoint + normalize(cameraPosition - vPoint) * nearer : position;
    if (shown > 0.0 && kind != BEAM && kind != HALO && kind != WICK) drawn += leaned(middle) - middle;
    // Behind a land that leans, the pall lies on the table.
    if (kind == PALL) drawn.y = mix(drawn.y, ${TABLE_Y + 0.05}, leaning());
    gl_Position = projectionMatrix * viewMatrix * vec4(drawn, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  ${COMMON}
  ${VARYINGS}

  #ifdef CALM
    #define MAY_ERUPT false
  #else
    #define MAY_ERUPT true
  #endif

  /** Smoke that is lit from below, and that turns to flame where it is hot. */
  vec4 puff(float soft, vec2 scale) {
    vec2 place = vCorner * scale + vKind.y * vec2(7.0, 13.0) - vec2(0.0, time * 0.015);
    float billow = texture2D(fireMap, place).g;
    float under = billow - texture2D(fireMap, place - vec2(0.0, 0.025)).g;
    if (FINE && int(vKind.x + 0.5) == PALL) {
      // So wide a sheet needs a finer curl, or it is a smear.
      float curl = texture2D(fireMap, place * 2.7 + billow * 0.12).g;
      under = 1.7 * under + 0.9 * (curl - texture2D(fireMap, place * 2.7 + billow * 0.12 - vec2(0.0, 0.03)).g);
      billow += 0.3 * (curl - 0.5);
    }
    float body = smoothstep(0.08, 0.6, soft * (0.25 + 1.5 * billow));
    float heat = vKind.z * (0.45 + 0.55 * body) * max(0.45 + 0.9 * billow - 0.55 * vCorner.y + 1.5 * under, 0.0);
    if (int(vKind.x + 0.5) == PALL) heat *= 0.25 + smoothstep(4.2 + 3.0 * eruption, 0.6, vPoint.y) * 0.8;
    vec3 fiery = mix(FIRELIGHT * heat * 1.3, incandescent(heat), smoothstep(0.3, 0.7, heat));
    return vec4(vTint.rgb * (0.6 + 0.8 * billow - 0.8 * under) + fiery, 1.0) * body * vTint.a * smoothstep(-0.4, 0.7, vPoint.y);
  }

  ${LUMPS}

  /** A billow of ash: a ball heaped with smaller ones, grey on top, red towards the fire, and burning in its creases. */
  vec4 ash(float radius) {
    vec2 place = vCorner + vKind.y * vec2(7.0, 13.0) - vec2(0.0, time * 0.12);
    vec2 curl = vec2(texture2D(fireMap, place * 0.24).g, texture2D(fireMap, place.yx * 0.27).g) - 0.5;
    vec3 lump = vec3(curl, 0.2 - 0.6 * curl.x);
    #ifndef CALM
      if (FINE) lump = 0.7 * lumps(place * 1.4 + 0.55 * curl) + 0.3 * lumps(place * 3.9 + 1.7 * curl) + vec3(0.35 * curl, 0.0);
    #endif
    vec2 slope = 0.8 * vCorner + lump.xy;
    float body = smoothstep(0.0, 0.24, 1.02 - radius - 0.8 * lump.z + 0.3 * curl.y) * smoothstep(1.0, 0.88, radius);
    float sky = smoothstep(-0.5, 1.0, dot(slope, vec2(-0.35, 0.9))), below = smoothstep(-0.75, 1.0, dot(slope, vFire));
    vec3 grey = vTint.rgb * (0.2 + 1.15 * sky * sky) * max(1.2 - 1.4 * lump.z, 0.2);
    float heat = vKind.z * below * (0.3 + 0.7 * below) + max(vKind.z - 0.62, 0.0) * smoothstep(0.2, 0.6, lump.z) * 1.4;
    return vec4(grey + mix(FIRELIGHT * heat * 1.1, incandescent(heat), smoothstep(0.35, 0.9, heat)), 1.0) * body * vTint.a * smoothstep(-0.2, 0.4, vPoint.y);
  }

  vec4 lidlessEye(float radius) {
    float glance = mix(0.08 * sin(time * 0.5), clamp(0.03 * (gaze.x - TOWER.x), -0.16, 0.16), gaze.w);
    vec2 place = vec2(vCorner.x - glance, 0.8 * vCorner.y);
    float bearing = atan(place.y, place.x) / 3.1416;
    float flames = texture2D(fireMap, vec2(bearing * 1.5, radius * 0.16 - time * 0.09), -4.0).g;
    float lid = 0.52 - 0.95 * vCorner.x * vCorner.x - abs(vCorner.y) + (flames - 0.5) * 0.75 * radius;
    float slit = abs(vCorner.x - glance) - 0.065 + 0.36 * vCorner.y * vCorner.y;
    float heat = 0.34 + 0.5 * flames * smoothstep(-0.1, 0.3, lid) + 0.7 * exp(-max(slit, 0.0) * 9.0);
    return vec4(incandescent(heat) * smoothstep(0.0, 0.025, slit), smoothstep(0.0, 0.2, lid)) * smoothstep(-0.22, 0.08, lid) * smoothstep(1.0, 0.8, radius);
  }

  void main() {
    int kind = int(vKind.x + 0.5);
    float radius = length(vCorner);
    float soft = max(0.0, 1.0 - radius);
    vec4 colour = vTint * soft * soft;
    if (MAY_ERUPT && (kind == CLOUD || kind == DUST || (FINE && kind == SMOKE))) {
      colour = ash(radius);
    } else if (kind == PALL || kind == SMOKE || kind == BLAZE) {
      colour = puff(soft, kind == PALL ? vec2(0.09 * PALL_WIDTH, 0.3) : vec2(0.19));
    } else if (kind == WICK) {
      float body = 1.0 - length(vec2(vCorner.x * (1.25 + 0.9 * vCorner.y + 0.6 * vCorner.y * vCorner.y), vCorner.y));
      vec3 flame = mix(vec3(1.0, 0.5, 0.12), vec3(1.3, 1.2, 0.95), smoothstep(0.1, 0.5, body));
      colour = vec4(mix(vec3(0.2, 0.25, 0.6), flame, smoothstep(-0.95, -0.5, vCorner.y)), 0.8) * smoothstep(0.0, 0.25, body);
    } else if (kind == BRAZIER || kind == BEACON || (FINE && kind == FRONT)) {
      float tongues = texture2D(fireMap, vCorner * vec2(0.26, 0.15) + vec2(vKind.y * 9.0, -time * 0.55)).g;
      float up = vCorner.y * 0.5 + 0.5;
      float body = (1.0 - abs(vCorner.x + (tongues - 0.5) * up) * (1.0 + 0.5 * up) - sqrt(max(up, 0.0)) * (2.0 - 2.2 * tongues)) * smoothstep(0.0, 0.12, up) * smoothstep(1.0, 0.8, up);
      vec3 flame = incandescent(0.42 + 1.05 * body);
      colour = vec4(mix(flame, flame.grb * vec3(0.75, 0.9, 1.0) + vec3(0.0, 0.0, 0.3), kind == BRAZIER ? wraith : 0.0), 0.7) * smoothstep(0.0, 0.25, body);
    } else if (MAY_ERUPT && kind == BOMB) {
      // A hot head, and a tail that cools behind it.
      float along = vCorner.x * 0.5 + 0.5, head = max(1.0 - length(vec2((vCorner.x - 0.6) * 2.5, vCorner.y)), 0.0);
      colour = vTint * (head * head + vec4(0.5, 0.3, 0.1, 0.0) * along * smoothstep(0.6 * along, 0.0, abs(vCorner.y)) * step(along, 0.9));
    } else if (kind == EYE) {
      colour = lidlessEye(radius);
    } else if (kind == BEAM) {
      float along = vCorner.y * 0.5 + 0.5, across = vCorner.x / (0.07 + 0.75 * along);
      float streaks = texture2D(fireMap, vec2(across * 0.3 + time * 0.03, along * 0.12 - time * 0.2)).g;
      float beam = smoothstep(1.0, 0.0, abs(across)) * (0.5 + 0.9 * streaks) * (1.0 - 0.45 * along) * smoothstep(1.0, 0.9, along);
      colour = vec4(vec3(1.0, 0.3 + 0.4 * beam, 0.06 + 0.14 * beam) * beam, 0.25 * beam);
    }
    if (${IS_LINEAR}) {
      // Light that covers nothing is added to a dark room, where the same sum shows brighter in a linear buffer.
      float cover = colour.a > 0.0 && kind != BEAM && kind != EYE ? colour.a : 1.0;
      colour.rgb = pow(max(colour.rgb / cover, 0.0), vec3(colour.a > 0.0 ? 2.2 : 1.8)) * cover;
    }
    gl_FragColor = colour * vKind.w;
    #ifndef CALM
      if (kind != BEAM && !(FINE && kind == FRONT)) gl_FragColor *= clearOfBoard(vPoint);
    #endif
  }
`;

/** Colours are written as displayed, and premultiplied: smoke covers and fire adds, in the same draw. */
export const firesMaterial = (fine: boolean, uniforms: Uniforms): ShaderMaterial =>
  new ShaderMaterial({
    uniforms,
    defines: {
      ...Object.fromEntries(KINDS.map((kind, index) => [kind, index])),
      FINE: fine ? 'true' : 'false',
      CLOUDS: CLOUDS[Number(fine)].toFixed(1),
      PALL_WIDTH: fine ? '3.6' : '6.0',
    },
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });
