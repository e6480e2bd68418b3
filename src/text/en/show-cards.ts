import type { Mode, Side } from '../../engine/index.ts';
import { counted } from './grammar.ts';
import { names } from './names.ts';

/** A headline and the line under it. Each has to fit one line of a wide screen. */
export type Lines = readonly [headline: string, note: string];

/** The show's captions that tell of no single action. */
export const showCards = {
  card: {
    welcome: ['The Lord of the Rings Stratego', 'Two hidden armies fight for Middle-earth.'],
    draw: ['First, the team draw', 'One fist hides a white tile, the other a grey one. Pick a hand.'],
    drawn: ['White: you lead Good', 'Your opponent leads Evil, and moves first.'],
    armies: [
      'Forty tiles a side, set up in secret',
      'You see your own heroes, and only the backs of the enemy.',
    ],
    hidden: ['Every tile is a secret', 'Neither side sees the other’s faces until they fight.'],
    ranks: ['Every fighter has a rank', 'From the Spy up to 10. In a battle, the higher rank wins.'],
    strongholds: ['Strongholds guard the Flag', 'They never move, and fell any attacker but a rank 3.'],
    turns: ['One tile moves each turn', 'A tile that has moved can be neither Stronghold nor Flag.'],
    bluff: ['Champion or bluff?', 'The only way to be sure of a tile is to put one at risk.'],
    spy: ['Beware the Spy', 'The weakest tile of all slays a 10, if it strikes first.'],
    attack: ['To learn a tile, attack it', 'Both tiles flip, and the higher rank stays.'],
    hunt: ['The Nazgûl hunt the Ring', 'They cannot see who bears it, but they feel it when they come near.'],
    prize: ['The Ring can change hands', 'If its bearer falls, a hobbit or a Nazgûl can take it up.'],
    farewell: ['Your turn', 'Play the computer, a friend beside you, or a friend online.'],
  } satisfies Record<string, [string, string]>,
  goal: {
    classic: 'Find the enemy’s hidden Flag, and capture it.',
    powers: 'Capture the Flag. Heroes and villains also fly, shoot and spy.',
    ring: 'Frodo must bring the Ring to Mount Doom. The Nazgûl hunt him.',
  } satisfies Record<Mode, string>,
  attack: (side: Side, square: string | null): string =>
    `${names.side[side]} attacks${square ? ` ${square}` : ''}…`,
  ringHidden: [
    'One white tile bears the Ring',
    'A Nazgûl who rides within two squares of it will feel it.',
  ] as Lines,
  ringLies: (square: string): Lines => [
    `The Ring lies on ${square}`,
    'The first hobbit or Nazgûl to reach it takes it.',
  ],
  standing: (leader: Side | null): string =>
    leader ? `${names.side[leader]} has the larger army` : 'The armies are level',
  tally: ({ good, evil }: Readonly<Record<Side, number>>): string =>
    `Good has ${counted(good, 'tile')} left, and Evil ${evil}.`,
  ringDestroyed: ['The Ring is destroyed!', 'Good wins, and Middle-earth is free.'] as Lines,
  ringTaken: ['The Dark Lord has the Ring!', 'Evil wins, and shadow covers Middle-earth.'] as Lines,
};
