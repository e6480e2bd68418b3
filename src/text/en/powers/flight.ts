import type { PowerWords } from '../../power-words.ts';

export const flight: PowerWords<'fly'> = {
  name: 'Flight',
  how: 'Fly along a file or row to an empty square, over anything.',
  risk: () => 'The flier is revealed, and no attack follows.',
  deed: 'takes flight',
  summary: 'A flier crosses the board in a straight line, over anything.',
  rule: 'Fly in a straight line to an empty square at least two away, over tiles and the Forbidden Zone. No attack follows.',
  diagram: 'Gandalf can land on any dot.',
  lesson: [
    'Some tiles may use a power instead of a move. Gandalf and the Witch-king fly in a straight line, over tiles and the Forbidden Zone.',
    'Behind the enemy’s line in one turn. Every power has the same price: it reveals its user.',
  ],
};
