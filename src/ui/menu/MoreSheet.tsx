import type { ReactNode } from 'react';
import { SCENARIO_NAMES } from '../../campaign/scenarios.ts';
import { showRequest } from '../../flow/show-request.ts';
import { endingWords } from '../../text/ending.ts';
import { fileWords } from '../../text/files.ts';
import { learnWords } from '../../text/learn.ts';
import { menuWords } from '../../text/menu.ts';
import { settingsWords } from '../../text/settings.ts';
import { showWords } from '../../text/show.ts';
import { useLanguage, usePage } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { NotInKiosk } from '../NotInKiosk.tsx';
import type { SheetName, SheetProps } from '../sheet.ts';
import { startGame } from './start.ts';

/** What the menu has no room for. */
export function MoreSheet({ onClose }: SheetProps): ReactNode {
  const page = usePage();
  const language = useLanguage();
  const [words, files, learn] = [menuWords[language], fileWords[language], learnWords[language]];
  const opens = (sheet: SheetName, label: string): ReactNode => (
    <Button onClick={() => page.sheet.set(sheet)}>{label}</Button>
  );
  return (
    <Dialog title={words.more} onClose={onClose}>
      <NotInKiosk>
        <div className="menu-pair">
          {opens('settings', settingsWords[language].title)}
          {opens('results', endingWords[language].results)}
        </div>
        <div className="menu-pair">
          {opens('games', files.games)}
          {opens('armies', files.armies)}
        </div>
      </NotInKiosk>
      <div className="menu-pair">
        {opens('chapters', learn.tutorial)}
        {opens('rules', learn.rules)}
      </div>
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
      <div className="menu-links">
        {(['tour', 'show'] as const).map((kind) => (
          <Button
            key={kind}
            look="quiet"
            onClick={() => page.flow.send({ type: 'show.open', request: showRequest(page.launch, kind) })}
          >
            {showWords[language][kind]}
          </Button>
        ))}
        <Button look="quiet" onClick={() => page.sheet.set('credits')}>
          {settingsWords[language].credits}
        </Button>
      </div>
    </Dialog>
  );
}
