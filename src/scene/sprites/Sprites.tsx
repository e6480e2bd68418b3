import { useFrame } from '@react-three/fiber';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { useDisposal } from '../render/disposal.ts';
import type { Look } from '../render/look.ts';
import type { Stage } from '../stage.ts';
import { useLargeScreen } from '../tiles/atlas.ts';
import { middleOf } from '../tiles/pose.ts';
import { pinBadges } from './badges.ts';
import { Layer } from './layer.ts';
import { aura, groundMarks, signsIn } from './marks.ts';
import { Ribbons } from './ribbon.ts';
import { ringLight } from './ring-light.ts';
import { Sheet } from './sheet.ts';
import { Vapours } from './vapours.ts';

/** Marks and badges in one draw call, and an animation's glints, ribbons and vapours in one each. */
export function Sprites({ stage, look }: { readonly stage: Stage; readonly look: Look }): ReactElement {
  const fine = look.quality !== 'low';
  const width = useLargeScreen() ? 384 : 256;
  const sheet = useMemo(() => new Sheet(width), [width]);
  const [below, above] = useMemo(
    () => [new Layer(sheet, 1600, { onTop: false, fine }), new Layer(sheet, 400, { onTop: true, fine })],
    [sheet, fine],
  );
  useEffect(() => () => sheet.texture.dispose(), [sheet]);
  useEffect(() => () => [below, above].forEach((layer) => layer.dispose()), [below, above]);

  const ribbons = useDisposal(useMemo(() => new Ribbons(fine), [fine]));
  const vapours = useDisposal(useMemo(() => new Vapours(fine), [fine]));
  const seconds = useRef(0);

  useFrame(({ camera }, delta) => {
    seconds.current = look.ambient ? seconds.current + delta : 0;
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
    const selected = actors.find(({ square }) => square !== null && square === marks.selected);
    if (selected && !stage.playing) for (const sprite of aura(middleOf(selected))) below.draw(sprite, camera);
    for (const actor of actors) pinBadges(below, stage, actor);
    for (const sprite of sprites)
      (sprite.behind || (sprite.level && sprite.at[1] < 0.1) ? below : above).draw(sprite, camera);
    for (const sprite of ringLight(stage.picture, stage.stance, seconds.current)) below.draw(sprite, camera);
    ribbons.write(() => stage.picture.ribbons.forEach((ribbon) => ribbons.draw(ribbon, camera)));
    vapours.show(stage.picture, camera);
  });

  return (
    <>
      <primitive object={below.mesh} />
      <primitive object={ribbons.mesh} />
      <primitive object={vapours.mesh} />
      <primitive object={above.mesh} />
    </>
  );
}
