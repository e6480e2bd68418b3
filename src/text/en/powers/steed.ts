import type { PowerWords } from '../../power-words.ts';

export const steed: PowerWords<'steed'> = {
  name: 'Swift Steed',
  how: 'Ride two steps, straight or turning. The second may attack.',
  risk: () => 'Théoden is revealed. An attack is an ordinary one, and he can lose it.',
  deed: 'gallops on',
  summary: 'Théoden rides two squares in one turn, and may attack.',
  rule: 'Ride two steps, straight or turning, but not over an enemy or the Forbidden Zone. The second step may be an ordinary attack.',
  houseRule:
    'He does not jump his own tiles either, or return to his start. On a turn, one free route is enough.',
  diagram: 'Théoden can reach the dots, or attack the ringed tile.',
  lesson: [
    'Théoden rides two steps, straight or round a corner, and the second may be an attack.',
    'He catches an enemy who felt safe on the diagonal. He cannot jump, so the square between must be empty.',
  ],
};
