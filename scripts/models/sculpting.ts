import {
  BoxGeometry,
  BufferAttribute,
  CylinderGeometry,
  LatheGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three';
import { clamp, scaled, type Colour } from './maths.ts';
import { LAMP } from './relief.ts';

export type Paint = (point: Vector3, normal: Vector3) => Colour;

export const lamp = new Vector3(...LAMP);

/** Bakes light into the corners' colours, which is all that a miniature keeps of its surface. */
export function painted(shape: BufferGeometry, paint: Paint): BufferGeometry {
  const { position, normal } = shape.attributes;
  const colours = Array.from({ length: position.count }, (_, index) =>
    paint(
      new Vector3().fromBufferAttribute(position, index),
      new Vector3().fromBufferAttribute(normal, index),
    ),
  );
  shape.setAttribute('color', new BufferAttribute(Float32Array.from(colours.flat()), 3));
  return shape.deleteAttribute('normal').deleteAttribute('uv');
}

export const lit = (colour: Colour, normal: Vector3): Colour =>
  scaled(colour, 0.5 + 0.62 * clamp(normal.dot(lamp) * 0.85 + 0.15));

/** A tapering post standing on (x, y, z). */
export const post = (
  x: number,
  y: number,
  z: number,
  foot: number,
  top: number,
  height: number,
  sides: number,
): BufferGeometry =>
  new CylinderGeometry(top, foot, height, sides, 1, top < 0.03).translate(x, y + height / 2, z);

export const block = (
  x: number,
  y: number,
  z: number,
  width: number,
  height: number,
  depth: number,
  turn = 0,
): BufferGeometry => new BoxGeometry(width, height, depth).rotateY(turn).translate(x, y + height / 2, z);

export const turned = (profile: readonly number[][], sides: number): BufferGeometry =>
  new LatheGeometry(
    profile.map(([radius, y]) => new Vector2(radius, y)),
    sides,
  );

export const around = <Part>(
  count: number,
  part: (sin: number, cos: number, index: number) => Part,
): Part[] =>
  Array.from({ length: count }, (_, index) => {
    const angle = ((index + 0.5) * 2 * Math.PI) / count;
    return part(Math.sin(angle), Math.cos(angle), index);
  });
