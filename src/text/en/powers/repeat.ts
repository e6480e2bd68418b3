import type { PowerWords } from '../../power-words.ts';

export const repeat: PowerWords<'repeat'> = {
  name: 'Repeat Attack',
  how: 'After a won attack, attack an adjacent enemy again, or stop.',
  risk: () => 'Each attack is an ordinary one, and he can lose it.',
  summary: 'An Uruk-hai who wins may attack again at once.',
  rule: 'An Uruk-hai who wins an attack, and then stands next to another enemy, may attack again or stop. The whole run is one turn.',
  diagram: 'After a win, the Uruk-hai can attack either ringed tile.',
  lesson: [
    'An Uruk-hai who wins an attack may attack again in the same turn. Begin with the Soldier.',
    'He has won, and an Elf stands beside him. It is still your turn.',
    'Next would be Gandalf, a 10. Know when to stop.',
    'Two tiles in one turn. You have now used every power.',
  ],
};
