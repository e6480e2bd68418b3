import { NoBlending, ShaderMaterial, type IUniform } from 'three';

/**
 * A GPU may leave NaN or infinity in a pixel, and any blur would spread it into a block. The bits are tested,
 * since compilers may assume that `isnan` is false.
 */
export const FINITE = /* glsl */ `
  vec3 finite(vec3 light) {
    bool broken = any(equal(floatBitsToUint(light) & 0x7f800000u, uvec3(0x7f800000u)));
    return broken ? vec3(0.0) : clamp(light, 0.0, 24.0);
  }
`;

/** A material for one of the library's full-screen passes. */
export const screenMaterial = (fragmentShader: string, uniforms: Record<string, IUniform>): ShaderMaterial =>
  new ShaderMaterial({
    uniforms,
    vertexShader:
      'varying vec2 vUv; void main() { vUv = position.xy * 0.5 + 0.5; gl_Position = vec4(position.xy, 1.0, 1.0); }',
    fragmentShader,
    blending: NoBlending,
    depthTest: false,
    depthWrite: false,
  });

/** What blooms. It goes by the strongest channel, so that red embers do, and lit ivory does not. */
export function brightPass(): ShaderMaterial {
  const inputBuffer: IUniform = { value: null };
  const material = screenMaterial(
    /* glsl */ `
      uniform sampler2D inputBuffer;
      varying vec2 vUv;
      ${FINITE}
      void main() {
        vec3 light = finite(texture2D(inputBuffer, vUv).rgb);
        float peak = max(light.r, max(light.g, light.b));
        float least = min(light.r, min(light.g, light.b));
        gl_FragColor = vec4(light * smoothstep(0.6, 1.7, peak - min(least, 0.7)) / max(1.0, peak / 5.0), 1.0);
      }`,
    { inputBuffer },
  );
  return Object.defineProperty(material, 'inputBuffer', {
    set: (texture: unknown) => (inputBuffer.value = texture),
  });
}
