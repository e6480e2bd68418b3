import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { commonWords } from '../text/common.ts';
import { GameScreen } from './game/GameScreen.tsx';
import { useFlow, useLanguage, useSettings, useWords } from './hooks.ts';
import { Menu } from './menu/Menu.tsx';
import { Mishap, Trouble } from './Mishap.tsx';
import { useCall } from './online/hooks.ts';
import { speedOf } from './preferences.ts';
import { Sheets } from './Sheets.tsx';
import { Stage } from './Stage.tsx';

const ReplayScreen = lazy(() => import('./replay/ReplayScreen.tsx'));

function Screen(): ReactNode {
  const name = useFlow(({ value }) => (typeof value === 'string' ? value : Object.keys(value)[0]));
  switch (name) {
    case 'game':
      return <GameScreen />;
    case 'replay':
      return <ReplayScreen />;
    default:
      return <Menu />;
  }
}

export function App(): ReactNode {
  const language = useLanguage();
  const words = useWords(commonWords);
  const isStill = speedOf(useSettings()) === 0;
  const call = useCall();
  useEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.classList.toggle('still', isStill);
    document.title = `${call ? `● ${call} · ` : ''}${words.titleLead} ${words.titleGame}`;
  }, [language, words, isStill, call]);

  if (!hasWebGl2()) return <Trouble message={words.noWebGl} />;
  return (
    <Mishap describe={words.crashed}>
      <Stage />
      <Suspense>
        <Screen />
      </Suspense>
      <Sheets />
    </Mishap>
  );
}

let webGl2: boolean | undefined;

function hasWebGl2(): boolean {
  if (webGl2 === undefined) {
    const probe = document.createElement('canvas').getContext('webgl2');
    probe?.getExtension('WEBGL_lose_context')?.loseContext();
    webGl2 = Boolean(probe);
  }
  return webGl2;
}
