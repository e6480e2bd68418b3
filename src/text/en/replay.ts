import type { Character } from '../../engine/index.ts';
import type { RingEvent } from '../ring-events.ts';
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
  ring(event: RingEvent): string {
    if (event.type === 'ring-picked') return `${names.character(event.tile.character)} takes up the Ring`;
    if (event.type === 'ring-felt') return `The Eye finds ${names.character(event.bearer.character)}`;
    return {
      mithril: 'The coat saves Frodo',
      'ring-passed': 'Sam takes the Ring',
      'ring-lost': 'The Ring is lost',
      'ring-fell': 'The Ring falls',
    }[event.type];
  },
  end: 'The end',
  journey: "The Ring's journey",
  route: (from: string, to: string, moves: number): string =>
    moves === 0 ? `It never left ${from}.` : `From ${from} to ${to} in ${counted(moves, 'move')}.`,
  bearers: (bearers: readonly Character[]): string =>
    `Borne by ${bearers.map(names.character).join(', then ')}.`,
  unseen: 'This side does not know yet which tile bears it.',
  keep: 'Keep in my games',
  kept: 'It is kept under Games.',
};
