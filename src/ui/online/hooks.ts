import { useEffect, useEffectEvent, useState } from 'react';
import { callOf, hasServer, newestState } from '../../flow/online.ts';
import { playSound } from '../../scene/sound/sounds.ts';
import { onlineWords } from '../../text/online.ts';
import { useFlow, useSettings, useWords } from '../hooks.ts';
import { stayAwake } from '../stay-awake.ts';

/** `null` until the answer is in. */
export function useHasServer(): boolean | null {
  const [found, setFound] = useState<boolean | null>(null);
  useEffect(() => void hasServer().then(setFound), []);
  return found;
}

/** Words for the tab's title while an online game waits for this player. Each new call rings a chime. */
export function useCall(): string | null {
  const call = useFlow(({ context }) => callOf(newestState(context)));
  const { muted, volume } = useSettings();
  const words = useWords(onlineWords);
  const chime = useEffectEvent(() => playSound('chime', muted ? 0 : volume));
  useEffect(() => {
    if (call) chime();
  }, [call]);
  return call && words.call[call];
}

/** Whole seconds until a moment of `performance.now()`, kept current. */
export function useSecondsUntil(moment: number): number {
  const [, redraw] = useState(0);
  const left = Math.max(0, moment - performance.now());
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => redraw((count) => count + 1), (left % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    const awake = new AbortController();
    stayAwake(awake.signal);
    return () => awake.abort();
  }, [wanted]);
}
