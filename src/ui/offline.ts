import { isObject } from '../engine/index.ts';
import { STREAMED_FILE } from '../scene/render/streamed-files.ts';
import { parseJson } from '../storage/checked.ts';
import { browserStorage } from '../storage/key-value.ts';
import type { Page } from './page.ts';

/** Every tab holds this lock, shared, until it can spare a reload. An update needs it alone. */
const IN_USE = 'lotr-stratego:in-use';
const GRACE_MS = 2000;
const CHECK_MS = 1000;
/** A tab that reloads is without its lock for a moment. It leaves word under this key, which holds this long. */
const LEFT_KEY = 'left';
const RETURN_MS = 60_000;
const HOUR_MS = 3_600_000;

function mayReturn(): boolean {
  const left = parseJson(browserStorage.get(LEFT_KEY) ?? '');
  return left.ok && isObject(left.value) && Math.abs(Date.now() - Number(left.value.at)) < RETURN_MS;
}

function holdLock(): () => void {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  void navigator.locks.request(IN_USE, { mode: 'shared' }, () => released).catch(() => undefined);
  return release;
}

/** The worker stores the heavier pictures as they pass through it. Those that came before it are asked for again. */
function storeStreamedFiles(): void {
  const asked = new Set<string>();
  new PerformanceObserver((entries) => {
    for (const { name, workerStart } of entries.getEntries() as PerformanceResourceTiming[])
      if (workerStart === 0 && STREAMED_FILE.test(name) && !asked.has(name)) {
        asked.add(name);
        void fetch(name)
          .then((response) => response.blob())
          .catch(() => undefined);
      }
  }).observe({ type: 'resource', buffered: true });
}

/** Keeps the game for offline play, and lets an update in only when no tab is in the middle of anything. */
export function workOffline({ flow, sheet, storage }: Page): void {
  // Both are missing on a plain http address other than localhost.
  if (!('serviceWorker' in navigator && 'locks' in navigator)) return;
  const { serviceWorker, locks } = navigator;
  let release: (() => void) | null = holdLock();
  let registration: ServiceWorkerRegistration | undefined;
  let isRegistering = false;
  let isControlled = serviceWorker.controller !== null;
  let isOutdated = false;
  const isAtRest = (): boolean =>
    flow.getSnapshot().matches('menu') && sheet.get() === null && storage.unsaved().length === 0;

  async function register(): Promise<void> {
    if (!isAtRest()) browserStorage.remove(LEFT_KEY);
    registration = await serviceWorker.register('./sw.js');
    // Asked on a clock as well, since nothing tells this page when another tab lets go of the lock.
    setInterval(check, CHECK_MS);
    setInterval(() => registration?.update().catch(() => undefined), HOUR_MS);
  }

  function check(): void {
    if (!isRegistering && flow.getSnapshot().context.settled >= 0) {
      isRegistering = true;
      // Storing everything must not compete with the first frames. Where it fails, the game works online only.
      setTimeout(() => register().catch(() => undefined), GRACE_MS);
    }
    const update = registration?.active && registration.waiting;
    if (!(update || isOutdated) || !isAtRest()) release ??= holdLock();
    else if (isOutdated) location.reload();
    else {
      release?.();
      release = null;
      void locks.request(
        IN_USE,
        { ifAvailable: true },
        (lock) => lock && !mayReturn() && update?.postMessage({ type: 'SKIP_WAITING' }),
      );
    }
  }

  serviceWorker.addEventListener('controllerchange', () => {
    // The first worker takes over a page that is already up to date.
    isOutdated = isControlled;
    if (!isControlled) storeStreamedFiles();
    isControlled = true;
    check();
  });
  addEventListener('pagehide', () => {
    if (!isAtRest()) browserStorage.set(LEFT_KEY, JSON.stringify({ version: 1, at: Date.now() }));
  });
  flow.subscribe(check);
  sheet.subscribe(check);
}
