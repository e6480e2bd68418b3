import { levelOf, type Launch } from '../flow/launch.ts';
import type { Settings } from '../storage/settings.ts';
import { LANGUAGES, type Language } from '../text/catalog.ts';

export function languageOf({ language }: Settings): Language {
  const preferred = navigator.languages.map((tag) => LANGUAGES.find((known) => known === tag.split('-')[0]));
  return language ?? preferred.find(Boolean) ?? 'en';
}

export const speedOf = ({ speed }: Settings): number =>
  speed ?? (matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 1);

export const overridesOf = (launch: Launch): Partial<Settings> => ({
  ...(launch.lang && { language: launch.lang }),
  ...(launch.quality && { quality: launch.quality }),
  ...(launch.motion && { speed: launch.motion === 'off' ? 0 : 1 }),
  ...(launch.level && { level: levelOf(launch) }),
});
