import { BufferAttribute, BufferGeometry, ShaderMaterial } from 'three';
import { seededRandom } from '../../engine/index.ts';
import { phase } from '../motion/curves.ts';
import { CANDLES, DOOM_MOUTH, EYE, TABLE_Y, type Point } from './landmarks.ts';
import { COVERS_BOARD, IS_LINEAR, type Weather } from './shaders.ts';

const KINDS = ['GLOW', 'SMOKE', 'BLAZE', 'CANDLELIGHT', 'FLAME', 'GLARE', 'EYE', 'SPARK', 'BOMB'] as const;
const DEFINES = Object.fromEntries(KINDS.map((kind, index) => [kind, index]));

/** How far the Eye is open. The eruption shuts it, and even the afterglow keeps it shut. */
export const eyeOpening = (eruption: number): number => phase(eruption, 0.5, 0.1);

/** Smoke, embers, flames and the Eye: quads that face the camera, all moved by the shader in one draw. */
export function firesGeometry(fine: boolean): BufferGeometry {
  const wicks = CANDLES.map(({ x, z, height }): Point => [x, TABLE_Y + height + 0.2, z]);
  const mouths = (count: number): Point[] => Array<Point>(fine ? count * 3 : count).fill(DOOM_MOUTH);
  const sources: Record<(typeof KINDS)[number], Point[]> = {
    GLOW: [DOOM_MOUTH],
    SMOKE: mouths(9),
    BLAZE: mouths(14),
    CANDLELIGHT: wicks,
    FLAME: wicks,
    GLARE: [EYE],
    EYE: [EYE],
    SPARK: mouths(22),
    BOMB: mouths(60),
  };
  const random = seededRandom(25);
  const [positions, corners, seeds, indices]: number[][] = [[], [], [], []];
  KINDS.forEach((kind, code) =>
    sources[kind].forEach((source, index, all) => {
      const seed = [index / all.length, random(), random(), random()];
      indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => positions.length / 3 + corner));
      for (const corner of [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ]) {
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

const VERTEX = /* glsl */ `
  uniform float time, fire, eruption, eye;
  attribute vec3 corner;
  attribute vec4 seed;
  varying vec2 vCorner;
  varying vec3 vPoint;
  varying vec4 vTint;
  flat varying vec2 vKind;

  void main() {
    int kind = int(corner.z);
    vec3 middle = position;
    vec3 aside = vec3(cos(seed.y * 6.283), 0.0, sin(seed.y * 6.283));
    float flicker = sin(time * 9.0 + seed.y * 40.0) * sin(time * 5.3 + seed.z * 40.0);
    vec2 offset = corner.xy;
    vTint = vec4(0.0);

    if (kind == GLOW) {
      offset *= 1.0 + 0.3 * fire + 0.8 * eruption;
      vTint.rgb = vec3(1.0, 0.36, 0.07) * (0.3 + 0.22 * min(fire, 1.0) + 0.03 * flicker);
    } else if (kind == SMOKE) {
      float age = fract(seed.x + time * 0.05);
      middle += vec3(-2.6 * age * age, 0.2 + age * (1.7 + eruption), -0.9 * age) + aside * age * (0.45 + eruption);
      offset *= (0.4 + age * 0.85) * (1.0 + 0.7 * eruption);
      float cover = smoothstep(0.0, 0.1, age) * (1.0 - age) * (0.62 + 0.1 * fire);
      vec3 soot = vec3(0.27, 0.235, 0.22) * (0.7 + 0.7 * seed.z);
      vTint = vec4(mix(soot, vec3(0.95, 0.36, 0.08), exp(-age * (7.0 - 1.6 * fire))), 1.0) * cover;
    } else if (kind == BLAZE) {
      float age = fract(seed.x + time * 0.9);
      middle += vec3(0.0, age * (0.25 + 2.6 * eruption), 0.0) + aside * (0.15 + age * 0.7 * eruption) * seed.z;
      offset *= (0.3 + 0.55 * age) * min(1.0, eruption * 2.0);
      vTint = vec4(mix(vec3(1.0, 0.85, 0.4), vec3(0.9, 0.18, 0.02), sqrt(age)), 0.45) * (1.0 - age * age);
    } else if (kind == CANDLELIGHT || kind == GLARE) {
      offset *= (0.8 + 0.04 * flicker) * (kind == GLARE ? eye : 1.0);
      vTint.rgb = vec3(1.0, 0.52, 0.16) * 0.5;
    } else if (kind == FLAME) {
      offset *= vec2(0.13, 0.27 + 0.02 * flicker);
      offset.x += 0.025 * flicker * (corner.y + 1.0);
    } else if (kind == EYE) {
      offset *= vec2(0.34, 0.22 * eye) * (0.92 + 0.1 * min(fire, 1.0));
    } else if (kind == SPARK) {
      float age = fract(seed.x + time * (0.12 + 0.1 * seed.w));
      middle += aside * (0.2 + age * 1.1) * seed.z + vec3(0.12 * sin(age * 9.0 + seed.w * 20.0) - age * age, age * 1.9, 0.0);
      offset *= (0.02 + 0.03 * seed.w) * step(seed.z, 0.4 + 0.6 * fire);
      vTint.rgb = vec3(2.4, 1.2, 0.3) * (1.0 - age);
    } else {
      float age = fract(seed.x + time * 0.45);
      vec3 speed = aside * (0.6 + 3.2 * seed.z) * vec3(1.2, 0.0, 0.55) + vec3(0.0, 3.5 + 4.5 * seed.w, 0.0);
      middle += (speed * age - vec3(0.0, 8.0, 0.0) * age * age) * (0.4 + 0.6 * eruption);
      vec2 heading = normalize((mat3(viewMatrix) * (speed - vec3(0.0, 16.0, 0.0) * age)).xy);
      offset = (heading * corner.x * 2.6 + vec2(-heading.y, heading.x) * corner.y) * (0.03 + 0.06 * seed.y * seed.y);
      offset *= step(seed.z + 0.001, eruption * 1.3);
      vTint.rgb = vec3(3.0, 1.7 - 1.2 * age, 0.4) * (1.0 - age * age);
    }

    vCorner = corner.xy;
    vKind = vec2(corner.z, seed.w * 20.0);
    vPoint = middle + vec3(offset, 0.0) * mat3(viewMatrix);
    // Drawn nearer along the line of sight, so that a glow is not sliced by the thing that glows.
    vec3 nearer = vPoint + normalize(cameraPosition - vPoint) * (kind == EYE ? 0.05 : 0.6);
    gl_Position = projectionMatrix * viewMatrix * vec4(nearer, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform float time;
  uniform float thinning;
  varying vec2 vCorner;
  varying vec3 vPoint;
  varying vec4 vTint;
  flat varying vec2 vKind;
  ${COVERS_BOARD}

  void main() {
    int kind = int(vKind.x + 0.5);
    float radius = length(vCorner);
    float soft = max(0.0, 1.0 - radius);
    vec4 colour = vTint * soft * soft;
    if (kind == SMOKE || kind == BLAZE) {
      vec2 swirl = vCorner * 4.0 + vKind.y;
      float billow = sin(swirl.x + 1.6 * sin(swirl.y * 1.3)) * sin(swirl.y + 1.6 * sin(swirl.x * 1.7));
      colour = vTint * smoothstep(0.0, 0.6, soft * (1.0 + 0.35 * billow)) * thinning;
      colour.rgb *= 1.0 + 0.14 * billow - 0.3 * vCorner.y;
    } else if (kind == FLAME) {
      float body = 1.0 - length(vec2(vCorner.x * (1.25 + 0.9 * vCorner.y + 0.6 * vCorner.y * vCorner.y), vCorner.y));
      colour = vec4(mix(vec3(1.0, 0.5, 0.1), vec3(1.0, 0.98, 0.85), smoothstep(0.1, 0.5, body)), 1.0) * smoothstep(0.0, 0.2, body);
    } else if (kind == EYE) {
      float rays = sin(atan(vCorner.y, vCorner.x) * 19.0 + sin(time * 3.0));
      float lid = 1.0 - vCorner.x * vCorner.x - abs(vCorner.y) + 0.05 * rays;
      float pupil = smoothstep(0.0, 0.05, abs(vCorner.x - 0.12 * sin(time * 0.5)) - 0.1 + 0.22 * vCorner.y * vCorner.y);
      colour = vec4(mix(vec3(0.95, 0.22, 0.02), vec3(1.0, 0.9, 0.4), lid * lid + 0.08 * rays) * pupil, 1.0) * smoothstep(0.0, 0.22, lid);
    }
    if (${IS_LINEAR}) {
      float cover = colour.a > 0.0 ? colour.a : 1.0;
      colour.rgb = pow(max(colour.rgb / cover, 0.0), vec3(kind == GLOW || kind == CANDLELIGHT || kind == GLARE ? 1.6 : 2.2)) * cover;
      if (kind == FLAME || kind == EYE) colour.rgb *= 1.7;
    }
    gl_FragColor = colour * (1.0 - coversBoard(vPoint));
  }
`;

/** Colours are written as displayed, and premultiplied: smoke covers and fire adds, in the same draw. */
export const firesMaterial = (weather: Weather, fine: boolean): ShaderMaterial =>
  new ShaderMaterial({
    uniforms: { ...weather, thinning: { value: fine ? 0.6 : 1 } },
    defines: DEFINES,
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });
