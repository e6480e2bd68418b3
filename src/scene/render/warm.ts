import { InstancedMesh, Light, Mesh, type Material, type Scene, type WebGLRenderer } from 'three';
import { calmOf, setCalm } from './calm.ts';

/**
 * Draws everything once into a single pixel, hidden things and empty batches included. Compiling is not enough:
 * drivers finish a shader only when it is first drawn with.
 */
export function warmUp(renderer: WebGLRenderer, scene: Scene, render: () => void): void {
  const undo: (() => void)[] = [];
  const twofold = new Set<Material>();
  scene.traverse((object) => {
    const material = object instanceof Mesh ? (object.material as Material) : null;
    if (material && calmOf(material) !== undefined) twofold.add(material);
    if (object instanceof Light) return;
    const { visible, frustumCulled } = object;
    undo.push(() => Object.assign(object, { visible, frustumCulled }));
    Object.assign(object, { visible: true, frustumCulled: false });
    if (object instanceof InstancedMesh && object.count === 0) {
      undo.push(() => (object.count = 0));
      object.count = 1;
    }
  });
  renderer.setScissor(0, 0, 1, 1);
  renderer.setScissorTest(true);
  const swap = (): void => twofold.forEach((material) => setCalm(material, !calmOf(material)));
  render();
  if (twofold.size > 0) {
    swap();
    render();
    swap();
  }
  renderer.setScissorTest(false);
  for (const step of undo) step();
}
