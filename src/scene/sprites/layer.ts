import { Color, DoubleSide, Matrix4, PlaneGeometry, ShaderMaterial, Vector3, type Camera } from 'three';
import { Batch } from '../render/batch.ts';
import { displayColour, followOutput, TO_OUTPUT } from '../render/output.ts';
import { SHEET_COLUMNS, type Sheet } from './sheet.ts';
import type { Sprite } from './sprite.ts';

const VERTEX = /* glsl */ `
  attribute vec4 look; // The sheet's cell, then the share of added light.
  attribute vec4 tint;
  centroid varying vec2 vUv;
  varying vec4 vTint;
  void main() {
    float row = floor((look.x + 0.5) / ${SHEET_COLUMNS}.0);
    vUv = (vec2(look.x - row * ${SHEET_COLUMNS}.0, row) + vec2(uv.x, 1.0 - uv.y)) / ${SHEET_COLUMNS}.0;
    vTint = vec4(tint.rgb * tint.a, tint.a * (1.0 - look.y));
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
  }
`;

/** Readies `colour`, which is premultiplied, for the buffer that it is drawn into. It needs `TO_OUTPUT`. */
export const LAID_ON = /* glsl */ `
  #ifdef FINE
  if (linearOutput) {
    // Thin paint covers less in linear light, so it is laid on thicker to look the same.
    float cover = max(colour.a, 0.001);
    float paint = 1.0 - pow(1.0 - min(cover, 1.0), 1.5);
    float peak = max(cover, max(colour.r, max(colour.g, colour.b)));
    colour = vec4(toOutput(colour.rgb / peak) * (peak > cover ? 1.7 * peak * sqrt(peak) : peak * paint / cover), paint);
  }
  #endif
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D sheet;
  centroid varying vec2 vUv;
  varying vec4 vTint;
  ${TO_OUTPUT}
  void main() {
    vec4 colour = texture2D(sheet, vUv, -0.3) * vTint;
    ${LAID_ON}
    gl_FragColor = colour;
  }
`;

const matrix = new Matrix4();
const step = new Matrix4();
const vector = new Vector3();
const place = new Vector3();
const colour = new Color();

/** Sprites in one draw call, painted in the order in which they are added. */
export class Layer extends Batch<'look' | 'tint'> {
  readonly sheet: Sheet;

  /** Tiles and scenery never hide a layer that is `onTop`. */
  constructor(sheet: Sheet, capacity: number, { onTop, fine }: Readonly<Record<'onTop' | 'fine', boolean>>) {
    const material = new ShaderMaterial({
      name: 'sprite',
      defines: fine ? { FINE: 1 } : {},
      uniforms: { sheet: { value: sheet.texture } },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      side: DoubleSide,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      depthTest: !onTop,
    });
    super(new PlaneGeometry(), material, ['look', 'tint'], capacity);
    followOutput(this.mesh, material);
    this.sheet = sheet;
    this.mesh.renderOrder = onTop ? 20 : 1;
  }

  stamp(cell: number, where: Matrix4, hex: number, alpha: number, light = 0): void {
    if (alpha <= 0 || !this.add(where)) return;
    const { r, g, b } = displayColour(hex, colour);
    this.set('look', cell, light, 0, 0);
    this.set('tint', r, g, b, Math.min(alpha, 1));
  }

  draw(sprite: Sprite, camera: Camera): void {
    if (sprite.level) matrix.makeRotationX(-Math.PI / 2);
    else matrix.extractRotation(camera.matrixWorld);
    place.set(...sprite.at);
    if (sprite.behind) place.add(vector.subVectors(place, camera.position).setLength(sprite.behind));
    matrix
      .multiply(step.makeRotationZ(-(sprite.angle ?? 0)))
      .scale(vector.set(sprite.size, sprite.length ?? sprite.size, 1))
      .setPosition(place);
    this.stamp(this.sheet.shape(sprite.shape), matrix, sprite.colour, sprite.alpha ?? 1, sprite.light);
  }
}
