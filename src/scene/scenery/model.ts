import { Mesh, type BufferGeometry, type Group } from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';

/** Relative to the page's base, so the game works under any sub-path. */
export const assetUrl = (path: string): string => `${import.meta.env.BASE_URL}${path}`;

const models = new Map<string, Promise<Group>>();

/** Loads `public/models/NAME.glb` once. The promise is stable, so React's `use` can wait on it. */
export function loadModel(name: string): Promise<Group> {
  let model = models.get(name);
  if (!model) {
    model = new GLTFLoader().loadAsync(assetUrl(`models/${name}.glb`)).then(
      (file) => file.scene,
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
