import type { Material } from 'three';
import type { Quality } from '../props.ts';
import { surfaceMaterial } from '../render/surface.ts';
import type { Uniforms } from './furniture.ts';
import { CHIPS, COMMON, GIVES_WAY, UNPACKED, WAVES } from './glsl.ts';
import { LEANED } from './lean.ts';

const LEANING = 'transformed = leaned(transformed);';

const FADING = /* glsl */ `
  paint.a = landShown(vPoint);
  ${GIVES_WAY}
`;

/** The foot of Mordor is dark and cold, so that Evil's iron tiles stand out against it. */
const SHADED_FOOT = /* glsl */ `
  if (vPoint.z < 0.0) paint.rgb *= mix(vec3(0.56, 0.62, 0.72), vec3(1.0), smoothstep(0.7, 2.0, vPoint.y));
`;

/** Mordor's masonry is paler and colder than its rock, so that the gates and the stair show against the mountain. */
const ASHEN = /* glsl */ `
  if (vPoint.z < 0.0) {
    paint.rgb *= mix(vec3(1.0), vec3(1.08, 1.2, 1.24), smoothstep(0.2, 0.9, vPoint.y) * (1.0 - finish.z));
    glow += paint.rgb * vec3(0.24, 0.34, 0.42) * max(dot(facing, vec3(0.35, 0.87, 0.35)), 0.0) * (1.0 - dominion);
    // The sky's glow lies on the treads, and marks the way from across the room.
    glow += paint.rgb * vec3(0.5, 0.24, 0.06) * smoothstep(0.6, 0.95, facing.y) * step(0.15, vPoint.y) * step(vPoint.z, -6.25);
  }
`;

/** Cracks run through the paving of the stairs, and here and there embers lie in them. */
const CRACKED = /* glsl */ `
  float tread = smoothstep(0.6, 0.9, facing.y) * step(0.0, vPoint.y) * step(vPoint.z, -6.15) * (1.0 - finish.z);
  vec3 crazing = texture2D(fireMap, vPoint.xz * 0.42 + 0.02 * soot.gb).rgb;
  float crack = tread * smoothstep(0.26, 0.12, crazing.r), smouldering = smoothstep(0.38, 0.68, crazing.g);
  paint.rgb *= 1.0 - 0.55 * crack;
  glow += incandescent(crack * smouldering * (0.2 + 0.3 * flames + 0.05 * min(fire, 2.0))) + paint.rgb * FIRELIGHT * tread * 0.6 * smouldering;
  // The stair is of paler stone than the court, and shines like gold while the Ring is in play. In an ending the gates stand dark before it.
  float stair = step(0.15, vPoint.y) * step(vPoint.z, -6.25);
  paint.rgb *= mix(vec3(1.0 - 0.33 * finale * (1.0 - stair)), vec3(1.35, 1.1, 0.72), tread * stair);
  float gleam = max(finale, 0.3 + 0.6 * min(fire, 1.0));
  glow += tread * stair * gleam * (paint.rgb * vec3(0.5, 0.36, 0.14) + incandescent(crack * (0.45 + 0.5 * flames)));
`;

/** Most of the stair's light is its own glow, which no shadow map dims. So the climber's shadow is drawn here. */
const UNDERFOOT = /* glsl */ `
  vec3 toFoot = vPoint - climber.xyz;
  float drop = max(-toFoot.y, 0.0), apart = length(max(abs(toFoot.xz - vec2(0.0, -0.04)) - vec2(0.4, 0.13), 0.0));
  float shade = 1.0 - 0.8 * climber.w * smoothstep(0.1 + 0.1 * drop, 0.0, apart) * smoothstep(0.5, 0.0, drop) * smoothstep(0.3, 0.1, toFoot.y);
  // The Ring lights the stone around him, and the door's fire throws his shadow down the stair.
  glow += paint.rgb * vec3(1.0, 0.62, 0.25) * climber.w * exp(-0.9 * dot(toFoot, toFoot));
  shade *= 1.0 - 0.55 * climber.w * smoothstep(0.52, 0.34, abs(toFoot.x + 0.7 * toFoot.z)) * smoothstep(-0.1, 0.05, toFoot.z) * smoothstep(0.75, 0.3, toFoot.z) * step(toFoot.y, 0.1);
  paint.rgb *= shade;
  glow *= shade;
  open *= shade;
`;

