// The little that the rest of the page knows of the show. All else is in `bundle.ts`, and loads when it is wanted.
import { lazy } from 'react';
import type { FlowSnapshot } from '../../flow/machine.ts';
import { showRequest } from '../../flow/show/request.ts';
import { beatOf, type ShowRequest } from '../../flow/show/script.ts';
import type { SceneProps } from '../../scene/props.ts';
import type { Page } from '../page.ts';
import { isAttended } from './status.ts';

const load = (): Promise<typeof import('./bundle.ts')> => import('./bundle.ts');

export const ShowScreen = lazy(async () => ({ default: (await load()).ShowScreen }));
export const IdleWatch = lazy(async () => ({ default: (await load()).IdleWatch }));

export const startShow = ({ flow, launch }: Page, kind: ShowRequest['kind']): void =>
  flow.send({ type: 'show.open', request: showRequest(launch, kind) });

/** Calls the caretaker in, the first time that there is a show. */
export function attendShow(page: Page): void {
  const check = (): void => {
    if (!isAttended(page.flow.getSnapshot())) return;
    subscription.unsubscribe();
    void load().then(({ takeCare }) => takeCare(page));
  };
  const subscription = page.flow.subscribe(check);
  check();
}

/** The scene's props that the show decides, or `null` when it is not on. `speed` is the player's own. */
export function showStaging({ context: { show } }: FlowSnapshot, speed: number): Partial<SceneProps> | null {
  if (!show) return null;
  const { marks = {}, hands = null } = show.scenery ?? {};
  return {
    camera: hands ? 'seat' : 'directed',
    marks,
    hands,
    speed: speed * (beatOf(show)?.speed ?? 1),
    ...(show.request.rush && { volume: 0 }),
  };
}
