import { useSelector } from '@xstate/react';
import { use, useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import type { FlowEvent } from '../flow/context.ts';
import type { FlowSnapshot } from '../flow/machine.ts';
import type { Settings } from '../storage/settings.ts';
import { onLanguageLoaded, type Catalog, type Language } from '../text/catalog.ts';
import { useWantsStillness } from './media.ts';
import { PageContext, type Page } from './page.ts';
import { languageOf } from './preferences.ts';
import { useStore } from './store.ts';

export function usePage(): Page {
  const page = use(PageContext);
  if (!page) throw new Error('A component is outside the page.');
  return page;
}

export const useFlow = <Value>(select: (snapshot: FlowSnapshot) => Value): Value =>
  useSelector(usePage().flow, select);
export const useSnapshot = (): FlowSnapshot => useFlow((snapshot) => snapshot);
export const useSend = (): ((event: FlowEvent) => void) => usePage().flow.send;

/** Also renders again when the device asks for less motion or more, since that decides what unset settings mean. */
export function useSettings(): Settings {
  useWantsStillness();
  return useStore(usePage().settings);
}

export function useLanguage(): Language {
  const settings = useSettings();
  return useSyncExternalStore(onLanguageLoaded, () => languageOf(settings));
}

export const useWords = <Words>(words: Catalog<Words>): Words => words[useLanguage()];

/** Whether the browser has refused to store something, which a reload would then lose. */
export function useHasUnsaved(): boolean {
  const { storage } = usePage();
  return useStore({ subscribe: storage.subscribe, get: () => storage.unsaved().length > 0 });
}

/** Listens for keys anywhere on the page, except while a dialog is open or text is being typed. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const handle = useEffectEvent(onKey);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const typing = event.target instanceof Element && event.target.matches('input, textarea');
      if (!typing && !event.defaultPrevented && !document.querySelector('dialog[open]')) handle(event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
