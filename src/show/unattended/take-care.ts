import { createActor, fromCallback } from 'xstate';
import { addressedShow, type ShowRequest } from '../../flow/show-request.ts';
import { setGameParameters } from '../../ui/address.ts';
import type { Page } from '../../ui/page.ts';
import { stayAwake } from '../../ui/stay-awake.ts';
import { caretakerMachine, type Caretaker, type CaretakerEvent } from './caretaker.ts';
import { keepInRepair } from './repair.ts';
import { lockDown, watchActivity, watchPointer } from './screen.ts';

const parametersOf = ({ kind, mode, rush }: ShowRequest): Record<string, string> =>
  kind === 'tour' ? { tour: '' } : { showcase: rush ? 'rush' : '', ...(mode && { mode }) };

/** Puts the caretaker's chart in charge of the page. It stays outside React, which may be what broke. */
export function takeCare(page: Page): Caretaker {
  const { flow, launch, settings, storage, sheet, scene } = page;
  const operators = settings.get();

  function clearUp(request: ShowRequest): void {
    sheet.set(null);
    setGameParameters(parametersOf(request));
    // A visitor who asks for the tour is still there.
    if (!launch.kiosk || (request.kind === 'tour' && !request.isStanding)) return;
    settings.change(operators);
    for (const key of storage.keys('')) storage.remove(key);
    scene.current?.resetCamera();
  }

  const keepScreen = fromCallback<CaretakerEvent, { isPresented(): boolean }>(({ input, sendBack }) => {
    const duty = new AbortController();
    const { signal } = duty;
    stayAwake(signal);
    watchPointer(signal);
    watchActivity(() => sendBack({ type: 'activity' }), signal);
    keepInRepair(page, { ...input, restart: () => sendBack({ type: 'restart' }) }, signal);
    if (launch.kiosk) lockDown(signal);
    return () => duty.abort();
  });

  const addressed = addressedShow(launch);
  const home = addressed?.isStanding ? addressed : null;
  return createActor(caretakerMachine.provide({ actors: { keepScreen } }), {
    input: { flow, home, clearUp, isKiosk: launch.kiosk === true },
  }).start();
}
