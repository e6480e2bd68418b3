import type { PowerWords } from '../../power-words.ts';

export const longbow: PowerWords<'bow'> = {
  name: 'Longbow',
  how: 'Shoot an enemy within two squares, without moving.',
  risk: ({ bow }) =>
    bow === 'safe'
      ? 'The archer is revealed but never falls. Only a lower rank is removed; Strongholds, Flags and Berserkers are immune.'
      : 'The archer is revealed, and falls to a higher rank or with an equal one. Strongholds, Flags and Berserkers are immune.',
  summary: 'An archer attacks from two squares away, without moving.',
  rule: 'Attack an enemy within two squares, without moving. The lower rank is removed, even if that is the archer, and equal ranks both are. Strongholds, Flags and Berserkers are immune.',
  houseRule: 'An immune target is revealed and neither tile falls. It cannot be aimed at again.',
  diagram: 'Faramir can shoot across the Forbidden Zone.',
  lesson: [
    'Faramir, Legolas, Elves and Haradrim shoot up to two squares, over anything. The higher rank still wins, so pick a weaker target.',
    'The archer stays where he is. Strongholds, Flags and Berserkers are immune to arrows.',
  ],
};
