import { useState, type ReactNode } from 'react';
import { MOVE_CODE_MINUTES, newestState } from '../../flow/online.ts';
import { onlineWords } from '../../text/online.ts';
import { useFlow, useSend, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import type { SheetProps } from '../sheet.ts';
import { LinkField, NameField } from './fields.tsx';
import { ShortCode } from './Invitation.tsx';
import { isReachable, linkTo } from './links.ts';
import { QrCode } from './QrCode.tsx';

export function SeatSheet({ onClose }: SheetProps): ReactNode {
  const table = useFlow(({ context }) => newestState(context));
  const send = useSend();
  const words = useWords(onlineWords);
  // A code from before the dialog opened may have run out.
  const [oldCode] = useState(table?.online?.moveCode);
  if (!table?.online?.room) return null;
  const { room, moveCode } = table.online;
  const watchLink = linkTo(room, { watch: room.watch });
  const warning = !isReachable(room) && <p className="note warning">{words.onlyHere}</p>;

  if (moveCode && moveCode !== oldCode)
    return (
      <Dialog title={words.moveSeat} onClose={onClose}>
        <QrCode link={linkTo(room, { code: moveCode })} label={words.moveSeat} />
        <ShortCode room={room} code={moveCode} />
        <p>{words.moveNote(MOVE_CODE_MINUTES)}</p>
        {warning}
      </Dialog>
    );
  return (
    <Dialog title={room.place ? words.seatAndLinks : words.spectators} onClose={onClose}>
      {room.place && (
        <>
          <NameField name={table.players[room.place]} />
          <Button onClick={() => send({ type: 'command', command: { type: 'offer-seat' } })}>
            {words.moveSeat}
          </Button>
          <p className="note">{words.claimRule(room.claimAfter / 1000)}</p>
        </>
      )}
      <LinkField label={words.spectators} link={watchLink} />
      <p className="note">{words.spectatorsNote}</p>
      <QrCode link={watchLink} label={words.spectators} />
      {warning}
    </Dialog>
  );
}
