import { useState, type ReactNode } from 'react';
import { opposite, type Side } from '../../engine/index.ts';
import { newestState, type OnlineRoom } from '../../flow/online.ts';
import type { TableState } from '../../flow/services.ts';
import { onlineWords } from '../../text/online.ts';
import { useFlow, useSend, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { NameField } from './fields.tsx';
import { useSecondsUntil, useWakeLock } from './hooks.ts';
import { InvitationCards, InvitationPrompt } from './Invitation.tsx';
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
        onClick={() => send({ type: 'command', command: { type: 'claim' } })}
      >
        {isPlaying ? words.claim : words.freeSeat}
      </Button>
    </>
  );
}

function Remark({ table, room }: { readonly table: TableState; readonly room: OnlineRoom }): ReactNode {
  const words = useWords(onlineWords);
  const { place, claimAt, rematchOffer } = room;
  if (claimAt !== null) return <Claim at={claimAt} isPlaying={table.stage === 'play'} />;
  if (place && rematchOffer === opposite(place)) return <p role="alert">{words.rematchOffered}</p>;
  if (place) return null;
  if (table.stage === 'setup') return <p role="status">{words.armiesForming}</p>;
  return table.stage === 'play' && <p className="note">{words.watching}</p>;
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
  const words = useWords(onlineWords);
  useWakeLock(part === 'board' && table?.kind === 'watch' && table.stage !== 'over');
  if (!table?.online) return null;
  const { connected, failure, room } = table.online;
  const isWaiting = table.stage === 'waiting';
  if (part === 'board') return isWaiting && room && <InvitationCards table={table} room={room} />;
  return (
    <>
      {room && !isWaiting && <Players table={table} room={room} />}
      {!connected && (
        <div className="notice">
          <p role="alert">
            {failure ? words.problem[failure] : words.unreachable}{' '}
            {!failure && room?.place && words.nothingLost}
          </p>
        </div>
      )}
      {room && isWaiting && <InvitationPrompt table={table} room={room} />}
      {room?.place && !isWaiting && <Introduction table={table} place={room.place} />}
      {room && connected && <Remark table={table} room={room} />}
    </>
  );
}
