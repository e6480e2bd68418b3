const plurals = new Intl.PluralRules('lv');

/** Latvian counts 1, 21, 31… in the singular. Zero takes the genitive plural. */
export const counted = (count: number, one: string, many: string, none = many): string =>
  `${count} ${count === 0 ? none : plurals.select(count) === 'one' ? one : many}`;
