import { InstancedMesh, Light, type Scene, type WebGLRenderer } from 'three';

/**
 * Draws everything once into a single pixel, hidden things and empty batches included. Compiling is not enough:
 * drivers finish a shader only when it is first drawn with.
 */
export function warmUp(renderer: WebGLRenderer, scene: Scene, render: () => void): void {
  const undo: (() => void)[] = [];
  scene.traverse((object) => {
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
  render();
  renderer.setScissorTest(false);
  for (const step of undo) step();
}
