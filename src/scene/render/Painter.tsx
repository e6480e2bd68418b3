import { useFrame, useThree } from '@react-three/fiber';
import { use, useEffect, useLayoutEffect, useRef } from 'react';
import type { Stage } from '../stage.ts';
import { DisplayTimer } from './display.ts';
import { pixelRatioFor, type Governor } from './governor.ts';
import type { Look } from './look.ts';
import type { PostEffects } from './post/effects.ts';
import { StreamContext } from './streamed.ts';
import { drain, dusk } from './surface.ts';
import { warmUp } from './warm.ts';

/** A longer gap between frames was a stall, and an animation does not jump over it. */
const LONGEST_STEP = 0.4;

let loading: Promise<typeof import('./post/effects.ts') | null> | undefined;
/** If they cannot be fetched, the game goes on without them. */
const loadEffects = () => (loading ??= import('./post/effects.ts').catch(() => null));

interface Props {
  readonly stage: Stage;
  readonly look: Look;
  readonly governor: Governor;
  /** The governor has picked another quality. */
  onQuality(): void;
  /** Told which look is on the screen, and `null` while nothing is. */
  onDrawn(look: Look | null): void;
}

/** Advances the stage before the scene's parts read it, draws after them, and asks for a next frame only if it must. */
export function Painter({ stage, look, governor, onQuality, onDrawn }: Props): null {
  const gl = useThree((state) => state.gl);
  const scene = useThree((state) => state.scene);
  const invalidate = useThree((state) => state.invalidate);
  const stream = use(StreamContext);
  const effects = look.quality === 'high' ? use(loadEffects()) : null;
  const run = useRef({
    post: null as PostEffects | null,
    display: new DisplayTimer(),
    warm: false,
    lastTime: null as number | null,
    governed: false,
  });

  useLayoutEffect(() => {
    const state = run.current;
    const post = (state.post = effects?.createPostEffects(gl, scene, stage.rig.camera) ?? null);
    state.warm = false;
    return () => post?.dispose();
  }, [effects, gl, scene, stage, look.quality]);

  useLayoutEffect(() => {
    stage.wake = () => invalidate();
    stage.touch();
  }, [stage, invalidate, look]);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const resume = (): void => {
      run.current.lastTime = null;
      stage.touch();
    };
    const restore = (): void => {
      run.current.warm = false;
      resume();
    };
    // three asks the browser for a new context and uploads everything again. It only needs to be asked to draw.
    gl.domElement.addEventListener('webglcontextlost', () => onDrawn(null), { signal });
    gl.domElement.addEventListener('webglcontextrestored', restore, { signal });
    document.addEventListener('visibilitychange', resume, { signal });
    return () => listening.abort();
  }, [gl, stage, onDrawn]);

  useFrame(({ size }) => {
    const [now, { lastTime, governed }] = [performance.now(), run.current];
    if (lastTime !== null && governed) governor.measure(now - lastTime);
    run.current.lastTime = now;
    stage.advance(
      lastTime === null ? 1 / 60 : Math.min((now - lastTime) / 1000, LONGEST_STEP),
      size,
      look.ambient,
    );
    drain.value = stage.picture.drain;
    const { shot, dusk: dimmed } = stage.picture;
    if (dimmed) dusk.value.set(dimmed.at[0], dimmed.at[2], dimmed.radius, dimmed.depth);
    else dusk.value.w = 0;
    gl.domElement.toggleAttribute('data-close-shot', Boolean(shot?.angles) && (shot?.blend ?? 0) > 0.4);
  }, -1);

  useFrame(({ size, camera }) => {
    const state = run.current;
    const busy = stage.playing || stage.rig.travelling || stage.rig.drifting || stage.grip.carried !== null;
    const continues = stage.moving || stage.rig.drifting || (look.ambient && !document.hidden);
    // A picture that stays is drawn in full. So is a hover, and a chosen quality while only its flames move.
    const reduced = continues && (busy || (look.ambient && stage.props.quality === 'auto'));
    state.governed = reduced && stream.settled && governor.rung.quality === look.quality;
    const ratio = pixelRatioFor(
      reduced ? governor.rung.resolution : 1,
      size.width * size.height,
      devicePixelRatio,
    );
    if (ratio !== gl.getPixelRatio()) gl.setPixelRatio(ratio);

    const render = (): void =>
      state.post ? state.post.render(stage.picture.focus) : gl.render(scene, camera);
    // What has streamed in may bring new shaders.
    if (stream.fresh) state.warm = stream.fresh = false;
    if (!state.warm) warmUp(gl, scene, render);
    render();
    if (!state.warm || !continues) state.lastTime = null;
    state.warm = true;

    state.display.spoil();
    if (governor.wantsDisplayTimed && continues && !stage.moving && !stage.grip.carried) {
      // Only flames and a drifting camera miss these few frames.
      state.lastTime = null;
      state.display.start((gaps) => {
        governor.timeDisplay(gaps);
        invalidate();
      });
    } else {
      if (continues) invalidate();
      if (!stage.playing && governor.rung.quality !== look.quality) onQuality();
    }
    onDrawn(gl.getContext().isContextLost() ? null : look);
    stage.drawn();
    stream.open();
  }, 1);

  return null;
}
