import {
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type Material,
} from 'three';

/** Triangles that are written afresh for every picture and take one draw call, or none while there are none. */
export class Triangles {
  readonly mesh: Mesh<BufferGeometry, Material>;
  readonly values: Float32Array;
  readonly stride: number;
  private readonly buffer: InterleavedBuffer;
  private count = 0;

  /** `attributes` gives each one's size, in the order in which a vertex holds them. */
  constructor(material: Material, attributes: Readonly<Record<string, number>>, capacity: number) {
    this.stride = Object.values(attributes).reduce((sum, size) => sum + size);
    this.values = new Float32Array(capacity * this.stride);
    this.buffer = new InterleavedBuffer(this.values, this.stride).setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry();
    let offset = 0;
    for (const [name, size] of Object.entries(attributes)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
    this.write(() => undefined);
  }

  /** Where in `values` so many more vertices go, or `null` if they do not fit. */
  claim(vertices: number): number | null {
    if (this.count + vertices > this.buffer.count) return null;
    this.count += vertices;
    return (this.count - vertices) * this.stride;
  }

  /** Replaces all triangles with those that `fill` claims. */
  write(fill: () => void): void {
    this.count = 0;
    fill();
    this.mesh.visible = this.count > 0;
    // Warming up draws hidden things, and a driver passes over a draw of nothing.
    this.mesh.geometry.setDrawRange(0, Math.max(this.count, 3));
    if (this.count === 0) return;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.count * this.stride);
    this.buffer.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
