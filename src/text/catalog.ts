export const LANGUAGES = ['en', 'lv'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Catalog<Words> = Readonly<Record<Language, Words>>;

/** English gives the shape, so a word that is missing from either language fails the type check. */
export const catalog = <Words>(en: Words, lv: NoInfer<Words>): Catalog<Words> => ({ en, lv });

const latvianPlurals = new Intl.PluralRules('lv');

export const countEn = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** Latvian counts 1, 21, 31… in the singular. Zero takes the genitive plural. */
export const countLv = (count: number, one: string, many: string, none = many): string =>
  `${count} ${count === 0 ? none : latvianPlurals.select(count) === 'one' ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const dateText = (time: number, language: Language): string =>
  new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
