import { WAVE_REACH } from '../motion/mordor.ts';
import { BRAZIERS, DARK_TOWER, DOOM_MOUTH, FRAME_HEIGHT, type Point } from './landmarks.ts';
import { WEATHER } from './weather.ts';

export const vec3Of = (point: Point): string => `vec3(${point.map((part) => part.toFixed(3)).join(', ')})`;

/** Only the buffer of the post effects is linear, and the compiler settles which a program draws into. */
export const IS_LINEAR = /* glsl */ `(linearToOutputTexel(vec4(0.5)).r < 0.6)`;

/** The weather, and what all the scenery's shaders share. Colours are as displayed. */
export const COMMON = /* glsl */ `
  ${WEATHER}
  uniform sampler2D picture, reliefMap, stoneMap, fireMap;
  uniform float sharp;
  const vec3 MOUTH = ${vec3Of(DOOM_MOUTH)}, TOWER = ${vec3Of(DARK_TOWER)};
  const vec3 FIRELIGHT = vec3(1.0, 0.36, 0.1);

  /** Black at 0, red at a half, yellow at 1 and then white. */
  vec3 incandescent(float heat) {
    return vec3(1.25 * smoothstep(0.0, 0.62, heat), 0.8 * smoothstep(0.2, 1.1, heat), 0.4 * smoothstep(0.55, 1.4, heat))
      * (1.0 + 0.4 * max(heat - 0.7, 0.0));
  }

  vec3 brazierColour() { return mix(vec3(1.0, 0.62, 0.26), vec3(0.4, 1.0, 0.6), wraith); }

  float brazierLight(vec3 point, vec3 facing) {
    float light = 0.0;
    for (int i = 0; i < ${BRAZIERS.length}; i++) {
      vec3 to = braziers[i].xyz + vec3(0.0, 0.16, 0.05) - point;
      float far = dot(to, to) + 0.04;
      light += braziers[i].w * max(0.2 + 0.8 * dot(facing, to) * inversesqrt(far), 0.0) * max(0.16 / far - 0.07, 0.0);
    }
    return light * (1.0 + 0.1 * sin(time * 9.0 + point.x * 2.0) * sin(time * 5.3));
  }

  /** 0 where a point stands between the camera and the squares, their tiles or the frame's words, else 1. */
  float clearOfBoard(vec3 point) {
    vec3 ray = point - cameraPosition;
    // Most lines of sight lead away from the board.
    if (any(greaterThan(step(5.76, abs(point.xz)) * point.xz * ray.xz, vec2(0.0)))) return 1.0;
    ray += 1e-5 * (1.0 - abs(sign(ray)));
    vec3 a = (vec3(-5.05, -0.02, -5.05) - point) / ray;
    vec3 b = (vec3(5.05, 0.9, 5.05) - point) / ray;
    vec3 near = min(a, b), far = max(a, b);
    float enters = max(max(near.x, near.y), max(near.z, 0.0));
    float leaves = min(min(far.x, far.y), far.z);
    float squares = smoothstep(-0.6, 0.0, (leaves - enters) * length(ray)) * smoothstep(0.25, 0.4, point.y);
    vec2 onFrame = abs(point.xz + ray.xz * (${FRAME_HEIGHT} - point.y) / min(ray.y, -1e-5));
    float frame = (1.0 - smoothstep(5.66, 5.76, max(onFrame.x, onFrame.y))) * smoothstep(0.15, 0.18, point.y);
    return 1.0 - max(squares, frame);
  }

  float landShown(vec3 point) { return point.z < 0.0 ? lands.x : lands.y; }
`;

/** Fades whatever would hide a square. Left in the depth buffer, even a clear pixel would hide the marks behind it. */
export const GIVES_WAY = /* glsl */ `
  #ifndef CALM
  paint.a *= clearOfBoard(vPoint);
  if (paint.a < 0.02) discard;
  #endif
`;

