import type { PowerWords } from '../../power-words.ts';

export const rampage: PowerWords<'rampage'> = {
  name: 'Rampage',
  how: 'Strike every enemy on the eight squares around.',
  risk: () =>
    'The Berserker is revealed, and falls if any target is a Stronghold or of equal or higher rank.',
  fire: () => 'Rampage!',
  summary: 'A Berserker strikes every enemy around him at once.',
  rule: 'Strike every enemy on the eight squares around the Berserker, just as the Axe strikes.',
  houseRule: 'There must be at least one enemy to strike.',
  diagram: 'The Berserker strikes all the ringed tiles.',
  lesson: [
    'Now you play Evil. A Berserker strikes every enemy on the eight squares around him.',
    'Four at once, as all were below his 5. Do not crowd weak tiles together.',
  ],
};
