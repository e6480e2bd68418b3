import { fromCallback } from 'xstate';
import type { Crew } from './crew.ts';
import type { Script, ShowRequest } from './script.ts';

export interface CrewInput {
  readonly request: ShowRequest | undefined;
  animates(): boolean;
}

type Begun = { readonly type: 'begun'; readonly round: number };

/** Loads the show's code, and runs its crew for as long as the show lasts. */
export const crew = fromCallback<Begun, CrewInput>(({ input: { request, animates }, sendBack, receive }) => {
  let hired: Crew | undefined;
  let isOver = false;
  const fail = (error: unknown): void => {
    if (!isOver) sendBack({ type: 'show.failed', message: String(error) });
  };
  import('./crew.ts')
    .then(({ hireCrew }) => {
      if (isOver || !request) return;
      // The first script may be ready at once, and the crew must be in place before it begins.
      const deliver = (script: Script): void =>
        queueMicrotask(() => isOver || sendBack({ type: 'show.script', script }));
      hired = hireCrew(request, { animates, deliver, fail });
    })
    .catch(fail);
  receive(({ round }) => hired?.begun(round));
  return () => {
    isOver = true;
    hired?.close();
  };
});
