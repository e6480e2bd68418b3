import type { ReactNode } from 'react';
import type { TableState } from '../../flow/services.ts';
import { playWords } from '../../text/play.ts';
import { useSend, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';

export function DrawOffer({ table: { drawOffer, mine } }: { readonly table: TableState }): ReactNode {
  const send = useSend();
  const words = useWords(playWords);
  const [side] = mine;
  if (!drawOffer || mine.length !== 1) return null;
  if (drawOffer === side) return <p className="note">{words.drawPending}</p>;
  return (
    <>
      <p role="alert">{words.drawOffered}</p>
      <div className="row">
        <Button data-once onClick={() => send({ type: 'command', command: { type: 'offer-draw', side } })}>
          {words.accept}
        </Button>
        <Button data-once onClick={() => send({ type: 'command', command: { type: 'decline-draw', side } })}>
          {words.decline}
        </Button>
      </div>
    </>
  );
}
