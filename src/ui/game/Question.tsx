import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import type { TableCommand } from '../../flow/services.ts';
import { commonWords } from '../../text/common.ts';
import { useFlow, useSend, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';

export interface Asked {
  readonly title: string;
  readonly question: string;
  readonly yes: string;
  readonly command: TableCommand;
}

/** Asks before sending a command that cannot be undone. */
export function Question({ title, question, yes, command, onClose }: Asked & { onClose(): void }): ReactNode {
  const send = useSend();
  const { cancel } = useWords(commonWords);
  // On a shared screen, the other player is about to look.
  useLayoutEffect(() => send({ type: 'conceal' }), [send]);
  // The game may end behind the question, and a rematch must not get its answer.
  const isPlaying = useFlow(({ context }) => context.shown?.stage === 'play');
  useEffect(() => void (isPlaying || onClose()), [isPlaying, onClose]);
  function agree(): void {
    onClose();
    send({ type: 'command', command });
  }
  return (
    <Dialog
      title={title}
      onClose={onClose}
      footer={
        <>
          <Button look="primary" onClick={agree}>
            {yes}
          </Button>
          <Button onClick={onClose}>{cancel}</Button>
        </>
      }
    >
      <p>{question}</p>
    </Dialog>
  );
}