/** The lamps hardly reach the lands. Mordor has its fires, and Gondor the window behind it. */
const MOONLIT = /* glsl */ `
  vec3 moonlit(vec3 paint, vec3 facing) {
    float light = 0.2 + 0.45 * max(dot(facing, vec3(-0.62, 0.66, -0.42)), 0.0);
    return paint * vec3(0.72, 0.88, 1.15) * light * step(0.0, vPoint.z) * (1.0 - dominion);
  }
`;

/** The city is the brightest thing in its land: gold on one side, and blue in its shade. */
const DAWNLIT = /* glsl */ `
  vec3 dawnlit(vec3 paint, vec3 facing) {
    float sun = smoothstep(-0.1, 0.9, dot(facing, vec3(0.66, 0.2, -0.72)));
    return paint * mix(vec3(0.3, 0.38, 0.55), vec3(0.95, 0.86, 0.7), sun) * (1.0 - dominion);
  }
`;

const LAVA = /* glsl */ `
  /** Around the mouth, and down from it. A whole number of repeats goes round, so that no seam shows. */
  vec2 downhill(vec3 point) {
    vec2 away = point.xz - MOUTH.xz;
    return vec2(atan(away.x, away.y) * 1.273, (length(away) - 0.75 * point.y) * 0.62);
  }

  /** Plates of crust on a glowing melt. They shrink and drown where the stream is deep and fresh. */
  float lavaHeat(vec3 point, float depth) {
    bool pool = point.y < 0.0 || distance(point.xz, MOUTH.xz) < 0.46;
    vec2 place = pool ? point.xz : vec2(point.x, (abs(point.z - MOUTH.z) - point.y) * 0.62);
    float flow = pool ? time * 0.25 : time;
    vec3 surge = texture2D(fireMap, place * vec2(0.9, 0.5) - vec2(0.0, flow * 0.03)).rgb;
    vec3 plates = texture2D(fireMap, place * 1.15 + (surge.gb - 0.5) * 0.16 - vec2(0.0, flow * 0.05)).rgb;
    float cinders = texture2D(fireMap, place * vec2(4.0, 2.2) - vec2(0.0, flow * 0.1)).g - 0.5;
    float fresh = 0.12 * clamp(point.y, 0.0, 2.6) + 0.09 * min(fire, 2.5);
    float melt = smoothstep(0.5, 1.75, depth * (pool ? 0.8 : 1.0) + fresh + (surge.g - 0.5) * 0.8);
    float shore = plates.r + 0.55 * cinders - 0.16 - 0.75 * melt * melt;
    float liquid = 0.4 + 0.5 * melt * melt + 0.3 * cinders * melt - 0.2 * shore;
    return mix(liquid, 0.09 + 0.3 * melt - 0.16 * cinders - 0.14 * shore, smoothstep(-0.2, 0.2, shore));
  }
`;

/** In an eruption the whole cone splits, from the top down. */
const SPLITTING = /* glsl */ `
  #ifndef CALM
  if (eruption > 0.0 && vPoint.z < 0.0) {
    vec3 cracks = texture2D(fireMap, downhill(vPoint) * vec2(0.75, 0.22)).rgb;
    float reach = eruption * 2.8 - distance(vPoint, MOUTH) + 2.0 * cracks.b - 1.0;
    glow += incandescent(smoothstep(0.0, 1.5, reach) * smoothstep(0.3, 0.1, cracks.r + 0.2 * (cracks.g - 0.5)) * 0.9);
    glow += paint.rgb * FIRELIGHT * eruption * 0.2;
  }
  #endif
`;

