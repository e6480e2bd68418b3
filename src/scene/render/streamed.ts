import { useThree } from '@react-three/fiber';
import { createContext, use, useEffect, useLayoutEffect, useState } from 'react';
import { Texture, type WebGLRenderer } from 'three';

/** Keeps the heavier assets waiting until the game can be played, and counts those still on their way. */
export class Stream {
  private pending = 0;
  /** Whether something has arrived since the last picture. The painter clears it. */
  fresh = false;
  /** Called once the first picture is on the screen. */
  open: () => void = () => undefined;
  readonly opened = new Promise<void>((resolve) => (this.open = resolve));

  /** Counts one more until the answer is first called. */
  expect(): () => void {
    let counted = true;
    this.pending++;
    return () => {
      if (!counted) return;
      this.pending--;
      this.fresh = true;
      counted = false;
    };
  }

  /** Whether all that was asked for has arrived or failed, and has been drawn. */
  get settled(): boolean {
    return this.pending === 0 && !this.fresh;
  }
}

export const StreamContext = createContext(new Stream());

function texturesIn(value: unknown): Texture[] {
  if (value instanceof Texture) return [value as Texture];
  const plain = Array.isArray(value) || (value instanceof Object && value.constructor === Object);
  return plain ? Object.values(value).flatMap(texturesIn) : [];
}

/** One texture at a time, with a pause for a frame between them. */
async function upload(renderer: WebGLRenderer, assets: unknown, signal: AbortSignal): Promise<void> {
  for (const texture of texturesIn(assets)) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    if (!signal.aborted) renderer.initTexture(texture);
  }
}

/**
 * What `load` brings, and until then what the last one brought, or `null`. It starts after the first picture, and its textures reach the GPU before
 * it is answered. After a failure the game goes on with what it has. `load` must be stable.
 */
export function useLater<Assets>(load: ((signal: AbortSignal) => Promise<Assets>) | null): Assets | null {
  const renderer = useThree((state) => state.gl);
  const invalidate = useThree((state) => state.invalidate);
  const stream = use(StreamContext);
  const [arrived, setArrived] = useState<{ assets: Assets; done: () => void } | null>(null);

  useLayoutEffect(() => {
    if (!load) return;
    const wanted = new AbortController();
    const done = stream.expect();
    const fetchAll = async (): Promise<void> => {
      await stream.opened;
      if (wanted.signal.aborted) return;
      const assets = await load(wanted.signal);
      await upload(renderer, assets, wanted.signal);
      if (wanted.signal.aborted) for (const texture of texturesIn(assets)) texture.dispose();
      else setArrived({ assets, done });
    };
    fetchAll().catch((error: unknown) => {
      if (wanted.signal.aborted) return;
      console.warn('The table keeps its plainer look.', error);
      done();
      invalidate();
    });
    return () => {
      wanted.abort();
      done();
      invalidate();
    };
  }, [load, renderer, stream, invalidate]);

  useEffect(() => {
    arrived?.done();
    invalidate();
  }, [arrived, invalidate]);

  return load && arrived ? arrived.assets : null;
}

/** Suspends for `first` alone, and answers with it until `better` has arrived. Both must be stable. */
export function useStreamed<Assets>(
  first: () => Promise<Assets>,
  better: (() => Promise<Assets>) | null,
): Assets {
  const plain = use(first());
  return useLater(better) ?? plain;
}
