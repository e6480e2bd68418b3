import { Suspense, useEffect, type ReactNode } from 'react';
import { commonWords } from '../text/common.ts';
import { Announcer } from './access/Announcer.tsx';
import { GameScreen } from './game/GameScreen.tsx';
import { useFlow, useLanguage, usePage, useSettings, useWords } from './hooks.ts';
import { Menu } from './menu/Menu.tsx';
import { Mishap, Trouble } from './Mishap.tsx';
import { screenOnDemand } from './on-demand.tsx';
import { useCall } from './online/hooks.ts';
import { RematchCall } from './online/RematchCall.tsx';
import { speedOf } from './preferences.ts';
import { Sheets } from './Sheets.tsx';
import { SceneView } from './SceneView.tsx';
import { useStore } from './store.ts';

const LessonScreen = screenOnDemand(() => import('./learn/LessonScreen.tsx'));
const MapScreen = screenOnDemand(() => import('./campaign/MapScreen.tsx'));

interface AppProps {
  /** The screens of the flow's children, which live outside `src/ui`. */
  readonly screens: Readonly<Record<'show' | 'replay', ReactNode>>;
  /** Stands over every screen. */
  readonly children: ReactNode;
}

function Screen({ screens }: Pick<AppProps, 'screens'>): ReactNode {
  const name = useFlow(({ value }) => (typeof value === 'string' ? value : Object.keys(value)[0]));
  const isLesson = useFlow(({ context }) => Boolean(context.shown?.lesson));
  switch (name) {
    case 'game':
      return isLesson ? <LessonScreen /> : <GameScreen />;
    case 'map':
      return <MapScreen />;
    case 'replay':
    case 'show':
      return screens[name];
    default:
      return <Menu />;
  }
}

export function App({ screens, children }: AppProps): ReactNode {
  const language = useLanguage();
  const words = useWords(commonWords);
  const isStill = speedOf(useSettings()) === 0;
  const call = useCall();
  const { health } = usePage();
  const { build, isRepaired } = useStore(health);
  const onCrash = isRepaired ? () => health.set({ ...health.get(), hasCrashed: true }) : undefined;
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
        <Screen screens={screens} />
      </Suspense>
      <RematchCall />
      <Sheets />
      <Announcer />
      {children}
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
