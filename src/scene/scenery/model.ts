import { BufferAttribute, Mesh, Vector3, type BufferGeometry, type Group } from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';

/** Relative to the page's base, so the game works under any sub-path. */
export const assetUrl = (path: string): string => `${import.meta.env.BASE_URL}${path}`;

/** Turns positions that were packed into whole numbers back into table units. */
function unpacked(model: Group): Group {
  model.traverse((mesh) => {
    if (!(mesh instanceof Mesh)) return;
    const geometry = mesh.geometry as BufferGeometry;
    const { position } = geometry.attributes;
    if (!position.normalized) return;
    const units = new BufferAttribute(new Float32Array(position.count * 3), 3);
    const point = new Vector3();
    for (let index = 0; index < position.count; index++)
      point
        .fromBufferAttribute(position, index)
        .multiply(mesh.scale)
        .toArray(units.array, index * 3);
    geometry.setAttribute('position', units);
    // Lands and masonry are stored without normals, which would double their files.
    if (!geometry.attributes.normal) geometry.computeVertexNormals();
    geometry.computeBoundingBox();
    geometry.computeBoundingSphere();
    mesh.scale.setScalar(1);
  });
  return model;
}

const models = new Map<string, Promise<Group>>();

/** Loads `public/models/NAME.glb` once. The promise is stable, so React's `use` can wait on it. */
export function loadModel(name: string): Promise<Group> {
  let model = models.get(name);
  if (!model) {
    model = new GLTFLoader().loadAsync(assetUrl(`models/${name}.glb`)).then(
      (file) => unpacked(file.scene),
      (cause: unknown) => {
        throw new Error(`The model ${name}.glb could not be loaded.`, { cause });
      },
    );
    models.set(name, model);
  }
  return model;
}

export function geometryOf(model: Group, name: string): BufferGeometry {
  const mesh = model.getObjectByName(name);
  if (!(mesh instanceof Mesh)) throw new Error(`The model has no mesh named ${name}.`);
  return mesh.geometry as BufferGeometry;
}
