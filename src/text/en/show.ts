import type { Character, Side } from '../../engine/index.ts';
import { counted } from './grammar.ts';
import { names } from './names.ts';

/** Around the show: its menu entries, its controls and what it says to a visitor. */
export const show = {
  show: 'Showcase',
  tour: 'Tour',
  touch: 'Touch to play',
  paused: 'Paused',
  tilesLeft: (side: Side, count: number): string => `${names.side[side]}: ${counted(count, 'tile')}`,
  toGate: (steps: number): string => (steps === 0 ? 'at a gate' : `${counted(steps, 'step')} to go`),
  ring: 'The Ring',
  hidden: 'Its bearer is hidden',
  fallen: (square: string): string => `Fallen on ${square}`,
  bears: (bearer: Character): string => `${names.character(bearer)} has the Ring`,
  scan: 'Scan to play',
  invitation: 'Will you play?',
  takeOver: (side: Side): string => `Take over ${names.side[side]}`,
  takeOverNote: (tiles: number): string => `From this position, with ${counted(tiles, 'tile')}`,
  quickGame: 'Start a quick game',
  fullGame: 'Start a full game',
  bigTable: 'Two players, with phones',
  bigTableNote: 'This screen is the table',
  keepWatching: 'Keep watching',
  release: 'Run unattended again',
  menu: 'Menu',
  leave: 'End the show',
  controls: 'Presenter’s controls',
  previous: 'Last highlight',
  next: 'Next highlight',
  pause: 'Pause',
  resume: 'Go on',
  finale: 'Finale',
  fullScreen: 'Full screen',
  stillThere: 'Still there?',
  returnsIn: (seconds: number): string => `The show returns in ${counted(seconds, 'second')}.`,
  touchToStay: 'Touch anywhere to stay.',
};
