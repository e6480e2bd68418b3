/** Smooth chance from 0 to 1, for what is drawn too briefly to deserve a texture. `clouds` has three scales of it. */
export const NOISE = /* glsl */ `
  float noise(vec3 at) {
    vec3 cell = floor(at), share = smoothstep(0.0, 1.0, at - cell);
    vec4 corners = vec4(0.0, 57.0, 113.0, 170.0) + dot(cell, vec3(1.0, 57.0, 113.0));
    vec4 first = fract(corners * 0.1031), second = fract((corners + 1.0) * 0.1031);
    first *= first + 33.33;
    second *= second + 33.33;
    vec4 rows = mix(fract(2.0 * first * first), fract(2.0 * second * second), share.x);
    vec2 layers = mix(rows.xz, rows.yw, share.y);
    return mix(layers.x, layers.y, share.z);
  }
  float clouds(vec3 at) {
    return 0.55 * noise(at) + 0.3 * noise(2.1 * at + 5.0) + 0.15 * noise(4.3 * at + 11.0);
  }
`;
