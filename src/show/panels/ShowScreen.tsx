import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { showWords } from '../../text/show.ts';
import { BoardArea } from '../../ui/BoardArea.tsx';
import { isSuspense, useToldGame } from '../../ui/game/told.ts';
import { useFlow, useKeys, usePage, useWords } from '../../ui/hooks.ts';
import { useServer } from '../../ui/online/hooks.ts';
import { beatOf } from '../cursor.ts';
import type { ShowActor } from '../machine.ts';
import { toggleFullScreen } from '../unattended/screen.ts';
import { Address } from './Address.tsx';
import { CaptionBar } from './CaptionBar.tsx';
import { Controls } from './Controls.tsx';
import { hintOf } from './hint.ts';
import { Invitation } from './Invitation.tsx';
import { eventsOfKey } from './keys.ts';
import { phoneLink } from './phone-link.ts';
import { Scoreboard } from './Scoreboard.tsx';
import './show.css';

function Panels({ show }: { readonly show: ShowActor }): ReactNode {
  const { launch } = usePage();
  const state = useSelector(show, (snapshot) => snapshot);
  const { view } = useToldGame();
  const beat = beatOf(state.context);
  const caption = (useFlow(isSuspense) && beat?.lead) || beat?.caption;
  const words = useWords(showWords);
  // Asked ahead, so that no button arrives under a visitor's finger.
  const server = useServer();
  const isFarewell = caption?.kind === 'card' && caption.card === 'farewell';
  const isInvited = state.matches({ audience: 'invited' });

  useKeys((event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof HTMLButtonElement && (key === 'Enter' || (key === ' ' && isInvited))) return;
    if (key === 'f' || key === 'F') return toggleFullScreen();
    const events = eventsOfKey(key, state, launch.kiosk === true);
    if (events.length > 0) event.preventDefault();
    if (!event.repeat) events.forEach((each) => show.send(each));
  });

  const address = isFarewell && !isInvited && phoneLink(server?.address ?? null);
  const hint = hintOf(state);
  return (
    <main className={`screen show ${isInvited ? 'invited' : address ? 'addressed' : ''}`}>
      <div className="show-touch" onClick={() => show.send({ type: isInvited ? 'dismiss' : 'invite' })} />
      <BoardArea />
      {view && !isFarewell && <Scoreboard view={view} />}
      {address && <Address link={address} />}
      {hint && <p className="show-hint">{words[hint]}</p>}
      {isInvited ? <Invitation show={show} hasServer={Boolean(server)} /> : <CaptionBar caption={caption} />}
      {!launch.kiosk && <Controls show={show} />}
    </main>
  );
}

/** The show and the tour. */
export function ShowScreen(): ReactNode {
  const show: ShowActor | undefined = useFlow(({ children }) => children.show);
  return show && <Panels show={show} />;
}
