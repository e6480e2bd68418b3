import { useFrame } from '@react-three/fiber';
import { useMemo, type ReactElement } from 'react';
import { Color, Matrix4 } from 'three';
import type { Side } from '../../engine/index.ts';
import { useDisposal } from '../render/disposal.ts';
import { displayColour } from '../render/output.ts';
import type { Stage } from '../stage.ts';
import type { Actor } from './actor.ts';
import { cellOf } from './atlas.ts';
import { tileMatrix } from './pose.ts';
import { useTileSet, type TileBatch } from './TileSet.tsx';

/** An army on the board, and as many again for those that are arriving or leaving. */
const CAPACITY = 80;
const matrix = new Matrix4();
const colour = new Color();

function add(batch: TileBatch, actor: Actor, stage: Stage): void {
  if (!batch.add(tileMatrix(actor, matrix))) return;
  // An audience owns neither army, so to them a hidden tile is a back from either seat.
  const unknown = stage.props.frame.board.eyes === 'public' ? 'back' : 'blank';
  const face = actor.face === 'ringwraith' && stage.props.hunt ? 'winged-wraith' : actor.face;
  const front = cellOf(actor.side, face ?? unknown);
  const back = actor.revealed ? front : cellOf(actor.side, 'back');
  batch.set('panels', front, back, cellOf(actor.side, 'bare'), actor.revealed && stage.gilds(actor) ? 1 : 0);
  const { r, g, b } = displayColour(actor.glowColour, colour).multiplyScalar(
    actor.glow * (1 - actor.gloom) ** 2,
  );
  batch.set('mark', r, g, b, 1 - actor.fade);
  batch.set('gloom', actor.gloom, actor.broken, actor.heat, 0);
}

/** One side's tiles in one draw call, and one more each for any that are fading or broken. */
export function Army({ stage, side }: { readonly stage: Stage; readonly side: Side }): ReactElement {
  const makeBatch = useTileSet();
  const solid = useDisposal(useMemo(() => makeBatch(side, CAPACITY), [makeBatch, side]));
  const fading = useDisposal(useMemo(() => makeBatch(side, CAPACITY, 'fading'), [makeBatch, side]));
  const broken = useDisposal(useMemo(() => makeBatch(side, CAPACITY, 'broken'), [makeBatch, side]));

  useFrame(() => {
    for (const batch of [solid, fading, broken]) batch.clear();
    for (const actor of stage.picture.actors)
      if (actor.side === side && actor.fade < 1)
        add(actor.fade > 0 ? fading : actor.broken > 0 ? broken : solid, actor, stage);
  });

  return (
    <>
      <primitive object={solid.mesh} />
      <primitive object={fading.mesh} />
      <primitive object={broken.mesh} />
    </>
  );
}

/** A tile outside the game, with its crest on both sides. Its origin is the keel of its foot. */
export function LoneTile({ side }: { readonly side: Side }): ReactElement {
  const makeBatch = useTileSet();
  const batch = useDisposal(
    useMemo(() => {
      const lone = makeBatch(side, 1);
      lone.add(new Matrix4());
      lone.set('panels', cellOf(side, 'back'), cellOf(side, 'back'), cellOf(side, 'bare'), 0);
      lone.set('mark', 0, 0, 0, 1);
      return lone;
    }, [makeBatch, side]),
  );
  return <primitive object={batch.mesh} />;
}
