import { useMemo, type ReactNode } from 'react';
import { HUNT_RULES } from '../../engine/index.ts';
import { QUICK_GAME } from '../../flow/launch.ts';
import { latestUnfinished } from '../../storage/games.ts';
import { campaignWords } from '../../text/campaign.ts';
import { menuWords } from '../../text/menu.ts';
import { onlineWords } from '../../text/online.ts';
import { BoardArea } from '../BoardArea.tsx';
import { gameName } from '../game/game-name.ts';
import { useFlow, useLanguage, usePage, useSettings, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { LearnOffer } from '../learn/LearnOffer.tsx';
import { NoticeBar } from '../NoticeBar.tsx';
import { NotInKiosk } from '../NotInKiosk.tsx';
import { useStore } from '../store.ts';
import { OtherLanguages } from './OtherLanguages.tsx';
import { openGame, startGame } from './start.ts';
import { Title } from './Title.tsx';

/** One place in the menu: the last unfinished game, or for a newcomer the tutorial. */
function ResumeOrLearn(): ReactNode {
  const page = usePage();
  const { storage, sheet } = page;
  const language = useLanguage();
  const words = menuWords[language];
  // A dialog may have deleted or imported games.
  const isCovered = useStore(sheet) !== null;
  const game = useMemo(() => (isCovered ? null : latestUnfinished(storage)), [storage, isCovered]);
  if (!game) return <LearnOffer />;
  return (
    <Button
      note={`${gameName(game.options, language)} · ${words.opponents[game.options.opponent]}`}
      onClick={() => openGame(page, { type: 'resume', id: game.id })}
    >
      {words.resume}
    </Button>
  );
}

/** At most eight controls. All else is in `MoreSheet`. */
export function Menu(): ReactNode {
  const page = usePage();
  const language = useLanguage();
  const words = useWords(menuWords);
  const { level } = useSettings();
  const isOpening = useFlow((snapshot) => snapshot.hasTag('busy'));
  const isKiosk = page.launch.kiosk === true;
  const full = {
    children: isKiosk ? words.fullGame : words.playNow,
    note: words.playNowNote,
    onClick: () => startGame(page, { mode: 'ring', rules: HUNT_RULES, side: 'good', level, autoSetup: true }),
  };
  const quick = {
    children: words.quick,
    note: words.quickNote,
    onClick: () => startGame(page, { ...QUICK_GAME, level, autoSetup: isKiosk }),
  };
  const [first, second] = isKiosk ? [quick, full] : [full, quick];
  return (
    <main className="screen menu" inert={isOpening}>
      <Title />
      <BoardArea />
      <div className="menu-body">
        <NoticeBar />
        <Button look="primary" {...first} />
        <ResumeOrLearn />
        <div className="menu-pair">
          <Button {...second} />
          <Button note={campaignWords[language].note} onClick={() => page.flow.send({ type: 'map' })}>
            {campaignWords[language].title}
          </Button>
        </div>
        <Button note={words.newGameNote} onClick={() => page.sheet.set('new-game')}>
          {words.newGame}
        </Button>
        <NotInKiosk>
          <Button onClick={() => page.sheet.set('online')}>{onlineWords[language].playOnline}</Button>
        </NotInKiosk>
        <div className="menu-links">
          <Button look="quiet" onClick={() => page.sheet.set('more')}>
            {isKiosk ? words.more : words.settingsAndMore}
          </Button>
          <OtherLanguages />
        </div>
        <p className="note">{words.fanWork}</p>
      </div>
    </main>
  );
}
