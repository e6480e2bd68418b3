// All that `main.tsx` needs of the show. Its games, panels and caretaker load when they are wanted.
import type { ReactNode } from 'react';
import { addressedShow } from '../flow/show-request.ts';
import { createStore } from '../storage/store.ts';
import { screenOnDemand } from '../ui/on-demand.tsx';
import type { Page } from '../ui/page.ts';
import { useStore } from '../ui/store.ts';

export { showMachine } from './machine.ts';

const load = (): Promise<typeof import('./bundle.ts')> => import('./bundle.ts');

export const ShowScreen = screenOnDemand(async () => ({ default: (await load()).ShowScreen }));

const warning = createStore<ReactNode>(null);

/** Stands over every screen, and is empty until there has been a show. */
export const ShowOverlay = (): ReactNode => useStore(warning);

/** Calls the caretaker in, the first time that there is a show. */
export function attendShow(page: Page): void {
  const isStanding = addressedShow(page.launch)?.isStanding;
  let isCalled = false;
  const check = (): void => {
    if (isCalled || !(isStanding || page.flow.getSnapshot().matches('show'))) return;
    isCalled = true;
    load().then(
      ({ takeCare, IdleWarning }) => warning.set(<IdleWarning caretaker={takeCare(page)} />),
      // The screen, which comes in the same chunk, says that it could not be fetched.
      () => (isCalled = false),
    );
  };
  page.flow.subscribe(check);
  check();
}
