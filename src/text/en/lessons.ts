import type { Character } from '../../engine/index.ts';
import { threeSteps, oneStep } from '../phrasing.ts';
import { names } from './names.ts';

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
    fly: oneStep(
      names.power.fly,
      'Some tiles may use a power instead of a move. Gandalf and the Witch-king fly in a straight line, over tiles and the Forbidden Zone.',
      'Behind the enemy’s line in one turn. Every power has the same price: it reveals its user.',
    ),
    detect: oneStep(
      names.power.detect,
      'Aragorn, Legolas and Saruman can unmask a hidden enemy up to two squares away, without a fight.',
      'A Stronghold! Attacking it would have cost you Aragorn.',
    ),
    bow: oneStep(
      names.power.bow,
      'Faramir, Legolas, Elves and Haradrim shoot up to two squares, over anything. The higher rank still wins, so pick a weaker target.',
      'The archer stays where he is. Strongholds, Flags and Berserkers are immune to arrows.',
    ),
    axe: oneStep(
      names.power.axe,
      'Gimli strikes up to three enemies around him at once, diagonals included.',
      'Three at a blow. But an equal or higher rank among them, or a Stronghold, would have felled Gimli too.',
    ),
    steed: oneStep(
      names.power.steed,
      'Théoden rides two steps, straight or round a corner, and the second may be an attack.',
      'He catches an enemy who felt safe on the diagonal. He cannot jump, so the square between must be empty.',
    ),
    rampage: oneStep(
      names.power.rampage,
      'Now you play Evil. A Berserker strikes every enemy on the eight squares around him.',
      'Four at once, as all were below his 5. Do not crowd weak tiles together.',
    ),
    repeat: threeSteps(
      names.power.repeat,
      'An Uruk-hai who wins an attack may attack again in the same turn. Begin with the Soldier.',
      'He has won, and an Elf stands beside him. It is still your turn.',
      'Next would be Gandalf, a 10. Know when to stop.',
      'Two tiles in one turn. You have now used all seven powers.',
    ),
    ring: threeSteps(
      'The Ring',
      'Good also wins by bringing Frodo to Mount Doom. Three times a game he may wear the Ring, and slip up to two squares past anything.',
      'His mithril coat saves him once. Should he fall, Sam takes the Ring if he is within two squares. Four gates lead up the mountain: step onto the nearest.',
      'He stands at the gate, with a Ringwraith at his heels. One more turn ends it.',
      'The Ring is destroyed! You know all that you need for a real game.',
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
