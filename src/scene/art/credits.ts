export interface Credit {
  readonly kind: 'icons' | 'font';
  readonly work: string;
  readonly authors: string;
  readonly licence: string;
  readonly licenceUrl: string;
  readonly url: string;
}

const font = (work: string, authors: string): Credit => ({
  kind: 'font',
  work,
  authors,
  licence: 'SIL OFL 1.1',
  licenceUrl: 'https://openfontlicense.org',
  url: `https://fontsource.org/fonts/${work.toLowerCase().replace(' ', '-')}`,
});

/** Everything on the table that this project did not make. Two icons are power badges. */
export const CREDITS: readonly Credit[] = [
  {
    kind: 'icons',
    work: 'Game Icons',
    authors: 'Lorc, Delapouite & game-icons.net',
    licence: 'CC BY 3.0',
    licenceUrl: 'https://creativecommons.org/licenses/by/3.0/',
    url: 'https://game-icons.net',
  },
  font('Cinzel', 'The Cinzel Project Authors'),
  font('Alegreya', 'The Alegreya Project Authors'),
  font('Uncial Antiqua', 'Brian J. Bonislawsky (Astigmatic)'),
];