const SCULPTED = /* glsl */ `
  vec3 relief = texture2D(reliefMap, vPaintUv).rgb;
  // The model's own facets keep edges crisp where the relief is magnified.
  facing = normalize(unpacked(relief.rg) + 0.8 * normalize(cross(dFdx(vPoint), dFdy(vPoint))));
  vec4 grain = chips(vPoint * 0.42, facing) + 0.7 * chips(vPoint * 1.3, facing);
  grain *= vPoint.z < 0.0 ? 1.0 : 0.5;
  facing = normalize(facing + 1.9 * grain.xyz);
  paint.rgb *= max(1.0 + 0.95 * grain.w, 0.25);
  ${SHADED_FOOT}
  glow += moonlit(paint.rgb, facing);
  // The window picks out Mordor's far crags, which would otherwise be one dark mass.
  glow += paint.rgb * vec3(0.55, 0.68, 0.95) * smoothstep(0.35, 1.0, dot(facing, vec3(0.62, 0.76, -0.2))) * step(vPoint.z, 0.0) * (1.0 - dominion);
  rough = 0.62;
  // Rock this dark would be greyed by its own sheen.
  open = 0.35 * smoothstep(0.05, 0.35, paint.g);

  float molten = smoothstep(0.46, 0.62, relief.b - 0.2 * grain.w * step(0.35, relief.b));
  float heat = lavaHeat(vPoint, smoothstep(0.52, 1.0, relief.b)) + 0.06 * grain.w;

  float firelight = min(relief.b / 0.45, 1.0);
  firelight *= sqrt(firelight) * (0.66 + 0.3 * min(fire, 2.0) + 0.06 * sin(time * 1.7 + vPoint.x * 1.5));
  float lit = max(1.0 + 1.6 * (grain.w - grain.y), 0.2);
  glow += paint.rgb * lit * (FIRELIGHT * 2.9 * firelight + brazierColour() * 1.5 * min(brazierLight(vPoint, facing), 1.4));
  // The banks are red hot, so that a stream lies in the rock and not on it.
  float bank = smoothstep(0.3, 0.52, relief.b);
  float fissures = smoothstep(0.3, 0.12, texture2D(fireMap, vec2(vPoint.x, (vPoint.z - vPoint.y) * 0.55) * 0.7 + grain.xz * 0.03).r);
  glow += incandescent(0.13 * bank * max(1.0 - 3.0 * grain.w, 0.0) + 0.4 * fissures * smoothstep(0.1, 0.45, relief.b));
  glow = mix(glow, incandescent(heat) * vec3(0.86, 1.0, 0.5), molten) + FIRELIGHT * 0.14 * firelight * firelight;
  paint.rgb = mix(paint.rgb, vec3(0.13, 0.11, 0.11) * step(heat, 0.25), molten);
`;

const PAINTED = /* glsl */ `
  #ifndef CALM
    paint.rgb *= 0.7 + 0.6 * texture2D(fireMap, vec2(vPoint.x, vPoint.z - vPoint.y) * 0.9).g;
  #endif
  paint.rgb *= 1.0 + smoothstep(0.15, 0.7, paint.r - paint.b) * vec3(0.16, 0.3, 0.2) * (min(fire, 1.6) - 0.8);
`;

/** Rock, snow and lava. At `low`, and until its relief has arrived, all its light is in its picture. */
export const landMaterial = (quality: Quality, uniforms: Uniforms): Material =>
  surfaceMaterial(quality, {
    uniforms,
    baked: quality === 'low',
    transparent: true,
    shader: {
      shared: COMMON + UNPACKED + CHIPS + LAVA + MOONLIT,
      attributes: LEANED,
      drawn: LEANING,
      fragment: /* glsl */ `
        paint.rgb = texture2D(picture, vPaintUv).rgb;
        #ifdef LIT_BY_PIXEL
          if (sharp > 0.5) {
            ${SCULPTED}
          } else {
            glow = paint.rgb;
            paint.rgb = vec3(0.0);
            open = 0.0;
          }
        #else
          ${PAINTED}
        #endif
        ${SPLITTING}
        if (vPoint.z > 0.0) { ${WAVES} }
        ${FADING}
      `,
    },
  });

