import { createRef, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { SceneHandle, SceneProps } from '../../../src/scene/props.ts';
import { Scene } from '../../../src/scene/Scene.tsx';
import { LANGUAGES, loadLanguage } from '../../../src/text/catalog.ts';
import { propsOf } from '../fixtures.ts';

const root = createRoot(document.getElementById('root')!);
const ref = createRef<SceneHandle>();
const calls: unknown[][] = [];
const recorders = Object.fromEntries(
  ['onTap', 'onGrab', 'onDrop', 'onInspect', 'onHand', 'onSettled'].map((name) => [
    name,
    (...values: unknown[]) => calls.push([name, ...values]),
  ]),
);
let props = propsOf(recorders);

/** The scene alone, steered from outside the page. */
const harness = {
  calls,
  languages: Promise.all(LANGUAGES.map(loadLanguage)),
  scene: () => ref.current!,
  set(changes: Partial<SceneProps>) {
    props = { ...props, ...changes };
    flushSync(() =>
      root.render(
        <StrictMode>
          <Scene {...props} ref={ref} />
        </StrictMode>,
      ),
    );
  },
};

declare global {
  interface Window {
    harness: typeof harness;
  }
}
window.harness = harness;
