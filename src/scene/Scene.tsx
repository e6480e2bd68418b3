import { Canvas } from '@react-three/fiber';
import {
  Suspense,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
} from 'react';
import { listen } from './input/listen.ts';
import type { SceneProps } from './props.ts';
import { drawsInSoftware } from './render/device.ts';
import { Governor } from './render/governor.ts';
import type { Look } from './render/look.ts';
import { Stream, StreamContext } from './render/streamed.ts';
import { TONE_MAPPING } from './render/tone.ts';
import { useRoomSound } from './sound/useRoomSound.ts';
import { Stage } from './stage.ts';
import { World } from './World.tsx';

const FILL = {
  width: '100%',
  height: '100%',
  touchAction: 'none',
  userSelect: 'none',
  WebkitUserSelect: 'none',
  WebkitTouchCallout: 'none',
  WebkitTapHighlightColor: 'transparent',
} as const;

function useLook(props: SceneProps, governor: Governor): [Look, () => void] {
  const { mode, language, seat, speed, hands } = props;
  const [applied, setApplied] = useState({ governor, quality: governor.rung.quality });
  const { quality } = applied.governor === governor ? applied : governor.rung;
  const [drawing, hand, side] = [hands !== null, hands?.opened?.hand, hands?.opened?.side];
  const look = useMemo(
    (): Look => ({
      mode,
      language,
      seat,
      speed,
      quality,
      ambient: speed > 0 && quality !== 'low',
      hands: drawing ? { opened: hand && side ? { hand, side } : null } : null,
    }),
    [mode, language, seat, speed, quality, drawing, hand, side],
  );
  return [look, useMemo(() => () => setApplied({ governor, quality: governor.rung.quality }), [governor])];
}

/** The 3D table. It fills its parent, and keeps one canvas for as long as it is mounted. */
export function Scene(props: SceneProps): ReactElement {
  const [stage] = useState(() => new Stage(props));
  const [stream] = useState(() => new Stream());
  const governor = useMemo(() => new Governor(props.quality, drawsInSoftware()), [props.quality]);
  const [look, followGovernor] = useLook(props, governor);
  const element = useRef<HTMLDivElement>(null);
  const drawnLook = useRef<Look | null>(null);

  useRoomSound(props);
  useLayoutEffect(() => stage.update(props));
  useEffect(() => (element.current ? listen(element.current, stage) : undefined), [stage]);

  // A hidden tab draws nothing, and its game must not wait for that.
  useEffect(() => {
    const skipIfHidden = (): void => void (document.hidden && stage.skip());
    const timer = setTimeout(skipIfHidden);
    document.addEventListener('visibilitychange', skipIfHidden);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', skipIfHidden);
    };
  }, [stage, props.frame.serial]);

  useImperativeHandle(
    props.ref,
    () => ({
      pointOf(square) {
        const [box, pixel] = [
          element.current?.getBoundingClientRect(),
          stage.rig.pose && stage.picker().pixelOf(square),
        ];
        return box && pixel ? { x: box.left + pixel.x, y: box.top + pixel.y } : null;
      },
      ready() {
        const [box, { size }] = [element.current?.getBoundingClientRect(), stage.rig];
        const fits = !!box && Math.abs(box.width - size.width) < 1 && Math.abs(box.height - size.height) < 1;
        return fits && drawnLook.current === look && stream.settled && !stage.dirty && !stage.moving;
      },
      skip: () => stage.skip(),
      resetCamera() {
        stage.rig.reset();
        stage.touch();
      },
    }),
    [stage, stream, look],
  );

  const canvas = useMemo(
    () => (
      <Canvas
        frameloop="demand"
        camera={stage.rig.camera}
        shadows={look.quality !== 'low' && 'percentage'}
        gl={{ antialias: !drawsInSoftware(), alpha: false, toneMapping: TONE_MAPPING }}
        resize={{ scroll: false }}
      >
        <StreamContext value={stream}>
          <Suspense>
            <World
              stage={stage}
              look={look}
              governor={governor}
              onQuality={followGovernor}
              onDrawn={(drawn) => (drawnLook.current = drawn)}
            />
          </Suspense>
        </StreamContext>
      </Canvas>
    ),
    [stage, stream, look, governor, followGovernor],
  );

  return (
    <div ref={element} style={FILL}>
      {canvas}
    </div>
  );
}
