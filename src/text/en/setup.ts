import type { Side } from '../../engine/index.ts';
import { counted } from './grammar.ts';
import { names } from './names.ts';

export const setup = {
  teamDraw: 'The team draw',
  pickHand: 'One hand hides a white tile, the other a grey one. Pick a hand, and play that side.',
  otherPicks: 'The other player is picking a hand.',
  hand: { left: 'Left hand', right: 'Right hand' },
  drawn: (side: Side): string => (side === 'good' ? 'A white tile: Good!' : 'A grey tile: Evil!'),
  youPlay: (side: Side): string => `You play ${names.side[side]}.`,
  pickerPlays: (side: Side): string => `Whoever picked plays ${names.side[side]}.`,
  arrange: (side: Side): string => `${names.side[side]} sets up`,
  howTo: 'This army is ready to march. To change it, tap two tiles or drag one onto another.',
  howToPlace: 'Take a tile from the tray, then tap its square.',
  holding: (name: string): string => `${name}: tap a square on your four rows.`,
  start: 'To battle',
  toPlace: (count: number): string => `${counted(count, 'tile')} to place`,
  shuffle: 'Shuffle',
  clear: 'Clear',
  fill: 'Place the rest',
  undo: 'Undo',
  toTray: 'To the tray',
  tray: 'Tray',
  handicap: 'Handicap: how many strong tiles I show',
  stuck: 'No tile of this army can make a first move, so it would lose at once.',
  startAnyway: 'Start anyway',
  change: 'Change it',
  waiting: 'Waiting for the other army…',
};
