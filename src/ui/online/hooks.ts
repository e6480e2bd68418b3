import { useEffect, useEffectEvent, useState } from 'react';
import { callOf, newestState, probeServer, type OnlineState } from '../../flow/online.ts';
import { playSound } from '../../scene/sound/sounds.ts';
import { onlineWords } from '../../text/online.ts';
import { useFlow, useSend, useSettings, useWords } from '../hooks.ts';
import { stayAwake } from '../stay-awake.ts';

/** The game server, with the address at which other devices reach it. `undefined` until the answer is in. */
export function useServer(): Awaited<ReturnType<typeof probeServer>> | undefined {
  const [found, setFound] = useState<Awaited<ReturnType<typeof probeServer>>>();
  useEffect(() => void probeServer().then(setFound), []);
  return found;
}

/** `null` until the answer is in. */
export function useHasServer(): boolean | null {
  const server = useServer();
  return server === undefined ? null : server !== null;
}

/** A table that has given up takes no more commands, so its player goes to the menu and is told why there. */
export function useLeavingOnFailure(online: OnlineState | null | undefined): void {
  const send = useSend();
  const { failure, hasLeft } = online ?? {};
  useEffect(() => {
    if (!failure) return;
    send({ type: 'menu' });
    if (!hasLeft) send({ type: 'notify', notice: { code: 'online-problem', reason: failure } });
  }, [failure, hasLeft, send]);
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
