import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/styles/base.css';
import './ui/styles/gilding.css';
import './ui/styles/kit.css';
import './ui/styles/screen.css';
import './ui/styles/menu.css';
import './ui/styles/game.css';
import './ui/learn/learn.css';
import './ui/styles/open-table.css';
import { keepFocus } from './ui/access/focus.ts';
import { loadFonts } from './scene/art/fonts.ts';
import { commonWords } from './text/common.ts';
import { followReplayLinks, replayMachine, ReplayScreen } from './replay/index.ts';
import { attendShow, showMachine, ShowOverlay, ShowScreen } from './show/index.tsx';
import { App } from './ui/App.tsx';
import { workOffline } from './ui/offline.ts';
import { openPage, PageContext } from './ui/page.ts';
import { guardPresses } from './ui/press-guard.ts';
import { followLanguage } from './ui/preferences.ts';
import { exposeInterface } from './ui/window-interface.ts';

void loadFonts();
const page = openPage({ show: showMachine, replay: replayMachine });
exposeInterface(page, guardPresses());
keepFocus(page.flow);
attendShow(page);
document.documentElement.classList.toggle('kiosk', page.launch.kiosk === true);
if (import.meta.env.PROD) workOffline(page);

const noLanguage = (): void =>
  page.flow.send({ type: 'notify', notice: { code: 'text', text: commonWords.en.noLanguage } });

void followLanguage(page.settings, noLanguage).then(() => {
  followReplayLinks(page);
  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      <PageContext value={page}>
        <App screens={{ show: <ShowScreen />, replay: <ReplayScreen /> }}>
          <ShowOverlay />
        </App>
      </PageContext>
    </StrictMode>,
  );
});
