const ignore = (): void => undefined;

/** Keeps a screen that nobody touches from going dark until `signal` aborts, where the browser allows it. */
export function stayAwake(signal: AbortSignal): void {
  let held: Promise<WakeLockSentinel | void> | undefined;
  const hold = (): void => {
    if (!document.hidden) held = navigator.wakeLock?.request('screen').catch(ignore);
  };
  hold();
  // A lock is lost whenever the tab is hidden.
  document.addEventListener('visibilitychange', hold, { signal });
  signal.addEventListener('abort', () => void held?.then((lock) => lock?.release()).catch(ignore));
}
