import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Document, NodeIO } from '@gltf-transform/core';
import { FOOT, SLAB } from '../../src/scene/layout.ts';

type Triple = [number, number, number];

/** One loop of a rounded box's skin: how far in from the edge, how high, and how far its normal tips up. */
type Loop = readonly [inset: number, level: number, tip: number];

interface Shape {
  readonly positions: Triple[];
  readonly normals: Triple[];
  /** On the two panels, 0 to 1 from top left as each is read. Elsewhere −1. */
  readonly uvs: [number, number][];
  readonly indices: number[];
}

interface Box {
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  readonly cornerSteps: number;
  /** From the back to the front. */
  readonly loops: readonly Loop[];
}

function outline({ width, height, radius, cornerSteps }: Box, [inset, level, tip]: Loop): [Triple, Triple][] {
  return [0, 1, 2, 3].flatMap((corner) =>
    Array.from({ length: cornerSteps + 1 }, (_, step): [Triple, Triple] => {
      const angle = ((corner + step / cornerSteps) * Math.PI) / 2;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const x = (corner === 0 || corner === 3 ? 1 : -1) * (width / 2 - radius);
      const y = (corner < 2 ? 1 : -1) * (height / 2 - radius);
      return [
        [x + cos * (radius - inset), y + sin * (radius - inset), level],
        [cos * Math.cos(tip), sin * Math.cos(tip), Math.sin(tip)],
      ];
    }),
  );
}

/** A bevelled box round the z axis, closed by a flat panel at each end. */
function roundedBox(box: Box): Shape {
  const shape: Shape = { positions: [], normals: [], uvs: [], indices: [] };
  const size = 4 * (box.cornerSteps + 1);
  box.loops.forEach((loop, index) => {
    for (const [position, normal] of outline(box, loop)) {
      shape.positions.push(position);
      shape.normals.push(normal);
      shape.uvs.push([-1, -1]);
    }
    for (let i = 0; index > 0 && i < size; i++) {
      const [a, b] = [index * size + i, index * size + ((i + 1) % size)];
      shape.indices.push(a - size, b - size, b, a - size, b, a);
    }
  });
  for (const facing of [-1, 1]) {
    const loop = box.loops[facing < 0 ? 0 : box.loops.length - 1];
    const first = shape.positions.length;
    for (const [[x, y, z]] of outline(box, loop)) {
      shape.positions.push([x, y, z]);
      shape.normals.push([0, 0, facing]);
      shape.uvs.push([0.5 + (facing * x) / (box.width - 2 * loop[0]), 0.5 - y / (box.height - 2 * loop[0])]);
    }
    for (let i = first + 1; i < first + size - 1; i++)
      shape.indices.push(first, ...(facing > 0 ? [i, i + 1] : [i + 1, i]));
  }
  return shape;
}

const degrees = (angle: number): number => (angle * Math.PI) / 180;

/** Upright, with its hinge on the x axis and its face towards +z. */
function slab(fine: boolean): Shape {
  const half = SLAB.thickness / 2;
  const front: Loop[] = fine
    ? [
        [0, half - 0.026, degrees(6)],
        [0.006, half - 0.006, degrees(40)],
        [0.018, half + 0.004, degrees(85)],
        [SLAB.rim, half, degrees(125)],
      ]
    : [
        [0, half - 0.03, degrees(14)],
        [SLAB.rim, half, degrees(72)],
      ];
  const back = front.map(([inset, level, tip]): Loop => [inset, -level, -tip]).reverse();
  const shape = roundedBox({ ...SLAB, radius: 0.075, cornerSteps: fine ? 5 : 2, loops: [...back, ...front] });
  for (const position of shape.positions) position[1] += SLAB.height / 2;
  return shape;
}

function foot(fine: boolean): Shape {
  const shape = roundedBox({
    width: FOOT.width,
    height: FOOT.depth,
    radius: fine ? 0.09 : 0.06,
    cornerSteps: fine ? 5 : 1,
    loops: [
      [0, 0, degrees(-10)],
      ...(fine ? [[0.002, FOOT.height * 0.55, degrees(12)] as const] : []),
      [0.035, FOOT.height, degrees(66)],
    ],
  });
  const layFlat = ([x, y, z]: Triple): Triple => [x, z, -y];
  return {
    ...shape,
    positions: shape.positions.map(layFlat),
    normals: shape.normals.map(layFlat),
    uvs: shape.uvs.map(() => [-1, -1]),
  };
}

/** Writes `tile.glb`: a slab and its foot, each plain and fine. */
export async function writeTileModels(outDir: string): Promise<void> {
  const document = new Document();
  const buffer = document.createBuffer();
  const scene = document.createScene();
  const shapes = { slab: slab(false), foot: foot(false), fineSlab: slab(true), fineFoot: foot(true) };
  const floats = (type: 'VEC2' | 'VEC3', rows: number[][]) =>
    document.createAccessor().setType(type).setArray(new Float32Array(rows.flat())).setBuffer(buffer);
  for (const [name, shape] of Object.entries(shapes)) {
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', floats('VEC3', shape.positions))
      .setAttribute('NORMAL', floats('VEC3', shape.normals))
      .setAttribute('TEXCOORD_0', floats('VEC2', shape.uvs))
      .setIndices(document.createAccessor().setArray(new Uint16Array(shape.indices)).setBuffer(buffer));
    scene.addChild(document.createNode(name).setMesh(document.createMesh().addPrimitive(primitive)));
  }
  await writeFile(join(outDir, 'tile.glb'), await new NodeIO().writeBinary(document));
}
