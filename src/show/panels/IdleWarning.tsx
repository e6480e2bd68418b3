import { useSelector } from '@xstate/react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { showWords } from '../../text/show.ts';
import { useWords } from '../../ui/hooks.ts';
import type { Caretaker } from '../unattended/caretaker.ts';

/** A modal dialog over the whole screen, so that the touch or key that answers it reaches nothing else. */
function Shield({ seconds, onStay }: { readonly seconds: number; onStay(): void }): ReactNode {
  const words = useWords(showWords);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className="show-idle"
      role="alertdialog"
      aria-labelledby={titleId}
      onClick={onStay}
      onKeyDown={(event) => event.preventDefault()}
      onKeyUp={onStay}
      onCancel={(event) => event.preventDefault()}
    >
      <div className="panel">
        <h2 id={titleId}>{words.stillThere}</h2>
        <p>{words.returnsIn(seconds)}</p>
        <p className="soft">{words.touchToStay}</p>
      </div>
    </dialog>
  );
}

/** Warns a visitor that the show is about to return. */
export function IdleWarning({ caretaker }: { readonly caretaker: Caretaker }): ReactNode {
  const seconds = useSelector(caretaker, (state) =>
    state.matches({ onDuty: { inUse: 'warning' } }) ? state.context.secondsLeft : null,
  );
  return seconds !== null && <Shield seconds={seconds} onStay={() => caretaker.send({ type: 'stay' })} />;
}
