import type { Character } from '../../engine/index.ts';
import { counted } from './grammar.ts';
import { names } from './names.ts';

export const replay = {
  controls: 'Replay controls',
  first: 'To the start',
  previous: 'One action back',
  play: 'Play',
  pause: 'Pause',
  next: 'One action on',
  last: 'To the end',
  scrub: 'Moment of the game',
  moment: (ply: number, total: number): string => `Action ${ply} of ${total}`,
  opening: 'The armies stand ready.',
  eyes: 'Seen by',
  eyesOf: { all: 'All face up', good: "Good's eyes", evil: "Evil's eyes" },
  takenBack: (count: number): string => `This game had ${counted(count, 'takeback')}.`,
  strength: 'Strength',
  strengthNote: "The ranks of each side's tiles, added up",
  turningPoints: 'Turning points',
  loss: (fallen: readonly Character[]): string =>
    `${new Intl.ListFormat('en').format(fallen.map(names.character))} ${fallen.length === 1 ? 'falls' : 'fall'}`,
  mithril: 'The coat saves Frodo',
  'ring-passed': 'Sam takes the Ring',
  'ring-lost': 'The Ring is lost',
  end: 'The end',
  journey: "Frodo's journey",
  route: (from: string, to: string, moves: number): string =>
    moves === 0 ? `He never left ${from}.` : `From ${from} to ${to} in ${counted(moves, 'move')}.`,
  withSam: 'Sam bore the Ring on the last part.',
  unseen: 'Evil does not know yet which tile he is.',
  keep: 'Keep in my games',
  kept: 'It is kept under Games.',
};
