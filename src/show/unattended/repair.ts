import type { Page } from '../../ui/page.ts';

const CHECK_MS = 1000;
/** The browser normally hands a lost context back well within this. */
const CONTEXT_CHECKS = 4;
/** No animation comes near this, even on a slow machine. */
const STALL_CHECKS = 45;
const RETRY_CHECKS = 5;
/** After so many rebuilds with no picture between them, only a reload can help. */
const REBUILDS = 3;

/** Reloading with neither a stored copy nor a network would leave the browser's error page for good. */
async function reloadIfPossible(): Promise<void> {
  const answers = (): Promise<boolean> =>
    fetch(location.href, { cache: 'no-store', signal: AbortSignal.timeout(5000) }).then(
      (response) => response.ok,
      () => false,
    );
  if (navigator.serviceWorker?.controller || (await answers())) location.reload();
}

export interface Repairs {
  /** Starts the show afresh. */
  restart(): void;
  isPresented(): boolean;
}

/** Until `signal` aborts: rebuilds the screen when it has crashed, lost its context or stopped drawing. */
export function keepInRepair(
  { flow, sheet, health }: Page,
  { restart, isPresented }: Repairs,
  signal: AbortSignal,
): void {
  let [lostFor, stalledFor, rebuilds, downFor] = [-1, 0, 0, 0];
  let lastSettled = -1;

  function rebuild(): void {
    [lostFor, stalledFor] = [-1, 0];
    if (++rebuilds > REBUILDS) void reloadIfPossible();
    sheet.set(null);
    // A second failure may be the fault of what was on screen.
    if (rebuilds > 1) restart();
    health.set({ ...health.get(), build: health.get().build + 1, hasCrashed: false });
  }

  function check(): void {
    const { status, context } = flow.getSnapshot();
    // The statechart has stopped, or a fault has thrown the show back to the menu.
    const isDown =
      status !== 'active' || (context.notice?.code === 'error' && !context.shown && !isPresented());
    if (isDown && ++downFor % RETRY_CHECKS === 0) {
      if (status === 'active') restart();
      if (status !== 'active' || downFor > RETRY_CHECKS) void reloadIfPossible();
    }
    if (isDown || document.hidden) return;
    if (context.playback && context.playback.phase !== 'menu') downFor = 0;
    const { hasCrashed } = health.get();
    const hasDrawn = context.settled !== lastSettled;
    if (hasDrawn && !hasCrashed) rebuilds = 0;
    lastSettled = context.settled;
    stalledFor = hasDrawn || context.settled === context.frame.serial ? 0 : stalledFor + 1;
    if (lostFor >= 0) lostFor++;
    if (hasCrashed || lostFor > CONTEXT_CHECKS || stalledFor > STALL_CHECKS) rebuild();
  }

  // Neither event bubbles.
  addEventListener('webglcontextlost', () => (lostFor = 0), { capture: true, signal });
  addEventListener('webglcontextrestored', () => (lostFor = -1), { capture: true, signal });
  const timer = setInterval(check, CHECK_MS);
  health.set({ ...health.get(), isRepaired: true });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    health.set({ ...health.get(), isRepaired: false });
  });
}