/** The tower leans from its second storey, and then each stone breaks loose, tumbles and lands on the heap. */
const COLLAPSE = /* glsl */ `
  vec3 turnedAbout(vec3 axis, float angle, vec3 point) {
    return mix(dot(axis, point) * axis, point, cos(angle)) + cross(axis, point) * sin(angle);
  }

  vec3 collapsed(vec3 point, vec3 middle) {
    const vec3 HINGE = vec3(-0.3, 0.8, 0.1), AXIS = vec3(0.3, 0.0, 0.954);
    vec3 luck = fract(sin(middle * mat3(12.9, 78.2, 37.7, 39.3, 11.1, 83.2, 73.2, 52.2, 9.2)) * 437.58);
    if (middle.y < 0.2 + 0.35 * luck.x) return point;
    float breaks = middle.y > HINGE.y ? 0.32 + 0.1 * luck.y + 0.035 * middle.y : 0.4 + 0.25 * luck.y;
    // Some stones burst from the walls long before the rest give way.
    if (luck.z > 0.84) breaks *= 0.25 + 0.6 * luck.x;
    float held = min(ruin, breaks), loose = clamp((ruin - breaks) / (0.16 + 0.1 * middle.y), 0.0, 1.0);
    float lean = middle.y > HINGE.y ? min(6.5 * held * held, 1.3) : 0.0;
    vec3 from = HINGE + turnedAbout(AXIS, lean, middle - HINGE) - vec3(0.0, 0.3 * lean, 0.0);
    vec2 to = from.xz * 0.95 + (luck.xz - 0.5) * vec2(1.1, 0.8) + vec2(-0.16, 0.03) * middle.y;
    float heap = 0.5 * luck.y * smoothstep(1.0, 0.0, length(to)) - 0.6 * smoothstep(0.85, 1.4, length(to));
    vec2 across = mix(from.xz, to, loose);
    vec3 stone = turnedAbout(normalize(luck - 0.5), loose * (1.5 + 3.0 * luck.z), turnedAbout(AXIS, lean, point - middle));
    return vec3(across.x, mix(from.y, heap, loose * (0.25 + 0.75 * loose)), across.y) + stone + (luck - 0.5) * 0.03 * sin(ruin * 150.0) * (1.0 - loose);
  }
`;

