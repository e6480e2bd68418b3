/** The events in whose handlers a browser counts the page as touched. */
const GESTURES = ['pointerup', 'keydown'];

const ignore = (): void => undefined;

/** Keeps a screen that nobody touches from going dark until `signal` aborts, where the browser allows it. */
export function stayAwake(signal: AbortSignal): void {
  let held: WakeLockSentinel | null = null;
  const release = (lock: WakeLockSentinel | null): void => void lock?.release().catch(ignore);
  const isHeld = (): boolean => held !== null && !held.released;
  function hold(): void {
    if (document.hidden || isHeld() || signal.aborted) return;
    navigator.wakeLock?.request('screen').then((lock) => {
      if (signal.aborted || isHeld()) release(lock);
      else held = lock;
    }, ignore);
  }
  hold();
  // A lock is lost whenever the tab is hidden, and Safari grants one only inside a gesture.
  for (const type of ['visibilitychange', ...GESTURES])
    document.addEventListener(type, hold, { capture: true, signal });
  signal.addEventListener('abort', () => release(held));
}
