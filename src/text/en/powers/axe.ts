import type { PowerWords } from '../../power-words.ts';

export const axe: PowerWords<'axe'> = {
  name: 'Dwarven Axe',
  how: 'Strike up to three enemies on the eight squares around.',
  risk: () => 'Gimli is revealed, and falls if any target is a Stronghold or of equal or higher rank.',
  fire: (count) => (count === 0 ? 'Pick targets' : `Strike ${count}`),
  summary: 'Gimli strikes up to three enemies around him at once.',
  rule: 'Strike one, two or three enemies on the eight squares around Gimli, all at once. Those of lower or equal rank are removed, and Gimli too if any was equal. The Flag is never removed.',
  houseRule:
    'Every target is revealed, and the striker stays on his square. A higher rank or a Stronghold removes him, but his victims still fall. The Flag does him no harm, and once known is no target.',
  diagram: 'Gimli picks up to three of the ringed tiles.',
  lesson: [
    'Gimli strikes up to three enemies around him at once, diagonals included.',
    'Three at a blow. But an equal or higher rank among them, or a Stronghold, would have felled Gimli too.',
  ],
};
