import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { showWords } from '../../text/show.ts';
import { BoardArea } from '../../ui/BoardArea.tsx';
import { useFlow, useKeys, usePage, useWords } from '../../ui/hooks.ts';
import { useHasServer } from '../../ui/online/hooks.ts';
import { beatOf } from '../cursor.ts';
import type { ShowActor } from '../machine.ts';
import { toggleFullScreen } from '../unattended/screen.ts';
import { CaptionBar } from './CaptionBar.tsx';
import { Controls } from './Controls.tsx';
import { hintOf } from './hint.ts';
import { Invitation } from './Invitation.tsx';
import { eventsOfKey } from './keys.ts';
import { Scoreboard } from './Scoreboard.tsx';
import './show.css';

function Panels({ show }: { readonly show: ShowActor }): ReactNode {
  const { launch } = usePage();
  const state = useSelector(show, (snapshot) => snapshot);
  const view = useFlow(({ context }) => context.view);
  const words = useWords(showWords);
  // Asked ahead, so that no button arrives under a visitor's finger.
  const hasServer = useHasServer() === true;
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

  const hint = hintOf(state);
  return (
    <main className={`screen show ${isInvited ? 'invited' : ''}`}>
      <div className="show-touch" onClick={() => show.send({ type: isInvited ? 'dismiss' : 'invite' })} />
      <BoardArea />
      {view && <Scoreboard view={view} />}
      {hint && <p className="show-hint">{words[hint]}</p>}
      {isInvited ? (
        <Invitation show={show} hasServer={hasServer} />
      ) : (
        <CaptionBar caption={beatOf(state.context)?.caption} />
      )}
      {!launch.kiosk && <Controls show={show} />}
    </main>
  );
}

/** The show and the tour. */
export function ShowScreen(): ReactNode {
  const show: ShowActor | undefined = useFlow(({ children }) => children.show);
  return show && <Panels show={show} />;
}
