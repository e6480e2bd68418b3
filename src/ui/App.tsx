import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { commonWords } from '../text/common.ts';
import { Announcer } from './access/Announcer.tsx';
import { GameScreen } from './game/GameScreen.tsx';
import { useFlow, useLanguage, usePage, useSettings, useWords } from './hooks.ts';
import { Menu } from './menu/Menu.tsx';
import { Mishap, Trouble } from './Mishap.tsx';
import { useCall } from './online/hooks.ts';
import { speedOf } from './preferences.ts';
import { Sheets } from './Sheets.tsx';
import { IdleWatch, ShowScreen } from './show/entry.ts';
import { isAttended, isVisited } from './show/status.ts';
import { SceneView } from './SceneView.tsx';
import { useStore } from './store.ts';

const LessonScreen = lazy(() => import('./learn/LessonScreen.tsx'));
const ReplayScreen = lazy(() => import('./replay/ReplayScreen.tsx'));

function Screen(): ReactNode {
  const name = useFlow(({ value }) => (typeof value === 'string' ? value : Object.keys(value)[0]));
  const isLesson = useFlow(({ context }) => Boolean(context.shown?.lesson));
  switch (name) {
    case 'game':
      return isLesson ? <LessonScreen /> : <GameScreen />;
    case 'replay':
      return <ReplayScreen />;
    case 'show':
    case 'tour':
      return <ShowScreen />;
    default:
      return <Menu />;
  }
}

export function App(): ReactNode {
  const language = useLanguage();
  const words = useWords(commonWords);
  const isStill = speedOf(useSettings()) === 0;
  const call = useCall();
  const { health } = usePage();
  const { build } = useStore(health);
  const onCrash = useFlow(isAttended) ? () => health.set({ build, hasCrashed: true }) : undefined;
  const hasVisitor = useFlow(isVisited);
  useEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.classList.toggle('still', isStill);
    document.title = `${call ? `● ${call} · ` : ''}${words.titleLead} ${words.titleGame}`;
  }, [language, words, isStill, call]);

  if (!hasWebGl2()) return <Trouble message={words.noWebGl} />;
  return (
    <Mishap key={build} describe={words.crashed} onCrash={onCrash}>
      <SceneView />
      <Suspense>
        <Screen />
      </Suspense>
      <Sheets />
      <Announcer />
      <Suspense>{hasVisitor && <IdleWatch />}</Suspense>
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
