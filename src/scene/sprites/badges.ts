import { Matrix4, Vector3 } from 'three';
import { SLAB } from '../layout.ts';
import type { Stage } from '../stage.ts';
import type { Actor } from '../tiles/actor.ts';
import { tileMatrix } from '../tiles/pose.ts';
import type { Layer } from './layer.ts';
import { signsIn } from './marks.ts';
import { COLOURS } from './sprite.ts';

const FRONT = [0];
const BACK = [Math.PI];
const BOTH = [0, Math.PI];

/** The one part of a face that holds no rank, emblem, power or name. */
const UNDER_THE_RANK = [-0.26, 0.31] as const;
/** From a seat, the tile in front hides the lower half of a face. Signs that must be seen stay above it. */
const BESIDE_THE_RANK = [0.16, 0.66] as const;

const slab = new Matrix4();
const matrix = new Matrix4();
const step = new Matrix4();
const scale = new Vector3();

/** Pins the signs that a tile carries to its slab. */
export function pinBadges(layer: Layer, stage: Stage, actor: Actor): void {
  const { marks, guesses, frame } = stage.props;
  const { sheet } = layer;
  const pin = (
    cell: number,
    sides: number[],
    x: number,
    y: number,
    size: number,
    colour = 0xffffff,
  ): void => {
    tileMatrix(actor, slab);
    for (const side of sides) {
      matrix
        .multiplyMatrices(slab, step.makeRotationY(side))
        .multiply(step.makeTranslation(x, SLAB.base + y * SLAB.height, SLAB.thickness / 2 + 0.012))
        .scale(scale.setScalar(size));
      layer.stamp(cell, matrix, colour, (1 - actor.fade) * signsIn(stage.picture));
    }
  };

  if (actor.pileCount > 1) pin(sheet.label(`×${actor.pileCount}`), BOTH, 0.17, 0.78, 0.38);
  if (actor.id === null || actor.square === null) return;

  if (actor.revealed && stage.gilds(actor) && [actor.side, 'all'].includes(frame.board.eyes))
    pin(sheet.shape('known'), BOTH, ...UNDER_THE_RANK, 0.22);
  if (!actor.revealed) {
    if (actor.moved) pin(sheet.shape('moved'), actor.face ? BACK : BOTH, 0.24, 0.84, 0.24);
    if (actor.moved && actor.face) pin(sheet.shape('moved'), FRONT, ...UNDER_THE_RANK, 0.18);
    const guess = guesses[actor.id];
    if (guess) pin(sheet.label(guess), BACK, -0.14, 0.72, 0.46);
  }

  if (marks.cursor === actor.square) pin(sheet.shape('corners'), BOTH, 0, 0.5, 1.04, COLOURS.keyboard);
  if (stage.playing) return;
  // A mark on the ground is mostly under its tile, so the tile repeats it, clear of the rank.
  if (marks.picked?.includes(actor.square)) pin(sheet.shape('tick'), BOTH, ...BESIDE_THE_RANK, 0.46);
  else if (marks.targets?.includes(actor.square)) pin(sheet.shape('target'), BOTH, ...BESIDE_THE_RANK, 0.52);
  else if (marks.attacks?.includes(actor.square)) pin(sheet.shape('swords'), BOTH, ...BESIDE_THE_RANK, 0.44);
}
