import { Document, NodeIO, type Accessor } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import type { BufferGeometry } from 'three';

const packed = (values: ArrayLike<number>, most: number, least = 0): number[] =>
  Array.from(values, (value) => Math.round(Math.min(1, Math.max(least, value)) * most));

/** Writes named meshes with every attribute in whole numbers, which halves the file. */
export async function writeModel(file: string, meshes: Record<string, BufferGeometry>): Promise<void> {
  const document = new Document();
  document.createExtension(KHRMeshQuantization).setRequired(true);
  const buffer = document.createBuffer();
  const scene = document.createScene();
  const store = (
    type: 'SCALAR' | 'VEC2' | 'VEC3' | 'VEC4',
    values: Parameters<Accessor['setArray']>[0],
    normalized = true,
  ): Accessor =>
    document.createAccessor().setBuffer(buffer).setType(type).setArray(values).setNormalized(normalized);

  for (const [name, geometry] of Object.entries(meshes)) {
    const { position, normal, uv, color, skinIndex, skinWeight, finish, pivot } = geometry.attributes;
    if (!geometry.index || position.count > 65535)
      throw new Error(`${name} needs an index and fewer corners.`);
    // Positions are stored as 16-bit shares of the mesh's reach.
    const reach = Math.ceil(
      Array.from(position.array).reduce((most, value) => Math.max(most, Math.abs(value)), 0),
    );
    const shares = Array.from(position.array, (value) => value / reach);
    const primitive = document
      .createPrimitive()
      .setIndices(store('SCALAR', Uint16Array.from(geometry.index.array), false))
      .setAttribute('POSITION', store('VEC3', Int16Array.from(packed(shares, 32767, -1))));
    if (normal)
      primitive.setAttribute('NORMAL', store('VEC3', Int8Array.from(packed(normal.array, 127, -1))));
    if (uv) primitive.setAttribute('TEXCOORD_0', store('VEC2', Uint16Array.from(packed(uv.array, 65535))));
    if (color) primitive.setAttribute('COLOR_0', store('VEC3', Uint8Array.from(packed(color.array, 255))));
    if (finish) primitive.setAttribute('_FINISH', store('VEC3', Uint8Array.from(packed(finish.array, 255))));
    if (pivot) primitive.setAttribute('_PIVOT', store('VEC3', Uint8Array.from(packed(pivot.array, 255))));
    if (skinIndex) primitive.setAttribute('JOINTS_0', store('VEC4', Uint8Array.from(skinIndex.array), false));
    if (skinWeight)
      primitive.setAttribute('WEIGHTS_0', store('VEC4', Uint8Array.from(packed(skinWeight.array, 255))));
    const mesh = document.createMesh().addPrimitive(primitive);
    scene.addChild(document.createNode(name).setMesh(mesh).setScale([reach, reach, reach]));
  }
  await new NodeIO().registerExtensions([KHRMeshQuantization]).write(file, document);
}
