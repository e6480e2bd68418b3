import type { Color, Mesh, ShaderMaterial } from 'three';
import { LinearSRGBColorSpace } from 'three';

/**
 * Sprites are shaded in display colours, which spares a software renderer two powers a pixel. Only
 * the post-processing buffer wants them linear.
 */
export const TO_OUTPUT = /* glsl */ `
  #ifdef FINE
    uniform bool linearOutput;
    vec3 toOutput(vec3 colour) {
      return linearOutput ? sRGBTransferEOTF(vec4(colour, 1.0)).rgb : colour;
    }
  #else
    #define toOutput(colour) (colour)
  #endif
`;

export function followOutput(mesh: Mesh, material: ShaderMaterial): void {
  material.uniforms.linearOutput ??= { value: false };
  mesh.onBeforeRender = (renderer) => {
    material.uniforms.linearOutput.value = renderer.getRenderTarget() !== null;
  };
}

/** Reads a hex colour as it is, without three's conversion to linear. */
export const displayColour = (hex: number, out: Color): Color => out.setHex(hex, LinearSRGBColorSpace);
