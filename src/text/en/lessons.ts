import { TILE_POWERS, type Character } from '../../engine/index.ts';
import { fourSteps, threeSteps } from '../phrasing.ts';
import { names } from './names.ts';
import { byPower } from '../power-words.ts';
import { powers } from './powers/index.ts';

export const lessons = {
  chapter: {
    moving: threeSteps(
      'Moving and fighting',
      'You see your own tiles, but only the backs of the enemy’s. On your turn, one tile steps one square: never diagonally, and never into the Forbidden Zone.',
      'An enemy stands next to Aragorn. Step onto it to attack. Both tiles are revealed, and the higher rank stays.',
      'A 9 beats a 3, but now Evil knows Aragorn. Rank 2 is weak and fast: it slides over any number of empty squares, and may attack at the end.',
      'Equal ranks both fall. A cheap Rider is a good way to find out who is hiding.',
    ),
    spies: threeSteps(
      'Spies and Strongholds',
      'Éowyn is your Spy, the weakest tile of all. But when a Spy attacks a 10, the Spy wins. Strike first!',
      'Lurtz ran into your Stronghold. A Stronghold never moves, and removes any attacker but a rank 3. Your Soldier is a 3.',
      'Strongholds usually guard something. The Flag never moves either, and any attacker beats it.',
      'Capture the Flag and you win. That is the Classic game; now for the powers.',
    ),
    ...byPower(TILE_POWERS, (power) => ({ title: powers[power].name, says: powers[power].lesson })),
    ring: fourSteps(
      'The Ring',
      'Good also wins by bringing Frodo to Mount Doom. Four gates on the far row lead up, and Evil guards them. Alone he would not get there, so clear a gate first.',
      'A Ringwraith moved within two squares of Frodo and felt the Ring. He is found, but the gate is open. Three times a game he may wear the Ring, and slip past anything.',
      'His mithril coat saves him once. Should he fall now, Sam is within two squares and takes the Ring. Keep Sam close, and step onto the gate.',
      'He stands at the gate, with Lurtz at his heels. One more turn ends it.',
      'The Ring is destroyed! That is the plan: clear a gate, escort him, keep Sam close.',
    ),
    hunt: fourSteps(
      'The Hunt',
      'Now play Evil. One of those backs is Frodo, whose coat is spent. A Nazgûl feels the Ring only on the move, within two squares, so keep yours sweeping.',
      'You found him, and he is making for a gate. Sam is far away, so the Ring will fall where Frodo does. Strike.',
      'The Ringwraith took it up. Only a Nazgûl or a hobbit can; any other tile can only stand guard on it. Carry it to a gate.',
      'From a gate it goes to the Dark Tower.',
      'Sauron has his Ring. You know all that you need for a real game.',
    ),
  },
  chapterOf: (number: number, count: number): string => `Chapter ${number} of ${count}`,
  chapters: 'Chapters',
  finished: 'finished',
  select: (character: Character, square: string): string => `Tap ${names.character(character)} on ${square}.`,
  tap: (square: string): string => `Tap ${square}.`,
  unpick: (square: string): string => `Tap ${square} again to spare it.`,
  pick: (squares: readonly string[]): string => `Tap ${new Intl.ListFormat('en-GB').format(squares)}.`,
  press: (button: string): string => `Press “${button}”.`,
  next: 'Next chapter',
  again: 'Once more',
  play: 'Play a real game',
};
