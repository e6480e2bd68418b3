import { useActorRef, useSelector } from '@xstate/react';
import { useEffect, type ReactNode } from 'react';
import { IDLE_MS, usherMachine } from '../../flow/show/usher.ts';
import { showWords } from '../../text/show.ts';
import { useFlow, usePage, useWords } from '../hooks.ts';

const ACTIVITY = ['pointerdown', 'pointermove', 'keydown', 'wheel'];
/** At a big table the players are on their phones, and this screen hears only of their actions. */
const ONLINE_IDLE_MS = 5 * IDLE_MS;

/** Mounted while a visitor has the screen. It warns, and then brings the show back. */
export function IdleWatch(): ReactNode {
  const { flow } = usePage();
  const words = useWords(showWords);
  const usher = useActorRef(usherMachine, {
    input: {
      patience() {
        const { shown } = flow.getSnapshot().context;
        return shown?.online && shown.stage !== 'waiting' && shown.stage !== 'over'
          ? ONLINE_IDLE_MS
          : IDLE_MS;
      },
      bringBack: () => flow.send({ type: 'show.return' }),
    },
  });
  const seconds = useSelector(usher, (state) =>
    state.matches('warning') ? state.context.secondsLeft : null,
  );
  const progress = useFlow(({ context: { shown } }) =>
    shown?.online
      ? JSON.stringify([shown.stage, shown.ready, shown.history.length, shown.online.room?.seats])
      : '',
  );
  useEffect(() => usher.send({ type: 'activity' }), [usher, progress]);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    for (const type of ACTIVITY) addEventListener(type, () => usher.send({ type: 'activity' }), options);
    return () => listening.abort();
  }, [usher]);

  if (seconds === null) return null;
  // As a popover it also stands above an open dialog.
  return (
    <div className="show-idle panel" popover="manual" ref={(element) => element?.showPopover?.()}>
      <h2 role="alert">{words.stillThere}</h2>
      <p>{words.returnsIn(seconds)}</p>
      <p className="soft">{words.touchToStay}</p>
    </div>
  );
}
