import { useState, type ReactNode } from 'react';
import { SIDES, type Side } from '../../engine/index.ts';
import { spacedCode, type OnlineRoom } from '../../flow/online.ts';
import type { TableState } from '../../flow/services.ts';
import { commonWords } from '../../text/common.ts';
import { names } from '../../text/names.ts';
import { onlineWords } from '../../text/online.ts';
import { useLanguage, usePage, useSend, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Crest } from '../kit/emblems.tsx';
import { CancelButton } from './CancelButton.tsx';
import { LinkField, NameField } from './fields.tsx';
import { isReachable, linkTo, typedAddress } from './links.ts';
import { QrCode } from './QrCode.tsx';
import { openOnline } from './start.ts';

interface Props {
  readonly table: TableState;
  readonly room: OnlineRoom;
}

export function ShortCode({ room, code }: { readonly room: OnlineRoom; readonly code: string }): ReactNode {
  const words = useWords(onlineWords);
  return (
    <div className="short-code">
      <p className="note">{words.orCode(typedAddress(room))}</p>
      <strong>{spacedCode(code)}</strong>
    </div>
  );
}

export function FreeSeatButton({ side }: { readonly side: Side }): ReactNode {
  const send = useSend();
  return (
    <Button data-once onClick={() => send({ type: 'command', command: { type: 'free-seat', side } })}>
      {useWords(onlineWords).freeTableSeat}
    </Button>
  );
}

/** The big table's own screen is the one that the whole room sees. */
function SitHereWarning({ onSit, onClose }: { onSit(): void; onClose(): void }): ReactNode {
  const words = useWords(onlineWords);
  const { cancel } = useWords(commonWords);
  return (
    <Dialog
      title={words.sitHere}
      onClose={onClose}
      footer={
        <>
          <Button look="primary" onClick={onClose}>
            {cancel}
          </Button>
          <Button look="danger" onClick={onSit}>
            {words.sitAnyway}
          </Button>
        </>
      }
    >
      <p>{words.sitHereWarning}</p>
    </Dialog>
  );
}

function SeatCard({
  table,
  room,
  side,
  game,
}: Props & { readonly side: Side; readonly game: string }): ReactNode {
  const page = usePage();
  const language = useLanguage();
  const words = onlineWords[language];
  const [isAsking, setAsking] = useState(false);
  const isAway = room.seats[side] === 'away';
  const sit = (): void =>
    openOnline(page, { type: 'join', game, side, name: page.settings.get().firstName, autoSetup: false });
  if (room.seats[side] !== 'free')
    return (
      <section className={`seat-card panel taken ${side} ${isAway ? 'away' : ''}`} role="status">
        <Crest side={side} />
        <h2>{table.players[side] || names[language].side[side]}</h2>
        <p>{isAway ? words.departed : words.seated}</p>
        {isAway && <FreeSeatButton side={side} />}
      </section>
    );
  return (
    <section className={`seat-card panel ${side}`}>
      <Crest side={side} />
      <h2>{words.scanToPlay(side)}</h2>
      <QrCode link={linkTo(room, { game, side })} label={words.scanToPlay(side)} />
      <Button look="quiet" onClick={() => setAsking(true)}>
        {words.sitHere}
      </Button>
      {isAsking && <SitHereWarning onSit={sit} onClose={() => setAsking(false)} />}
    </section>
  );
}

/** The QR codes, which lie on the board while it is empty. */
export function InvitationCards({ table, room }: Props): ReactNode {
  const words = useWords(onlineWords);
  if (!room.invitation) return null;
  const { game } = room.invitation;
  return (
    <div className="seat-cards">
      {room.place ? (
        <section className="seat-card panel">
          <h2>{words.scanToJoin}</h2>
          <QrCode link={linkTo(room, { game })} label={words.scanToJoin} />
        </section>
      ) : (
        SIDES.map((side) => <SeatCard key={side} table={table} room={room} side={side} game={game} />)
      )}
    </div>
  );
}

export function InvitationPrompt({ table, room }: Props): ReactNode {
  const words = useWords(onlineWords);
  const { invitation, place } = room;
  if (!invitation) return <p role="status">{words.waitingForPlayers}</p>;
  return (
    <>
      <p role="status">
        {place ? (room.terms.bigTable ? words.waitingForPlayers : words.sendLink) : words.tableHowTo}
      </p>
      {place && !room.terms.bigTable && (
        <LinkField label={words.invitation} link={linkTo(room, { game: invitation.game })} />
      )}
      <ShortCode room={room} code={invitation.code} />
      {place && <NameField name={table.players[place]} />}
      {!isReachable(room) && <p className="note warning">{words.onlyHere}</p>}
      {place && <CancelButton table={table} />}
    </>
  );
}