/** The two endings' waves: a ring of fire from the mountain, or the Shadow, which leaves ash behind it. */
export const WAVES = /* glsl */ `
  #ifndef CALM
  if (blast > 0.0 && blast < 1.0) {
    float behind = blast * ${WAVE_REACH}.0 - distance(vPoint.xz, MOUTH.xz);
    glow += (paint.rgb + 0.25) * vec3(1.3, 0.62, 0.2) * smoothstep(-0.15, 0.1, behind) * exp(-max(behind, 0.0) * 1.3) * (1.0 - blast);
  }
  if (dominion > 0.0) {
    vec3 grain = texture2D(fireMap, vPoint.xz * 0.17).rgb;
    float behind = dominion * ${WAVE_REACH}.0 - distance(vPoint.xz, TOWER.xz) + 2.0 * grain.g - 2.0;
    float burnt = smoothstep(0.0, 0.3, behind);
    paint.rgb = mix(paint.rgb, dot(paint.rgb, vec3(0.33)) * vec3(0.66, 0.56, 0.54), burnt * 0.9);
    float embers = smoothstep(0.3, 0.1, grain.r) * (0.42 * smoothstep(0.4, 0.8, grain.b) + 0.6 * exp(-max(behind, 0.0) * 0.5));
    glow += incandescent(smoothstep(-0.1, 0.1, behind) * max(embers, exp(-max(behind, 0.0) * 2.0) * (0.5 + grain.g * 0.6)));
  }
  #endif
`;

/** Reads the normal that the model script packed into red and green. */
export const UNPACKED = /* glsl */ `
  vec3 unpacked(vec2 stored) {
    vec2 plane = stored * 2.0 - 1.004;
    float square = dot(plane, plane);
    return vec3(2.0 * plane.x, 1.0 - square, 2.0 * plane.y) / (1.0 + square);
  }
`;

/** Stone's own grain, laid on from three sides: a slope to add to the normal, and a height. */
export const CHIPS = /* glsl */ `
  vec4 chips(vec3 point, vec3 facing) {
    vec3 share = facing * facing * facing * facing;
    share /= share.x + share.y + share.z + 1e-5;
    vec3 x = texture2D(stoneMap, point.zy).rgb - 0.5, y = texture2D(stoneMap, point.xz).rgb - 0.5, z = texture2D(stoneMap, point.xy).rgb - 0.5;
    return share.x * vec4(0.0, x.y, x.x, x.z) + share.y * vec4(y.x, 0.0, y.y, y.z) + share.z * vec4(z.x, z.y, 0.0, z.z);
  }
`;

/** For models whose `finish` is roughness, light let through, and metal. At `low` a painted glint stands in for reflections. */
export const COATED = {
  shared: 'varying vec3 vFinish; varying vec3 vMirrored;',
  attributes: /* glsl */ `
    attribute vec3 _finish;
    #ifndef LIT_BY_PIXEL
      #include <skinning_pars_vertex>
    #endif
  `,
  vertex: /* glsl */ `
    vFinish = _finish;
    #ifndef LIT_BY_PIXEL
      #include <skinbase_vertex>
      #include <skinnormal_vertex>
      #include <skinning_vertex>
    #endif
    vMirrored = reflect(normalize((modelViewMatrix * vec4(transformed, 1.0)).xyz), normalize(normalMatrix * objectNormal));
  `,
  fragment: /* glsl */ `
    rough = vFinish.x;
    metal = 0.9 * vFinish.z;
    float glint = smoothstep(0.5, 1.0, dot(vMirrored, vec3(-0.55, 0.7, 0.45))) + 0.45 * smoothstep(0.5, 1.0, dot(vMirrored, vec3(0.85, 0.3, -0.4)));
    #ifdef LIT_BY_PIXEL
      glow += paint.rgb * metal * glint * 0.35;
    #else
      glow += paint.rgb * metal * glint * 0.75;
      paint.rgb *= 1.0 - 0.3 * metal;
    #endif
  `,
} as const;
