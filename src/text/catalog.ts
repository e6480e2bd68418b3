import { words as english, type Words } from './en/index.ts';

export const LANGUAGES = ['en', 'lv'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own language, since whoever looks for it may not read the current one. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', lv: 'Latviešu' };

/** English comes with the page, and stands in for a language that cannot be fetched. */
const LOADERS: Readonly<Record<Language, () => Promise<{ words: Words }>>> = {
  en: () => Promise.resolve({ words: english }),
  lv: () => import('./lv/index.ts'),
};

const loaded = new Map<Language, Words>([['en', english]]);
const listeners = new Set<() => void>();

export const isLoaded = (language: Language): boolean => loaded.has(language);

export async function loadLanguage(language: Language): Promise<void> {
  if (isLoaded(language)) return;
  loaded.set(language, (await LOADERS[language]()).words);
  for (const listener of listeners) listener();
}

export function onLanguageLoaded(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function wordsIn(language: Language): Words {
  const words = loaded.get(language);
  if (!words) throw new Error(`The language "${language}" is used before it is loaded.`);
  return words;
}

export type Catalog<Topic> = Readonly<Record<Language, Topic>>;

/** One topic's words, in whichever loaded language is asked for. */
export const catalog = <Topic extends keyof Words>(topic: Topic): Catalog<Words[Topic]> =>
  Object.defineProperties(
    {} as Catalog<Words[Topic]>,
    Object.fromEntries(LANGUAGES.map((language) => [language, { get: () => wordsIn(language)[topic] }])),
  );

export const dateText = (time: number, language: Language): string =>
  new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
