import type { ReactNode } from 'react';
import { beatOf } from '../../flow/show/script.ts';
import { showWords } from '../../text/show.ts';
import { BoardArea } from '../BoardArea.tsx';
import { useKeys, usePage, useSnapshot, useWords } from '../hooks.ts';
import { useHasServer } from '../online/hooks.ts';
import { CaptionBar } from './CaptionBar.tsx';
import { Controls } from './Controls.tsx';
import { Invitation } from './Invitation.tsx';
import { presenterEventOf } from './keys.ts';
import { Scoreboard } from './Scoreboard.tsx';
import { toggleFullScreen } from './screen.ts';
import './show.css';

/** The show and the tour. */
export function ShowScreen(): ReactNode {
  const { flow, launch } = usePage();
  const snapshot = useSnapshot();
  const words = useWords(showWords);
  // Asked ahead, so that no button arrives under a visitor's finger.
  const hasServer = useHasServer() === true;
  const { show, view, isPresented } = snapshot.context;
  const isInvited = snapshot.hasTag('invited');
  const toggleInvitation = (): void => flow.send({ type: isInvited ? 'show.return' : 'show.invite' });

  useKeys((event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof HTMLButtonElement && (key === 'Enter' || (key === ' ' && isInvited))) return;
    const command = presenterEventOf(key);
    if (command) {
      event.preventDefault();
      if (event.repeat) return;
      flow.send({ type: 'show.return' });
      flow.send(command);
    } else if (key === 'f' || key === 'F') toggleFullScreen();
    else if (key === 'Enter') toggleInvitation();
    // Some clickers send Escape on every second press of their start button, so it never ends a presentation.
    else if (key === 'Escape' && (isInvited || isPresented)) flow.send({ type: 'show.return' });
    else if (key === 'Escape' && !launch.kiosk) flow.send({ type: 'show.leave' });
  });

  const hint = show?.isPaused ? words.paused : show?.request.kind === 'show' && !isPresented && words.touch;
  return (
    <main className={`screen show ${isInvited ? 'invited' : ''}`}>
      <div className="show-touch" onClick={toggleInvitation} />
      <BoardArea />
      {view && <Scoreboard view={view} />}
      {hint && !isInvited && <p className="show-hint">{hint}</p>}
      {isInvited ? <Invitation hasServer={hasServer} /> : <CaptionBar caption={beatOf(show)?.caption} />}
      {!launch.kiosk && <Controls />}
    </main>
  );
}
