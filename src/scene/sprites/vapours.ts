import { CircleGeometry, Color, Matrix4, ShaderMaterial, Vector3, type Camera } from 'three';
import type { MovingLight, Picture } from '../motion/timeline.ts';
import { Batch } from '../render/batch.ts';
import { displayColour, followOutput } from '../render/output.ts';
import { RANKS, ranksInSight } from '../tiles/ranks.ts';
import { VAPOUR_FRAGMENT, VAPOUR_VERTEX } from './vapour-shader.ts';
import { MOST_VAPOURS, VAPOURS, type Vapour } from './vapour.ts';

/** Far from any line of sight. */
const NOWHERE = [9, 9, 9] as const;

const [matrix, step] = [new Matrix4(), new Matrix4()];
const [place, vector, pull] = [new Vector3(), new Vector3(), new Vector3()];
const [colour, shed] = [new Color(), new Color()];

const liesLevel = ({ kind }: Vapour): boolean => kind === 'shock' || kind === 'crater';

/** Thick smoke, flame and wide haze cover the screen many times over, so `low` does with less. */
const isSpared = ({ kind, size, seed = 0 }: Vapour): boolean =>
  kind === 'halo' ? size > 2.5 : (kind === 'billow' || kind === 'flame') && (seed * 7) % 1 > 0.45;

/** A picture's vapours in one draw call, the farthest first. They thin out over the ranks of the tiles in action. */
export class Vapours extends Batch<'look' | 'tint' | 'lamp'> {
  private readonly ranks: readonly Vector3[];
  private readonly fine: boolean;

  constructor(fine: boolean) {
    const ranks = Array.from({ length: RANKS }, () => new Vector3());
    const material = new ShaderMaterial({
      name: 'vapour',
      defines: fine ? { FINE: 1 } : {},
      uniforms: { ranks: { value: ranks } },
      vertexShader: VAPOUR_VERTEX,
      fragmentShader: VAPOUR_FRAGMENT,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
    });
    super(new CircleGeometry(0.53, 8), material, ['look', 'tint', 'lamp'], MOST_VAPOURS);
    followOutput(this.mesh, material);
    this.ranks = ranks;
    this.fine = fine;
    this.mesh.renderOrder = 11;
  }

  show({ vapours, lights, actors }: Picture, camera: Camera): void {
    this.clear();
    this.mesh.visible = vapours.length > 0;
    if (!this.mesh.visible) return;
    const ranks = ranksInSight(actors, camera);
    this.ranks.forEach((rank, at) => rank.fromArray(ranks.at(at) ?? NOWHERE));
    const depthOf = (vapour: Vapour): number =>
      liesLevel(vapour) ? 999 : place.set(...vapour.at).distanceTo(camera.position) + (vapour.behind ?? 0);
    const sorted = vapours
      .filter((vapour) => this.fine || !isSpared(vapour))
      .map((vapour) => ({ vapour, depth: depthOf(vapour) }))
      .sort((a, b) => b.depth - a.depth);
    for (const { vapour } of sorted) this.draw(vapour, lights, camera);
  }

  private draw(vapour: Vapour, lights: readonly MovingLight[], camera: Camera): void {
    const { kind, at, size, age, tail, seed = 0, alpha = 1, heat = 0, behind = 0 } = vapour;
    place.set(...at);
    let length = size;
    if (liesLevel(vapour)) matrix.makeRotationX(-Math.PI / 2);
    else matrix.extractRotation(camera.matrixWorld);
    if (tail) {
      vector.set(...tail).applyMatrix4(camera.matrixWorldInverse);
      vector.subVectors(pull.copy(place).applyMatrix4(camera.matrixWorldInverse), vector);
      length += Math.hypot(vector.x, vector.y);
      matrix.multiply(step.makeRotationZ(-Math.atan2(vector.x, vector.y)));
      place.lerp(vector.set(...tail), 0.5);
    }
    place.add(vector.subVectors(place, camera.position).setLength(behind));
    if (alpha <= 0 || size <= 0 || !this.add(matrix.scale(vector.set(size, length, 1)).setPosition(place)))
      return;
    this.set('look', VAPOURS.indexOf(kind), age, seed, heat);
    const { r, g, b } = displayColour(vapour.colour, colour);
    this.set('tint', r, g, b, Math.min(alpha, 1));
    if (kind === 'billow') this.light(lights, camera);
  }

  /** Sums the moving lights at the vapour that was added last. */
  private light(lights: readonly MovingLight[], camera: Camera): void {
    shed.setScalar(0);
    pull.setScalar(0);
    for (const { at, strength, colour: hex } of lights) {
      const share =
        strength /
        (1 +
          1.5 *
            vector
              .set(...at)
              .sub(place)
              .lengthSq());
      shed.add(displayColour(hex, colour).multiplyScalar(share));
      pull.addScaledVector(vector.normalize(), share);
    }
    const { r, g, b } = shed.multiplyScalar(1 / (1 + 0.6 * Math.max(shed.r, shed.b)));
    pull.transformDirection(camera.matrixWorldInverse);
    this.set('lamp', r, g, b, Math.atan2(pull.y, pull.x));
  }
}
