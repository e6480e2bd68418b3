import { NoBlending, NormalBlending, ShaderMaterial, type Material } from 'three';

const GIVING_WAY = new WeakSet<Material>();

/**
 * A software renderer runs both sides of every branch. So at `low` a material can have a second program, compiled
 * with `CALM` defined, that leaves out what only rare moments need.
 */
export function setCalm(material: Material, calm: boolean): void {
  if (!(material instanceof ShaderMaterial) || material.defines.CALM === calm) return;
  material.defines.CALM = calm;
  // Solid scenery blends only to get out of the way. Otherwise it is drawn first, and spares the pixels behind it.
  if (material.depthWrite && material.transparent) GIVING_WAY.add(material);
  if (GIVING_WAY.has(material)) material.transparent = !calm;
  if (material.depthWrite) material.blending = calm ? NoBlending : NormalBlending;
  material.needsUpdate = true;
}

/** `undefined` for a material that has just one program. */
export const calmOf = (material: Material): boolean | undefined =>
  material instanceof ShaderMaterial ? (material.defines.CALM as boolean | undefined) : undefined;
