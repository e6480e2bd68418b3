import type { ReactNode } from 'react';
import { playWords } from '../../text/play.ts';
import { useFlow, useSend, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';

/** It waits for the player's turn, or it would tell how the battle on the table ends. */
export function ResignOffer(): ReactNode {
  const send = useSend();
  const words = useWords(playWords);
  const isOffered = useFlow(
    (snapshot) => snapshot.hasTag('acting') && snapshot.context.shown?.offersToResign,
  );
  if (!isOffered) return null;
  return (
    <>
      <p role="alert">{words.resignOffered}</p>
      <div className="row">
        <Button
          data-once
          look="primary"
          onClick={() => send({ type: 'command', command: { type: 'accept-resignation' } })}
        >
          {words.accept}
        </Button>
        <Button data-once onClick={() => send({ type: 'command', command: { type: 'play-on' } })}>
          {words.playOn}
        </Button>
      </div>
    </>
  );
}
