import { useId, type ReactNode } from 'react';
import type { Mode } from '../../engine/index.ts';
import { rejoin } from '../../flow/online.ts';
import { dateText } from '../../text/catalog.ts';
import { gamesWords } from '../../text/games.ts';
import { menuWords } from '../../text/menu.ts';
import { names } from '../../text/names.ts';
import { useLanguage, usePage } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { openOnline } from '../online/start.ts';

interface SeatEntryProps {
  readonly game: string;
  readonly mode: Mode;
  readonly opponent: string;
  readonly updated: number;
}

/** An unfinished online game. The server holds it, so there is nothing here to export or delete. */
export function SeatEntry({ game, mode, opponent, updated }: SeatEntryProps): ReactNode {
  const page = usePage();
  const language = useLanguage();
  const words = gamesWords[language];
  const online = menuWords[language].opponents.online;
  const textId = useId();
  const resume = (): void => openOnline(page, rejoin(game));
  return (
    <li className="entry">
      <div className="entry-text" id={textId}>
        <h3>
          <bdi>{opponent || online}</bdi>
        </h3>
        <p className="warning">{words.unfinished}</p>
        <p className="note">
          {[names[language].mode[mode], opponent && online, dateText(updated, language)]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      <div className="entry-actions">
        <Button look="primary" aria-describedby={textId} onClick={resume}>
          {words.resume}
        </Button>
      </div>
    </li>
  );
}
