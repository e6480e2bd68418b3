import { TILE_POWERS, type Character } from '../../engine/index.ts';
import { names } from './names.ts';
import { byPower } from '../power-words.ts';
import { powers } from './powers/index.ts';

// The rules page. Which of these are house rules is marked in `src/ui/learn/rule-sections.ts`.

export const rulebook = {
  house: 'House rule',
  contents: 'Contents',
  usedBy: 'Used by',
  tryIt: 'Try it at the table',
  thisGame: 'This game differs from the rules below',
  sources:
    'These rules follow a Latvian summary of the boxed game, and ordinary Stratego. The publisher’s rulebook could not be had, so the gaps are filled with our own rulings, each marked as a house rule.',
  section: {
    goal: 'The goal',
    start: 'Starting',
    moving: 'Moving',
    fighting: 'Fighting',
    armies: 'The armies',
    powers: 'Special Powers',
    ring: 'Destroy the Ring',
    hunt: 'The Hunt',
    repetition: 'Repetition',
    end: 'The end',
    switches: 'Switches',
  },
  rule: {
    goal: 'Two armies of forty tiles face each other with their faces hidden. Capture the enemy’s Flag to win.',
    modes:
      'Classic is the plain game. Special Powers gives some tiles a power. Destroy the Ring adds Frodo’s quest to that.',
    draw: 'One player hides a white tile in one hand and a grey one in the other. The other player picks a hand: white plays Good, and grey plays Evil.',
    setup: 'Each player secretly fills their four nearest rows, in any order.',
    turns: 'Evil goes first. A turn is one action, and nobody may pass.',
    step: 'A tile steps to an empty square beside, before or behind it: never diagonally, and never into the Forbidden Zone. Strongholds and Flags never move.',
    slide:
      'A rank 2 may slide in a straight line over any number of empty squares, and may attack at the end of the slide.',
    slideReveals: 'A slide of two squares or more reveals the tile, since nothing else moves that way.',
    attack:
      'Step onto an enemy to attack it. Both tiles are revealed for the rest of the game. The lower rank is removed, and equal ranks both are. An attacker who wins takes the square.',
    spy: 'A Spy (S) counts as 1, but beats a 10 if the Spy attacks.',
    stronghold: 'A Stronghold (B) removes its attacker and stays. Only a rank 3 takes it.',
    flag: 'Any attacker beats the Flag (F).',
    powers:
      'A tile may use its power instead of a move or an attack. That always reveals it. Powers never harm your own tiles, and only ordinary attacks capture the Flag.',
    reach: '“Within two squares” is the 5×5 block around a tile: diagonals count, and nothing blocks it.',
    quest:
      'Powers apply, and the Flag still wins. Good can also win by bringing Frodo to Mount Doom, and Evil tries to stop him.',
    gates:
      'The path up the mountain starts at four gates: d10, e10, f10 and g10. Evil may not set up a Stronghold or the Flag on them.',
    wear: 'Three times a game the Ringbearer may wear the Ring: he moves past anything to an empty square within two, other than one he could step to. This reveals him.',
    climb: 'From a gate he spends a turn to climb, and Good wins.',
    mithril:
      'The first time that Evil would remove Frodo, his mithril coat saves him, and the attacker stays where it stood. The coat does not help when Frodo attacks.',
    sam: 'If Frodo falls with Sam within two squares, Sam is revealed and takes the Ring, with the wearings that are left.',
    falls:
      'Otherwise the Ring falls on the square where its bearer stood, for all to see. That square counts as empty.',
    bearers:
      'Only a hobbit (Frodo, Sam, Merry, Pippin) or a Nazgûl (the Witch-king, a Ringwraith) can bear it. One who stands on its square takes it and is revealed. Any other tile may stand there to guard it.',
    feels:
      'A Nazgûl who ends an action of his own within two squares of the hidden bearer feels the Ring, and both are revealed. One who stands still feels nothing.',
    hobbit:
      'A hobbit who bears it has the wearings that are left, and climbs as Frodo does. The coat is Frodo’s alone.',
    nazgul:
      'In the Hunt the Ringwraiths have Flight too, but no Nazgûl can fly with the Ring or wear it. From a gate he spends a turn to carry it to the Dark Tower, and Evil wins.',
    shuttle: 'A tile may not shuttle back and forth. Attacks are never refused as repetition.',
    shuttleCount: 'It may go and come back, but not cross the same border on a third turn running.',
    chase: 'A player who keeps threatening a fleeing tile may not repeat a position of that chase.',
    noMoves: 'Capturing the Flag wins. A player who has no legal action on their turn loses.',
    noMovesEither:
      'This holds also when only the repetition rules forbid their moves, or the opponent has none either.',
    quiet: 'After 200 turns in a row with no tile removed, counting both players’, the game is drawn.',
    resign: 'A player may resign or run out of time, and both may agree to a draw.',
    switches:
      'Under New game you can change the back-and-forth count, the chase rule and the 200 turns. You can also make archers safe, so that they fell only lower ranks and never fall themselves, or play without the Hunt: then a Ring that Sam does not take is lost, and either the war goes on or Evil wins.',
  },
  diagram: {
    board: 'The board: each army’s four rows, and the Forbidden Zone between them.',
    step: 'Boromir can step three ways. The Forbidden Zone bars the fourth.',
    slide: 'A Rider slides until something is in the way.',
    ...byPower(TILE_POWERS, (power) => powers[power].diagram),
    ring: 'With the Ring, Frodo can slip to any dot. The gates are golden.',
  },
  wins: (winner: Character): string => `${names.character(winner)} wins`,
  bothFall: 'Both fall',
  attacks: (attacker: Character, defender: Character): string =>
    `${names.character(attacker)} attacks ${names.character(defender)}.`,
};
