import { BURNING, NOISE } from '../render/noise.ts';
import { SHATTER } from '../render/shatter.ts';
import { ATLAS_COLUMNS, ATLAS_ROWS } from './atlas.ts';
import { RANK } from './ranks.ts';

/**
 * A loser's face shatters. Its shards shift and tilt, fire shows between them, and some along its edge are gone.
 * The pattern is laid out for whichever side is seen, so that it keeps clear of the rank.
 */
export const FRACTURE = {
  shared: /* glsl */ `
    varying vec2 vOnFace;
    flat varying vec3 vWound; // How far it has broken, how hot the cracks are, and how much of its corners is gone.
    ${NOISE}
    ${BURNING}
    ${SHATTER}
  `,
  vertex: /* glsl */ `
    float faceOn = dot(normalize(cameraPosition - instanceMatrix[3].xyz), instanceMatrix[2].xyz);
    // Edge on, a missing corner would show that the tile is hollow.
    vWound = vec3(gloom.yz, gloom.y * smoothstep(0.1, 0.45, abs(faceOn)));
    vOnFace = vec2(sign(faceOn) * position.x, position.y);
  `,
  /** Before the atlas is read at `onAtlas`. */
  shift: /* glsl */ `
    const vec2 BLOW = vec2(0.07, 0.47), RANK = vec2(${RANK.x}, ${RANK.y});
    vec2 fromBlow = vOnFace - BLOW;
    float ragged = noise(vec3(19.0 * vOnFace + 20.0, 0.0)), gritty = noise(vec3(47.0 * vOnFace + 30.0, 7.0));
    vec4 shard = shardAt(1.3 * fromBlow + 0.04 * (vec2(ragged, gritty) - 0.5) * vec2(1.0, 0.6));
    float split = smoothstep(0.0, 0.25, 0.95 * vWound.x - length(fromBlow)) * smoothstep(0.13, 0.27, distance(vOnFace, RANK));
    vec2 tilt = (fract(shard.xy * 37.0) - 0.5) * split;
    // The far corner from the rank and the corner under it break off, and grow back as the cracks close.
    float bitten = max(dot(fromBlow, vec2(0.66, 0.75)) - 0.4, dot(fromBlow, vec2(-0.9, -0.44)) - 0.46 - step(vOnFace.y, 0.12));
    bitten += 0.2 * (fract(shard.x * 23.0) - 0.5) + 0.03 * ragged - 0.4 * (1.0 - vWound.z);
    if (bitten > 0.0) discard;
    onAtlas += vec2(-1.0, 1.0) * (0.012 * split * normalize(shard.xy) + 0.02 * tilt) / vec2(${ATLAS_COLUMNS}.0, ${ATLAS_ROWS}.0);
  `,
  /** After all else. */
  fragment: /* glsl */ `
    float near = exp(-3.2 * length(fromBlow)), gap = split * (0.001 + 0.018 * near + 0.012 * shard.w * shard.w) * (0.5 + ragged);
    float fromCrack = min(shard.z, -1.3 * bitten), crack = smoothstep(gap + 0.004, 0.6 * gap, fromCrack) * min(4.0 * split, 1.0);
    float soot = split * (0.6 * exp(-34.0 * fromCrack) + 0.4 * near * ragged);
    float tone = (1.0 - crack) * (1.0 - min(soot, 0.85)) * (1.0 + 0.7 * tilt.y);
    paint.rgb *= tone;
    glow *= tone;
    shine *= 1.0 - crack;
    #ifdef LIT_BY_PIXEL
      facing += 0.7 * (vRight * tilt.x + vUp * tilt.y);
    #endif
    float fire = crack * (0.3 + 2.2 * near) * (0.2 + 1.3 * ragged * ragged) * smoothstep(1.3 * gap + 1e-4, 0.0, fromCrack);
    fire += 0.5 * split * near * exp(-30.0 * fromCrack);
    // The inside of the shell stands in for a broken edge.
    if (!gl_FrontFacing) {
      paint.rgb = glow = vec3(0.1, 0.07, 0.05);
      fire = 0.2 + 1.4 * ragged * gritty;
    }
    glow += burning(vec3(1.0, 0.46, 0.13), vWound.y * fire);
  `,
} as const;
