import { BOARD_HALF } from './landmarks.ts';

/** Paint on linen. The weave is finer than the map's picture, and breaks up the blur where that is magnified. */
const LINEN = /* glsl */ `
  vec4 tooth = chips(vPoint * 0.9, upright);
  float crag = smoothstep(0.0, 0.04, vPoint.y), cloth = (1.0 - crag) * (1.0 - 0.55 * wet);
  vec2 slubs = vec2(texture2D(stoneMap, vPoint.xz * vec2(2.3, 0.17)).r, texture2D(stoneMap, vPoint.xz * vec2(0.17, 2.3)).g) - 0.5;
  vec2 thread = (vPoint.xz + 0.006 * tooth.xz + 0.012 * slubs) * 190.0;
  vec2 over = sin(thread), rising = cos(thread);
  float woven = cloth * smoothstep(0.013, 0.006, pixel) * (0.8 + tooth.w);
  paint.rgb += 0.8 * (1.0 - wet) * (paint.rgb - 1.08 * texture2D(picture, vPaintUv, 2.0).rgb);
  paint.rgb = mix(paint.rgb, paint.ggg * vec3(1.04, 0.95, 0.76), 0.2 * (1.0 - wet) * step(paint.r, paint.g + 0.05));
  paint.rgb *= 1.0 + (0.22 * cloth + 0.7 * crag) * tooth.w + (0.14 + 0.2 * near) * cloth * (slubs.x + slubs.y) + 0.055 * woven * over.x * over.y;
  facing += (0.3 * cloth + 1.5 * crag) * tooth.xyz;
  facing.xz += 0.07 * woven * rising * over.yx;
`;

/** Water is a satin glaze within an inked shore. A mirror this small would break the lamps into specks. */
const WATER = /* glsl */ `
  float blue = paint.b - paint.r + 0.02, shore = blue / (fwidth(blue) + 1e-4);
  float glazed = smoothstep(0.25, 0.4, relief.b), wet = glazed * smoothstep(-0.5, 0.5, shore);
  vec2 drift = vec2(time * 0.02, time * 0.013);
  vec2 swell = texture2D(fireMap, vPoint.xz * vec2(0.3, 0.6) + drift).gb - texture2D(fireMap, vPoint.zx * 0.4 - drift).gb;
  facing = mix(facing, vec3(0.16 * swell.x, 1.0, 0.16 * swell.y), wet);
  paint.rgb *= 1.0 - 0.55 * glazed * near * smoothstep(1.8, 0.6, abs(shore));
  glow += wet * vec3(0.1, 0.16, 0.19) * smoothstep(-0.2, 0.5, swell.x);
  rough = mix(0.85, 0.5, wet);
  metal = 0.0;
  shine = 1.0 - 0.6 * wet;
  open = 0.3 + 0.3 * wet;
`;

/** The brass wire and its studs, drawn again over their picture with exact edges. The Forbidden Zones have none. */
const GRID = /* glsl */ `
  vec2 off = vPoint.xz - floor(vPoint.xz + 0.5), far = abs(off);
  float wire = min(far.x, far.y) - 0.014, stud = (far.x + far.y - 0.06) * 0.7, edge = min(wire, stud);
  float ruled = step(0.96, max(abs(abs(vPoint.x) - 2.0), abs(vPoint.z))), soft = 0.5 * pixel;
  float brass = ruled * smoothstep(soft, -soft, edge), groove = ruled * near * smoothstep(soft, -soft, edge - 0.009);
  vec2 across = stud < wire + 0.008 ? 0.4 * sign(off) : (far.x < far.y ? vec2(off.x, 0.0) : vec2(0.0, off.y)) * 48.0;
  paint.rgb = mix(paint.rgb, vec3(0.13, 0.09, 0.05), 0.9 * groove);
  paint.rgb = mix(paint.rgb, vec3(0.92, 0.78, 0.48) * (1.0 + 0.2 * tooth.w), brass * (0.7 + 0.3 * near));
  facing = normalize(mix(facing, vec3(across.x, 1.0, across.y), brass * near));
  metal = 0.4 * brass * near;
  rough = mix(rough, 0.42, brass);
  open = mix(open, 1.0, brass);
  shine = max(shine, brass);
`;

/** What the map shows above `low` that its picture is too coarse to hold. It follows the board's own relief. */
export const MAP_DETAIL = /* glsl */ `
  float pixel = max(length(dFdx(vPoint.xz)), length(dFdy(vPoint.xz))), near = smoothstep(0.02, 0.011, pixel);
  if (max(abs(vPoint.x), abs(vPoint.z)) < ${BOARD_HALF}.0) {
    vec3 upright = normalize(cross(dFdx(vPoint), dFdy(vPoint)));
    ${WATER}
    ${LINEN}
    // The cracks of Mordor glow.
    float crack = smoothstep(0.2, 0.5, paint.r - paint.g) * step(vPoint.z, -1.0);
    ${GRID}
    glow += paint.rgb * crack * (1.0 - max(groove, brass)) * (0.55 + 0.2 * min(fire, 2.0) + 0.15 * sin(time * 1.3 + vPoint.x * 2.0 + vPoint.z));
  }
`;
