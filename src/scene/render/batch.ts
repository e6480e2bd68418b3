import {
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type BufferGeometry,
  type Matrix4,
  type Material,
} from 'three';

/** Copies of one shape in one draw call, listed afresh for every picture. Each has a matrix and some vec4s. */
export class Batch<Name extends string> {
  readonly mesh: InstancedMesh<BufferGeometry, Material>;
  private readonly attributes: Record<Name, InstancedBufferAttribute>;

  constructor(shape: BufferGeometry, material: Material, names: readonly Name[], capacity: number) {
    const geometry = shape.clone();
    this.attributes = {} as Record<Name, InstancedBufferAttribute>;
    for (const name of names) {
      this.attributes[name] = new InstancedBufferAttribute(new Float32Array(capacity * 4), 4);
      geometry.setAttribute(name, this.attributes[name].setUsage(DynamicDrawUsage));
    }
    this.mesh = new InstancedMesh(geometry, material, capacity);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.frustumCulled = false;
    this.mesh.count = 0;
  }

  clear(): void {
    this.mesh.count = 0;
  }

  /** Starts a copy, or answers `false` when the batch is full. */
  add(matrix: Matrix4): boolean {
    if (this.mesh.count === this.mesh.instanceMatrix.count) return false;
    this.mesh.setMatrixAt(this.mesh.count++, matrix);
    this.mesh.instanceMatrix.needsUpdate = true;
    return true;
  }

  /** Describes the copy that was added last. */
  set(name: Name, x: number, y: number, z: number, w: number): void {
    this.attributes[name].setXYZW(this.mesh.count - 1, x, y, z, w).needsUpdate = true;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.mesh.dispose();
  }
}
