import { Fragment, useState, type ReactNode } from 'react';
import { opposite, SIDES, type Side } from '../../engine/index.ts';
import { newestState, type OnlineRoom } from '../../flow/online.ts';
import type { TableState } from '../../flow/services.ts';
import { names } from '../../text/names.ts';
import { onlineWords } from '../../text/online.ts';
import { useFlow, useLanguage, useSend, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { ConnectionNotice } from './ConnectionNotice.tsx';
import { NameField } from './fields.tsx';
import { useLeavingOnFailure, useSecondsUntil, useWakeLock } from './hooks.ts';
import { FreeSeatButton, InvitationCards, InvitationPrompt } from './Invitation.tsx';
import './online.css';
import { Players, timeText } from './Players.tsx';

export { SeatSheet } from './SeatSheet.tsx';

function Claim({ at, isPlaying }: { readonly at: number; readonly isPlaying: boolean }): ReactNode {
  const send = useSend();
  const words = useWords(onlineWords);
  const seconds = useSecondsUntil(at);
  if (seconds > 0)
    return (
      <p className="note">
        <span role="status">{words.away}</span>{' '}
        {(isPlaying ? words.claimIn : words.freeSeatIn)(timeText(seconds))}
      </p>
    );
  return (
    <>
      <p className="note" role="status">
        {words.away}
      </p>
      <Button
        look={isPlaying ? 'primary' : undefined}
        data-once
        onClick={() => send({ type: 'command', command: { type: 'claim' } })}
      >
        {isPlaying ? words.claim : words.freeSeat}
      </Button>
    </>
  );
}

/** On a screen without a seat: who has gone. Before the game, a big table can give their seat to the next. */
function Departures({ table, room }: { readonly table: TableState; readonly room: OnlineRoom }): ReactNode {
  const language = useLanguage();
  const words = onlineWords[language];
  const isUnbegun = table.stage !== 'play';
  return SIDES.filter((side) => room.seats[side] === 'away').map((side) => (
    <Fragment key={side}>
      <p role="status">
        <bdi>{table.players[side] || names[language].side[side]}</bdi> {words.departed}.
      </p>
      {isUnbegun && room.terms.bigTable && <FreeSeatButton side={side} />}
    </Fragment>
  ));
}

function Remark({ table, room }: { readonly table: TableState; readonly room: OnlineRoom }): ReactNode {
  const words = useWords(onlineWords);
  const { place, claimAt, rematchOffer } = room;
  if (claimAt !== null) return <Claim at={claimAt} isPlaying={table.stage === 'play'} />;
  if (place && rematchOffer === opposite(place)) return <p role="alert">{words.rematchOffered}</p>;
  if (table.stage === 'waiting' || table.stage === 'over') return null;
  if (place)
    return (
      room.seats[opposite(place)] === 'away' && (
        <p className="note" role="status">
          {words.away}
        </p>
      )
    );
  return (
    <>
      <Departures table={table} room={room} />
      {table.stage === 'setup' && <p role="status">{words.armiesForming}</p>}
      {table.stage === 'play' && <p className="note">{words.watching}</p>}
    </>
  );
}

/** A guest comes by a link and has passed no menu, so is asked for a name while there is nothing else to do. */
function Introduction({ table, place }: { readonly table: TableState; readonly place: Side }): ReactNode {
  const [isUnnamed] = useState(table.players[place] === '');
  const isIdle = table.stage === 'draw' ? !table.picks : table.stage === 'setup' && table.ready[place];
  return isUnnamed && isIdle && <NameField name={table.players[place]} />;
}

/** What an online game adds to the screen: in the `dock` beside the board, and on the `board` itself. */
export default function OnlinePanel({ part }: { readonly part: 'dock' | 'board' }): ReactNode {
  const table = useFlow(({ context }) => newestState(context));
  useWakeLock(part === 'board' && Boolean(table?.online) && table?.stage !== 'over');
  useLeavingOnFailure(part === 'board' ? table?.online : null);
  if (!table?.online) return null;
  const { connected, room } = table.online;
  const isWaiting = table.stage === 'waiting';
  if (part === 'board') return isWaiting && room && <InvitationCards table={table} room={room} />;
  return (
    <>
      {room && !isWaiting && <Players table={table} room={room} />}
      <ConnectionNotice table={table} />
      {room && isWaiting && <InvitationPrompt table={table} room={room} />}
      {room?.place && !isWaiting && <Introduction table={table} place={room.place} />}
      {room && connected && <Remark table={table} room={room} />}
    </>
  );
}
