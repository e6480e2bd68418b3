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

/** `burning(colour, heat)`: black at 0, the colour itself at about 1, and white beyond 5. */
export const BURNING = /* glsl */ `
  vec3 burning(vec3 colour, float heat) {
    return 1.0 - exp(-1.7 * max(heat, 0.0) * (colour * mix(colour, vec3(1.0), 0.2) + 0.035 * max(heat, 0.0)));
  }
`;

/** `lumps(at)`, of cloud that is heaped from balls: the way out from the nearest one's middle, and its square. */
export const LUMPS = /* glsl */ `
  vec3 lumps(vec2 at) {
    vec4 sum = vec4(0.0);
    for (int near = 0; near < 9; near++) {
      vec2 cell = floor(at) + vec2(near % 3 - 1, near / 3 - 1);
      vec2 luck = fract(437.58 * sin(cell * mat2(12.9, 7.8, 3.9, 11.1)));
      vec2 from = at - cell - 0.1 - 0.8 * luck;
      sum += vec4(from, dot(from, from), 1.0) * exp(-11.0 * dot(from, from));
    }
    return sum.xyz / sum.w;
  }
`;
