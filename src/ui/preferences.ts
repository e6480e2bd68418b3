import { levelOf, type Launch } from '../flow/launch.ts';
import type { CloseShots } from '../scene/props.ts';
import type { Settings, SettingsStore } from '../storage/settings.ts';
import { isLoaded, LANGUAGES, loadLanguage, type Language } from '../text/catalog.ts';
import { STILLNESS } from './media.ts';

function wantedLanguage({ language }: Settings): Language {
  const preferred = navigator.languages.map((tag) => LANGUAGES.find((known) => known === tag.split('-')[0]));
  return language ?? preferred.find(Boolean) ?? 'en';
}

/** The wanted language, once its words are here. */
export function languageOf(settings: Settings): Language {
  const wanted = wantedLanguage(settings);
  return isLoaded(wanted) ? wanted : 'en';
}

/** Fetches each language as it is wanted. Answers when the first has come, or has failed to. */
export function followLanguage(settings: SettingsStore, onFailure: () => void): Promise<void> {
  let wanted = wantedLanguage(settings.get());
  settings.subscribe(() => {
    if (wanted === wantedLanguage(settings.get())) return;
    wanted = wantedLanguage(settings.get());
    loadLanguage(wanted).catch(onFailure);
  });
  return loadLanguage(wanted).catch(onFailure);
}

const wantsStillness = (): boolean => matchMedia(STILLNESS).matches;

export const speedOf = ({ speed }: Settings): number => speed ?? (wantsStillness() ? 0 : 1);

export const closeShotsOf = ({ closeShots }: Settings): CloseShots =>
  closeShots ?? (wantsStillness() ? 'never' : 'great');

export const overridesOf = (launch: Launch): Partial<Settings> => ({
  ...(launch.lang && { language: launch.lang }),
  ...(launch.quality && { quality: launch.quality }),
  ...(launch.motion && { speed: launch.motion === 'off' ? 0 : 1 }),
  ...(launch.level && { level: levelOf(launch) }),
});
