import { useFrame } from '@react-three/fiber';
import { useEffect, useMemo, type ReactElement } from 'react';
import type { Stage } from '../stage.ts';
import { ringPlace } from '../tiles/actor.ts';
import { useLargeScreen } from '../tiles/atlas.ts';
import { pinBadges } from './badges.ts';
import { Layer } from './layer.ts';
import { groundMarks, ringHalo, signsIn } from './marks.ts';
import { Sheet } from './sheet.ts';

/** Marks and badges in one draw call, and an animation's effects in another. */
export function Sprites({ stage, fine }: { readonly stage: Stage; readonly fine: boolean }): ReactElement {
  const width = useLargeScreen() ? 384 : 256;
  const sheet = useMemo(() => new Sheet(width), [width]);
  const [below, above] = useMemo(
    () => [new Layer(sheet, 1200, { onTop: false, fine }), new Layer(sheet, 400, { onTop: true, fine })],
    [sheet, fine],
  );
  useEffect(() => () => sheet.texture.dispose(), [sheet]);
  useEffect(() => () => [below, above].forEach((layer) => layer.dispose()), [below, above]);

  useFrame(({ camera }) => {
    const { actors, sprites } = stage.picture;
    below.clear();
    above.clear();
    // A tile wears the cursor itself.
    const { marks } = stage.props;
    const cursor = actors.some(({ square }) => square === marks.cursor) ? null : marks.cursor;
    const picker = stage.picker();
    for (const mark of groundMarks({ ...marks, cursor }, stage.grip.aimedAt, (square) =>
      picker.signOf(square),
    ))
      below.draw({ ...mark, alpha: (mark.alpha ?? 1) * signsIn(stage.picture) }, camera);
    for (const actor of actors) pinBadges(below, stage, actor);
    for (const sprite of sprites)
      (sprite.behind || (sprite.level && sprite.at[1] < 0.1) ? below : above).draw(sprite, camera);
    const ring = ringPlace(stage.picture, stage.stance);
    if (ring)
      for (const sprite of ringHalo(ring, stage.picture.looseRing === null)) below.draw(sprite, camera);
  });

  return (
    <>
      <primitive object={below.mesh} />
      <primitive object={above.mesh} />
    </>
  );
}
