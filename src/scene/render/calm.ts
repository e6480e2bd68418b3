import { NoBlending, NormalBlending, ShaderMaterial, type Material } from 'three';

/**
 * A software renderer runs both sides of every branch. So at `low` a material can have a second program, compiled
 * with `CALM` defined, that leaves out what only rare moments need.
 */
export function setCalm(material: Material, calm: boolean): void {
  if (!(material instanceof ShaderMaterial) || material.defines.CALM === calm) return;
  material.defines.CALM = calm;
  // Solid scenery blends only to get out of the way.
  if (material.depthWrite) material.blending = calm ? NoBlending : NormalBlending;
  material.needsUpdate = true;
}

/** `undefined` for a material that has just one program. */
export const calmOf = (material: Material): boolean | undefined =>
  material instanceof ShaderMaterial ? (material.defines.CALM as boolean | undefined) : undefined;
