import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { keptSeats, rejoin, typedRequestOf, type OnlineProblemCode } from '../../flow/online.ts';
import { openTable } from '../../flow/services.ts';
import { dateText } from '../../text/catalog.ts';
import { names } from '../../text/names.ts';
import { onlineWords } from '../../text/online.ts';
import { useLanguage, usePage, useSettings, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Field } from '../kit/fields.tsx';
import { openGame } from '../menu/start.ts';
import type { SheetProps } from '../sheet.ts';
import { useHasServer } from './hooks.ts';
import './online.css';
import { openOnline } from './start.ts';

const GAMES_LISTED = 8;

function CodeForm(): ReactNode {
  const page = usePage();
  const words = useWords(onlineWords);
  const { firstName: name } = useSettings();
  const [code, setCode] = useState('');
  const [answer, setAnswer] = useState<OnlineProblemCode | 'awaited' | null>(null);

  // The table is opened here, and not by the flow, so that a mistyped code stays in its field.
  async function join(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setAnswer('awaited');
    const opened = await openTable({ type: 'remote', request: typedRequestOf(code, name) }, page);
    if (!opened.ok) return setAnswer(opened.problem.code === 'online-problem' ? opened.problem.reason : null);
    openGame(page, { type: 'given', table: opened.table });
  }

  return (
    <form className="stack" onSubmit={(event) => void join(event)}>
      <div className="field-and-buttons">
        <Field
          className={`code-input ${code.includes('?') ? 'link' : ''}`}
          label={words.haveCode}
          placeholder="ABC 234"
          autoCapitalize="characters"
          spellCheck={false}
          value={code}
          onChange={(event) => {
            setCode(event.target.value);
            if (answer !== 'awaited') setAnswer(null);
          }}
        />
        <Button type="submit" disabled={code.trim() === '' || answer === 'awaited' || answer === 'bad-code'}>
          {words.join}
        </Button>
      </div>
      {answer && answer !== 'awaited' && (
        <p className="warning" role="alert">
          {words.problem[answer]}
        </p>
      )}
    </form>
  );
}

export default function OnlineSheet({ onClose }: SheetProps): ReactNode {
  const page = usePage();
  const language = useLanguage();
  const words = onlineWords[language];
  const [seats] = useState(() =>
    keptSeats(page.storage)
      .filter((seat) => seat.listing)
      .slice(0, GAMES_LISTED),
  );
  const isAlone = useHasServer() === false;

  function create(bigTable: boolean): void {
    page.settings.change({ opponent: 'online', bigTable });
    page.sheet.set('new-game');
  }

  return (
    <Dialog title={words.playOnline} onClose={onClose}>
      {isAlone && (
        <p className="warning" role="alert">
          {words.noServer}
        </p>
      )}
      <Button look="primary" note={words.inviteNote} disabled={isAlone} onClick={() => create(false)}>
        {words.invite}
      </Button>
      <Button note={words.bigTableNote} disabled={isAlone} onClick={() => create(true)}>
        {words.bigTable}
      </Button>
      <CodeForm />
      {seats.length > 0 && <h3>{words.yourGames}</h3>}
      {seats.map(({ game, listing, updated }) => (
        <Button
          key={game}
          note={[listing?.opponent && words.against(listing.opponent), dateText(updated, language)]
            .filter(Boolean)
            .join(' · ')}
          onClick={() => openOnline(page, rejoin(game))}
        >
          {listing && names[language].mode[listing.mode]}
        </Button>
      ))}
    </Dialog>
  );
}
