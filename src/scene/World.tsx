import { useDeferredValue, type ComponentProps, type ReactElement } from 'react';
import { Miniatures } from './miniatures/Miniatures.tsx';
import { Lights } from './render/Lights.tsx';
import { QualityContext } from './render/look.ts';
import { Painter } from './render/Painter.tsx';
import { SoftFocus } from './render/SoftFocus.tsx';
import { DrawHands } from './scenery/Hands.tsx';
import { Scenery } from './scenery/Scenery.tsx';
import { Sprites } from './sprites/Sprites.tsx';
import { BearersRing } from './tiles/BearersRing.tsx';
import { ContactShadows } from './tiles/ContactShadows.tsx';
import { Army } from './tiles/Tiles.tsx';
import { TileSet } from './tiles/TileSet.tsx';

/** Everything in the canvas. While a new look loads, the old one stays on the screen. */
export function World(props: ComponentProps<typeof Painter>): ReactElement {
  const { stage } = props;
  const look = useDeferredValue(props.look);
  const { quality, seat, hands, speed } = look;
  return (
    <QualityContext value={quality}>
      <color attach="background" args={['#0b0705']} />
      <Lights stage={stage} look={look} />
      <Scenery stage={stage} look={look} />
      <TileSet look={look}>
        <Army stage={stage} side="good" />
        <Army stage={stage} side="evil" />
        <ContactShadows stage={stage} cast={quality === 'low'} />
        <Miniatures stage={stage} />
        <Sprites stage={stage} look={look} />
        <BearersRing stage={stage} />
        {hands && (
          <DrawHands hands={hands} seat={seat} speed={speed} onHand={(hand) => stage.props.onHand(hand)} />
        )}
      </TileSet>
      {quality === 'medium' && <SoftFocus stage={stage} />}
      <Painter {...props} look={look} />
    </QualityContext>
  );
}