/** Gates, stairs, towers and the city. Their `finish` is firelight, their own heat, and metal. */
export const buildingsMaterial = (quality: Quality, uniforms: Uniforms): Material =>
  surfaceMaterial(quality, {
    uniforms,
    baked: quality === 'low',
    vertexColors: true,
    transparent: true,
    shader: {
      shared: `${COMMON} ${CHIPS} ${DAWNLIT} varying vec3 vFinish; varying float vBraziers;`,
      attributes: `attribute vec3 _finish, _pivot; ${COLLAPSE} ${LEANED}`,
      drawn: LEANING,
      vertex: /* glsl */ `
        vFinish = _finish;
        vBraziers = 0.0;
        #ifndef CALM
        if (ruin > 0.0 && _pivot.y > 0.0) {
          transformed = TOWER + collapsed(position - TOWER, (_pivot - vec3(0.5, 0.1, 0.5)) * 4.0);
          // The stones glow as they break, and then go cold.
          vFinish.y = (vFinish.y + 0.7 * smoothstep(0.1, 0.35, ruin) * step(0.85, fract(dot(position, vec3(91.7, 37.3, 53.1))))) * smoothstep(0.95, 0.5, ruin);
        }
        #endif
        #ifndef LIT_BY_PIXEL
          if (position.z < 0.0) vBraziers = brazierLight(transformed, vec3(0.0, 0.5, 0.5));
        #endif
      `,
      fragment: /* glsl */ `
        facing = normalize(cross(dFdx(vPoint), dFdy(vPoint)));
        vec3 finish = clamp(vFinish, 0.0, 1.0);
        float firelight = finish.x * sqrt(finish.x) * (0.62 + 0.3 * min(fire, 2.0)) + 0.14 * eruption + 0.25 * max(eye - 1.0, 0.0);
        float flames = 0.5;
        #ifdef LIT_BY_PIXEL
          flames = texture2D(fireMap, vPoint.xy * vec2(0.9, 0.35) - vec2(0.0, time * 0.12)).g;
          // Tongues of fire rise in the doorways.
          float tongues = texture2D(fireMap, vec2(vPoint.x * 1.9 + 0.25 * flames, vPoint.y * 0.55 - time * 0.3)).g;
          flames += 3.2 * (tongues - 0.56) * smoothstep(0.2, 0.5, finish.y) * step(abs(facing.y), 0.3);
          // Soot lies in patches, and runs down the walls.
          vec3 soot = texture2D(fireMap, vec2(vPoint.x + 0.3 * vPoint.z, vPoint.z - 0.45 * vPoint.y) * 0.8).rgb;
          if (vPoint.z < 0.0 && vPoint.y > -0.2) paint.rgb *= (0.45 + 0.75 * soot.g + 0.3 * soot.b) * mix(vec3(1.0), vec3(1.1, 0.98, 0.88), soot.b);
          ${CRACKED}
          vec4 grain = chips(vPoint * 1.1, facing) * step(-0.2, vPoint.y) * (vPoint.z < 0.0 ? 1.0 : 0.35);
          facing = normalize(facing + 1.3 * grain.xyz);
          paint.rgb *= (vPoint.z < 0.0 ? 1.2 : 1.1) + 0.8 * grain.w;
          ${SHADED_FOOT}
          ${ASHEN}
          glow += vPoint.z > 0.0 && vPoint.y > -0.1 ? dawnlit(paint.rgb, facing) : vec3(0.0);
          metal = finish.z * 0.8;
          rough = mix(0.75, 0.36, finish.z);
          open = (0.3 + 0.7 * finish.z) * smoothstep(0.0, 0.25, paint.g);
          glow += paint.rgb * (FIRELIGHT * 1.9 * firelight * (1.0 - 0.3 * facing.y) + brazierColour() * 1.7 * min(brazierLight(vPoint, facing), 1.5));
        #else
          float key = max(dot(facing * vec3(-sign(vPoint.z), 1.0, -sign(vPoint.z)), vec3(-0.5, 0.6, 0.62)), 0.0);
          float moon = max(dot(facing, vec3(0.75, 0.5, -0.4)), 0.0);
          // The plain model has few stones, so its joints are drawn.
          vec2 bond = abs(facing.y) > 0.7 ? vPoint.xz * vec2(3.4, 3.7) : vec2((vPoint.x + vPoint.z) * 4.2, vPoint.y * 6.2);
          bond.x += 0.5 * floor(bond.y);
          vec2 joint = smoothstep(0.5, 0.42, abs(fract(bond) - 0.5));
          float block = (0.5 + 0.5 * joint.x * joint.y) * (0.92 + 0.3 * fract(dot(floor(bond), vec2(0.37, 0.61))));
          if (vPoint.z < 0.0 && vPoint.y > 0.0 && finish.z < 0.1) paint.rgb *= block;
          paint.rgb *= (vPoint.z < 0.0 ? 0.3 : 0.52) + key * vec3(0.9, 0.72, 0.55) + moon * vec3(0.1, 0.17, 0.28) + FIRELIGHT * firelight * 1.4 + brazierColour() * 0.8 * min(vBraziers, 1.5);
        #endif
        glow += incandescent(finish.y * (0.5 + 0.15 * min(fire, 1.6) + 0.7 * flames));
        #ifdef LIT_BY_PIXEL
          ${UNDERFOOT}
        #endif
        if (vPoint.z > 0.0) { ${WAVES} }
        ${FADING}
      `,
    },
  });
