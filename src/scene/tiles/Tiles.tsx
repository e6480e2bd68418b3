import { useFrame } from '@react-three/fiber';
import { use, useEffect, useMemo, type ReactElement } from 'react';
import { Color, Matrix4, type BufferGeometry } from 'three';
import type { Mode } from '../../engine/index.ts';
import type { Language } from '../../text/catalog.ts';
import { SLAB } from '../layout.ts';
import type { Quality } from '../props.ts';
import { Batch } from '../render/batch.ts';
import { displayColour } from '../render/output.ts';
import { geometryOf, loadModel } from '../scenery/model.ts';
import type { Stage } from '../stage.ts';
import type { Actor } from './actor.ts';
import { cellOf, paintAtlas, useFaceWidth } from './atlas.ts';
import { makeTileMaterial } from './material.ts';
import { tileMatrix } from './pose.ts';

type TileBatch = Batch<'panels' | 'glow' | 'gloom'>;

const CAPACITY = 160;
const slab = new Matrix4();
const foot = new Matrix4();
const colour = new Color();

function add(
  batch: TileBatch,
  matrix: Matrix4,
  actor: Actor,
  gilded: boolean,
  unknown: 'blank' | 'back',
): void {
  if (!batch.add(matrix)) return;
  const front = cellOf(actor.side, actor.face ?? unknown);
  const back = actor.revealed ? front : cellOf(actor.side, 'back');
  batch.set('panels', front, back, cellOf(actor.side, 'blank'), gilded ? 1 : 0);
  const { r, g, b } = displayColour(actor.glowColour, colour).multiplyScalar(actor.glow);
  batch.set('glow', r, g, b, 1 - actor.fade);
  batch.set('gloom', actor.gloom, 0, 0, 0);
}

interface Props {
  readonly stage: Stage;
  readonly quality: Quality;
  readonly mode: Mode;
  readonly language: Language;
}

/** All tiles in two draw calls, and two more while one of them is fading. */
export function Tiles({ stage, quality, mode, language }: Props): ReactElement {
  const model = use(loadModel('tile'));
  const faceWidth = useFaceWidth();
  const fine = quality !== 'low';

  const atlas = useMemo(() => paintAtlas(language, mode, faceWidth), [language, mode, faceWidth]);
  useEffect(() => () => atlas.dispose(), [atlas]);

  const batches = useMemo(() => {
    const make = (shape: BufferGeometry, faded: boolean): TileBatch => {
      const batch = new Batch(shape, makeTileMaterial(fine, faded), ['panels', 'glow', 'gloom'], CAPACITY);
      batch.mesh.castShadow = !faded;
      // Drawn before the table, solid tiles spare it the pixels that they cover.
      batch.mesh.renderOrder = faded ? 2 : -1;
      return batch;
    };
    const shapes = (fine ? ['fineSlab', 'fineFoot'] : ['slab', 'foot']).map((name) =>
      geometryOf(model, name),
    );
    return [false, true].flatMap((faded) => shapes.map((shape) => make(shape, faded)));
  }, [model, fine]);
  useEffect(() => () => batches.forEach((batch) => batch.dispose()), [batches]);

  useFrame(() => {
    const [slabs, feet, fadedSlabs, fadedFeet] = batches;
    for (const batch of batches) {
      batch.clear();
      batch.mesh.material.uniforms.atlas.value = atlas;
    }
    // An audience owns neither army, so to them a hidden tile is a back from either seat.
    const unknown = stage.props.frame.board.eyes === 'public' ? 'back' : 'blank';
    for (const actor of stage.picture.actors) {
      if (actor.fade >= 1) continue;
      const solid = actor.fade <= 0;
      tileMatrix(actor, foot);
      slab.makeTranslation(0, SLAB.base, 0).premultiply(foot);
      add(solid ? slabs : fadedSlabs, slab, actor, actor.revealed && stage.gilds(actor), unknown);
      add(solid ? feet : fadedFeet, foot, actor, false, unknown);
    }
  });

  return (
    <>
      {batches.map(({ mesh }) => (
        <primitive key={mesh.id} object={mesh} />
      ))}
    </>
  );
}
