import type { ReactNode } from 'react';
import type { OnlineRoom } from '../../flow/online.ts';
import { onlineWords } from '../../text/online.ts';
import { playWords } from '../../text/play.ts';
import { usePage, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { openOnline } from './start.ts';

/** How an online game goes on once it is over. A rematch needs both players. */
export function Rematch({ room: { place, rematchOffer, terms } }: { readonly room: OnlineRoom }): ReactNode {
  const page = usePage();
  const words = useWords(onlineWords);
  const { rematch, decline } = useWords(playWords);
  const answer = (type: 'rematch' | 'decline-rematch'): void =>
    page.flow.send({ type: 'command', command: { type } });
  if (!place)
    return (
      terms.bigTable && (
        <Button
          look="primary"
          onClick={() => openOnline(page, { type: 'create', terms, name: '', autoSetup: false })}
        >
          {words.newTable}
        </Button>
      )
    );
  if (rematchOffer === place) return <Button disabled>{words.rematchPending}</Button>;
  return (
    <>
      <Button look="primary" onClick={() => answer('rematch')}>
        {rematchOffer ? words.acceptRematch : rematch}
      </Button>
      {rematchOffer && <Button onClick={() => answer('decline-rematch')}>{decline}</Button>}
    </>
  );
}
