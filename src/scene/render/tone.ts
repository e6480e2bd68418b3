import { ShaderChunk } from 'three';

/**
 * Leaves all but the brightest light as it is, so marks and ranks keep their colours. Above that each channel
 * levels off by itself, which turns the heart of a red fire yellow and then white.
 */
export const TONE_CURVE = /* glsl */ `
  vec3 toneCurve(vec3 light) {
    const float KNEE = 0.55;
    light += 0.06 * max(max(light.r, max(light.g, light.b)) - 1.0, 0.0);
    vec3 over = max(light - KNEE, 0.0);
    return min(light, KNEE) + (1.0 - KNEE) * (1.0 - exp(-over / (1.0 - KNEE)));
  }
`;

ShaderChunk.tonemapping_pars_fragment = ShaderChunk.tonemapping_pars_fragment.replace(
  'vec3 CustomToneMapping( vec3 color ) { return color; }',
  `${TONE_CURVE} vec3 CustomToneMapping(vec3 color) { return toneCurve(color); }`,
);

export { CustomToneMapping as TONE_MAPPING } from 'three';
