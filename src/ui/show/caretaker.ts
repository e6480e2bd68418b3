import type { ShowRequest } from '../../flow/show/script.ts';
import { setGameParameters } from '../address.ts';
import type { Page } from '../page.ts';
import { stayAwake } from '../stay-awake.ts';
import { keepInRepair } from './repair.ts';
import { enterFullScreen, watchPointer } from './screen.ts';
import { isAttended } from './status.ts';

const parametersOf = ({ kind, mode, rush }: ShowRequest): Record<string, string> =>
  kind === 'tour' ? { tour: '' } : { showcase: rush ? 'rush' : '', ...(mode && { mode }) };

function lockDown(signal: AbortSignal): void {
  // A browser gives full screen only in answer to a gesture.
  for (const type of ['pointerup', 'keyup'])
    addEventListener(type, enterFullScreen, { capture: true, signal });
  for (const type of ['contextmenu', 'dragover', 'drop'])
    addEventListener(type, (event) => event.preventDefault(), { signal });
}

/** Looks after the screen whenever the show is on or is to return. It stays outside React, which may be what broke. */
export function takeCare(page: Page): void {
  const { flow, launch, settings, storage, sheet } = page;
  const operators = settings.get();
  let duty: AbortController | null = null;
  let shown: ShowRequest | undefined;

  function clearUp(request: ShowRequest): void {
    sheet.set(null);
    setGameParameters(parametersOf(request));
    // A visitor who asks for the tour is still there.
    if (!launch.kiosk || (request.kind === 'tour' && !request.isStanding)) return;
    settings.change(operators);
    for (const key of storage.keys('')) storage.remove(key);
  }

  function follow(): void {
    const snapshot = flow.getSnapshot();
    const request = snapshot.context.show?.request;
    if (request && request !== shown) clearUp(request);
    shown = request;
    if (!isAttended(snapshot)) {
      duty?.abort();
      duty = null;
    } else if (!duty) {
      const { signal } = (duty = new AbortController());
      stayAwake(signal);
      watchPointer(signal);
      keepInRepair(page, signal);
      if (launch.kiosk) lockDown(signal);
    }
  }
  flow.subscribe({ next: follow, error: () => undefined });
  follow();
}
