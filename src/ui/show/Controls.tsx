import type { ReactNode } from 'react';
import type { Jump } from '../../flow/show/script.ts';
import { showWords } from '../../text/show.ts';
import { useFlow, useSend, useWords } from '../hooks.ts';
import { IconButton } from '../kit/Button.tsx';
import { toggleFullScreen } from './screen.ts';

/** The clicker's keys as buttons. They show while the pointer moves. */
export function Controls(): ReactNode {
  const send = useSend();
  const words = useWords(showWords);
  const isPaused = useFlow(({ context }) => context.show?.isPaused ?? false);
  const jump = (to: Jump) => () => send({ type: 'show.jump', jump: to });
  return (
    <nav className="show-controls panel" aria-label={words.controls}>
      <IconButton icon="previous" label={words.previous} onClick={jump('previous')} />
      <IconButton
        icon={isPaused ? 'play' : 'pause'}
        label={isPaused ? words.resume : words.pause}
        onClick={() => send({ type: 'show.pause' })}
      />
      <IconButton icon="next" label={words.next} onClick={jump('next')} />
      <IconButton icon="last" label={words.finale} onClick={jump('finale')} />
      {document.fullscreenEnabled && (
        <IconButton icon="camera" label={words.fullScreen} onClick={toggleFullScreen} />
      )}
      <IconButton icon="close" label={words.leave} onClick={() => send({ type: 'show.leave' })} />
    </nav>
  );
}
