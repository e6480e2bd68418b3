import type { PowerWords } from '../../power-words.ts';

export const climb: PowerWords<'climb'> = {
  name: 'Climb Mount Doom',
  how: 'From a gate, climb the path and destroy the Ring.',
  risk: () => 'No risk is left: the climb wins the game.',
  fire: () => 'Climb!',
  deed: 'climbs Mount Doom',
  summary: 'The Ring goes back into the fire that made it.',
};
