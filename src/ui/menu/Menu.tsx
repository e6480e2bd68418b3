import { useMemo, type ReactNode } from 'react';
import { SCENARIO_NAMES } from '../../campaign/scenarios.ts';
import { HUNT_RULES } from '../../engine/index.ts';
import { QUICK_GAME } from '../../flow/launch.ts';
import { showRequest } from '../../flow/show-request.ts';
import { latestUnfinished } from '../../storage/games.ts';
import { campaignWords } from '../../text/campaign.ts';
import { endingWords } from '../../text/ending.ts';
import { fileWords } from '../../text/files.ts';
import { menuWords } from '../../text/menu.ts';
import { onlineWords } from '../../text/online.ts';
import { settingsWords } from '../../text/settings.ts';
import { showWords } from '../../text/show.ts';
import { BoardArea } from '../BoardArea.tsx';
import { gameName } from '../game/game-name.ts';
import { useFlow, useLanguage, usePage, useSettings, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { CreditsLink, LearnLinks, LearnOffer } from '../learn/LearnOffer.tsx';
import { NoticeBar } from '../NoticeBar.tsx';
import { NotInKiosk } from '../NotInKiosk.tsx';
import { useStore } from '../store.ts';
import { HuntOffer } from './HuntOffer.tsx';
import { OtherLanguages } from './OtherLanguages.tsx';
import { openGame, startGame } from './start.ts';
import { Title } from './Title.tsx';

function Resume(): ReactNode {
  const page = usePage();
  const { storage, sheet } = page;
  const language = useLanguage();
  const words = menuWords[language];
  // A dialog may have deleted or imported games.
  const isCovered = useStore(sheet) !== null;
  const game = useMemo(() => (isCovered ? null : latestUnfinished(storage)), [storage, isCovered]);
  if (!game) return null;
  return (
    <Button
      note={`${gameName(game.options, language)} · ${words.opponents[game.options.opponent]}`}
      onClick={() => openGame(page, { type: 'resume', id: game.id })}
    >
      {words.resume}
    </Button>
  );
}

export function Menu(): ReactNode {
  const page = usePage();
  const language = useLanguage();
  const words = useWords(menuWords);
  const { level } = useSettings();
  const isOpening = useFlow((snapshot) => snapshot.hasTag('busy'));
  return (
    <main className="screen menu" inert={isOpening}>
      <Title />
      <BoardArea />
      <div className="menu-body">
        <NoticeBar />
        <Button
          look="primary"
          note={words.playNowNote}
          onClick={() =>
            startGame(page, { mode: 'ring', rules: HUNT_RULES, side: 'good', level, autoSetup: true })
          }
        >
          {words.playNow}
        </Button>
        <LearnOffer />
        <NotInKiosk>
          <HuntOffer />
        </NotInKiosk>
        <Resume />
        <Button note={words.quickNote} onClick={() => startGame(page, { ...QUICK_GAME, level })}>
          {words.quick}
        </Button>
        <Button note={campaignWords[language].note} onClick={() => page.flow.send({ type: 'map' })}>
          {campaignWords[language].title}
        </Button>
        <Button note={words.newGameNote} onClick={() => page.sheet.set('new-game')}>
          {words.newGame}
        </Button>
        <NotInKiosk>
          <Button onClick={() => page.sheet.set('online')}>{onlineWords[language].playOnline}</Button>
        </NotInKiosk>
        <div className="menu-pair" role="group" aria-label={words.scenarios}>
          {SCENARIO_NAMES.map((scenario) => (
            <Button
              key={scenario}
              note={words.scenario[scenario].note}
              onClick={() => startGame(page, { scenario })}
            >
              {words.scenario[scenario].name}
            </Button>
          ))}
        </div>
        <nav className="menu-links" aria-label={words.more}>
          <LearnLinks />
          {(['tour', 'show'] as const).map((kind) => (
            <Button
              key={kind}
              look="quiet"
              onClick={() => page.flow.send({ type: 'show.open', request: showRequest(page.launch, kind) })}
            >
              {showWords[language][kind]}
            </Button>
          ))}
          <NotInKiosk>
            {(['games', 'armies'] as const).map((list) => (
              <Button key={list} look="quiet" onClick={() => page.sheet.set(list)}>
                {fileWords[language][list]}
              </Button>
            ))}
            <Button look="quiet" onClick={() => page.sheet.set('results')}>
              {endingWords[language].results}
            </Button>
            <Button look="quiet" onClick={() => page.sheet.set('settings')}>
              {settingsWords[language].title}
            </Button>
          </NotInKiosk>
          <OtherLanguages />
        </nav>
        <p className="note">
          {words.fanWork} <CreditsLink />
        </p>
      </div>
    </main>
  );
}
