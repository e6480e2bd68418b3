import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { Jump } from '../cursor.ts';
import type { ShowActor } from '../machine.ts';
import { showWords } from '../../text/show.ts';
import { useWords } from '../../ui/hooks.ts';
import { IconButton } from '../../ui/kit/Button.tsx';
import { toggleFullScreen } from '../unattended/screen.ts';

/** The clicker's keys as buttons. They show while the pointer moves. */
export function Controls({ show }: { readonly show: ShowActor }): ReactNode {
  const { send } = show;
  const words = useWords(showWords);
  const isPaused = useSelector(show, (state) => state.matches({ control: { presented: 'paused' } }));
  const jump = (to: Jump) => () => send({ type: 'jump', jump: to });
  return (
    <nav className="show-controls panel" aria-label={words.controls}>
      <IconButton icon="previous" label={words.previous} onClick={jump('previous')} />
      <IconButton
        icon={isPaused ? 'play' : 'pause'}
        label={isPaused ? words.resume : words.pause}
        onClick={() => send({ type: 'pause' })}
      />
      <IconButton icon="next" label={words.next} onClick={jump('next')} />
      <IconButton icon="last" label={words.finale} onClick={jump('finale')} />
      {document.fullscreenEnabled && (
        <IconButton icon="camera" label={words.fullScreen} onClick={toggleFullScreen} />
      )}
      <IconButton icon="close" label={words.leave} onClick={() => send({ type: 'leave' })} />
    </nav>
  );
}
