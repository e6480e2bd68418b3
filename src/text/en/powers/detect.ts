import type { PowerWords } from '../../power-words.ts';

export const detect: PowerWords<'detect'> = {
  name: 'Detect Enemy',
  how: 'Reveal one hidden enemy within two squares.',
  risk: () => 'The seer is revealed too, and no attack follows.',
  summary: 'An enemy within two squares is revealed without a fight.',
  rule: 'Reveal one enemy within two squares. No attack follows.',
  houseRule: 'It must be one that is still hidden.',
  diagram: 'Aragorn can reveal either ringed tile.',
  lesson: [
    'Aragorn, Legolas and Saruman can unmask a hidden enemy up to two squares away, without a fight.',
    'A Stronghold! Attacking it would have cost you Aragorn.',
  ],
};
