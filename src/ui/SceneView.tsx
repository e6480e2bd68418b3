import { useMemo, type ReactNode } from 'react';
import { isHuntShown } from '../flow/hunt.ts';
import type { FlowSnapshot } from '../flow/machine.ts';
import type { SceneProps } from '../scene/props.ts';
import { Scene } from '../scene/Scene.tsx';
import type { Settings } from '../storage/settings.ts';
import { isFromAbove } from './camera.ts';
import { useLanguage, usePage, useSettings, useSnapshot } from './hooks.ts';
import { guessesOf } from './learn/guesses.ts';
import { grabbableOf, marksOf } from './marks.ts';
import { closeShotsOf, speedOf } from './preferences.ts';
import { useStore } from './store.ts';

type Derived = Pick<SceneProps, 'camera' | 'marks' | 'grabbable' | 'guesses' | 'hands'>;

function derive(snapshot: FlowSnapshot, settings: Settings): Derived {
  const { shown, playback } = snapshot.context;
  const isDraw = snapshot.matches({ game: 'draw' });
  return {
    camera:
      playback?.camera ??
      (snapshot.hasTag('menu') && !snapshot.matches('map')
        ? 'menu'
        : isFromAbove(snapshot, settings)
          ? 'overhead'
          : 'seat'),
    marks: marksOf(snapshot),
    grabbable: grabbableOf(snapshot),
    guesses: guessesOf(snapshot.context),
    hands: isDraw ? { opened: shown?.opened ?? null } : (playback?.hands ?? null),
  };
}

/** Joins the flow to the scene. The scene is given the viewer's board and nothing more. */
export function SceneView(): ReactNode {
  const { flow, scene, insets, inspected, cursor, pointedOut } = usePage();
  const snapshot = useSnapshot();
  const settings = useSettings();
  const derived = useMemo(() => derive(snapshot, settings), [snapshot, settings]);
  const [keyed, tip] = [useStore(cursor), useStore(pointedOut)];
  const { frame, mode, seat, playback } = snapshot.context;
  return (
    <div className="scene" aria-hidden="true">
      <Scene
        ref={scene}
        {...derived}
        marks={{ ...derived.marks, cursor: keyed, ...(tip !== null && { suggested: [tip] }) }}
        frame={frame}
        mode={mode}
        hunt={isHuntShown(snapshot.context)}
        seat={seat}
        insets={useStore(insets)}
        language={useLanguage()}
        quality={settings.quality}
        closeShots={closeShotsOf(settings)}
        speed={speedOf(settings) * (playback?.speed ?? 1)}
        volume={settings.muted || playback?.isSilent ? 0 : settings.volume}
        roomVolume={settings.muted || playback?.isSilent ? 0 : (settings.roomVolume ?? settings.volume)}
        onTap={(square) => flow.send({ type: 'tap', square })}
        onGrab={(square) => flow.send({ type: 'grab', square })}
        onDrop={(from, to) => flow.send({ type: 'drop', from, to })}
        onInspect={inspected.set}
        onHand={(hand) => flow.send({ type: 'hand', hand })}
        onRevealed={(serial) => flow.send({ type: 'revealed', serial })}
        onSettled={(serial) => flow.send({ type: 'settled', serial })}
      />
    </div>
  );
}
