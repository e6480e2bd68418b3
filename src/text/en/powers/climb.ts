import type { PowerWords } from '../../power-words.ts';

export const climb: PowerWords<'climb'> = {
  name: 'Climb Mount Doom',
  how: 'From a gate, climb the path and destroy the Ring.',
  risk: () => 'No risk is left: the climb wins the game.',
  deed: 'climbs Mount Doom',
  summary: 'The Ring goes back into the fire that made it.',
  asEvil: {
    name: 'Deliver the Ring',
    how: 'From a gate, carry the Ring to the Dark Tower.',
    risk: () => 'No risk is left: this wins the game.',
    deed: 'carries the Ring to the Dark Tower',
    summary: 'The Ring goes back to the hand that made it.',
  },
};
