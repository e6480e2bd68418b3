import type { Fault } from '../../ai/review/judgement.ts';
import type { Character, Side } from '../../engine/index.ts';
import { counted } from './grammar.ts';
import { names } from './names.ts';

const en = names.character;

function fault(fault: Fault): string {
  switch (fault.code) {
    case 'doomed':
      return `${en(fault.target)} stood face up, and was sure to win.`;
    case 'trade':
      return `Giving ${en(fault.tile)} for ${en(fault.target)} was a poor trade.`;
    case 'gamble':
      return `By what you knew, ${en(fault.tile)} falls there about ${fault.percent}% of the time.`;
    case 'exposed':
      return `It left ${en(fault.tile)} open to ${fault.by ? en(fault.by) : 'a hidden enemy'}.`;
    case 'flag-open':
      return 'It left your Flag open to the enemy beside it.';
    case 'climb-open':
      return 'It left the Ringbearer free to win from the gate.';
    case 'missed':
      return 'It passed up something stronger.';
  }
}

/** The review of a finished game. */
export const coach = {
  review: 'Review',
  reviewSide: (side: Side): string => `Review ${names.side[side]}`,
  working: 'The coach is going through your turns…',
  fair: 'Each is judged only by what you could know then.',
  failed: 'The review could not be finished.',
  chance: 'Chance of winning',
  findings: 'What the coach found',
  kind: { mistake: 'Mistake', unlucky: 'Bad luck', best: 'Best choice' },
  at: (action: number): string => `action ${action}`,
  flawless: 'The coach found no mistake that mattered.',
  played: 'You played',
  better: 'Better',
  fault,
  notLuck: 'That was a bad bet, not bad luck.',
  gotAway: 'You got away with it, but it was a bad bet.',
  badLuck: (tile: Character, percent: number): string =>
    `A sound choice. By what you knew, ${en(tile)} comes through about ${percent}% of the time, and this was one of the other times.`,
  gained: (points: number): string => `It was worth ${counted(points, 'point')} of your chance.`,
  instead: (better: number, played: number): string => `Your chance: ${better}% instead of ${played}%.`,
  retry: 'Try again from here',
  close: 'Replay',
};
