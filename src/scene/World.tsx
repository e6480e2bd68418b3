import { use, useDeferredValue, type ComponentProps, type ReactElement } from 'react';
import { loadFonts } from './art/fonts.ts';
import { Lights } from './render/Lights.tsx';
import { Painter } from './render/Painter.tsx';
import { DrawHands } from './scenery/Hands.tsx';
import { loadModel } from './scenery/model.ts';
import { Scenery } from './scenery/Scenery.tsx';
import { Sprites } from './sprites/Sprites.tsx';
import { BearersRing } from './tiles/BearersRing.tsx';
import { Tiles } from './tiles/Tiles.tsx';

let loading: Promise<unknown> | undefined;

function Lettered({ stage, look }: Pick<ComponentProps<typeof Painter>, 'stage' | 'look'>): ReactElement {
  use((loading ??= Promise.all([loadFonts(), loadModel('tile')])));
  return (
    <>
      <Tiles stage={stage} quality={look.quality} mode={look.mode} language={look.language} />
      <Sprites stage={stage} fine={look.quality !== 'low'} />
    </>
  );
}

/** Everything in the canvas. While a new look loads, the old one stays on the screen. */
export function World(props: ComponentProps<typeof Painter>): ReactElement {
  const { stage } = props;
  const look = useDeferredValue(props.look);
  const { quality, mode, language, seat, ambient, hands, speed } = look;
  return (
    <>
      <color attach="background" args={['#0b0705']} />
      <Lights stage={stage} look={look} />
      <Scenery
        quality={quality}
        mode={mode}
        language={language}
        seat={seat}
        ambient={ambient}
        eruption={stage.eruption}
      />
      <Lettered stage={stage} look={look} />
      <BearersRing stage={stage} />
      {hands && (
        <DrawHands hands={hands} seat={seat} speed={speed} onHand={(hand) => stage.props.onHand(hand)} />
      )}
      <Painter {...props} look={look} />
    </>
  );
}
