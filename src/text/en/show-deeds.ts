import {
  isShot,
  makeRank,
  opposite,
  POWERS,
  rankOf,
  ROSTER,
  type Figure,
  type GameEvent,
  type Power,
} from '../../engine/index.ts';
import { capitalised, ranks } from '../phrasing.ts';
import { counted } from './grammar.ts';
import { names } from './names.ts';
import { byPower, wordsOfPower } from '../power-words.ts';
import { powers } from './powers/index.ts';

export type Battle = Extract<GameEvent, { type: 'battle' }>;

interface DeedWords {
  readonly journey: (how: Power | 'slide', tile: Figure) => string;
  readonly detect: (user: Figure, found: Figure) => string;
  readonly battle: (battle: Battle) => string;
  readonly strike: (user: Figure, felled: number, falls: boolean) => string;
  /** A headline and why it matters. */
  readonly ring: Record<'mithril' | 'ring-passed' | 'ring-lost', readonly [string, string]>;
  readonly rule: (battle: Battle) => string;
  readonly power: Record<Power, string>;
  readonly slide: string;
  readonly wears: (left: number) => string;
  readonly championFell: (tile: Figure) => string;
  readonly unmatched: (tile: Figure) => string;
  readonly exposed: (tile: Figure) => string;
  readonly flagFound: (tile: Figure) => string;
}

/** "Gandalf", "the Witch-king", "an Orc". */
function en({ character }: Figure): string {
  const name = names.character(character);
  if (character === 'flag' || character === 'witch-king') return `the ${name}`;
  return ROSTER[character].count === 1 ? name : `${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`;
}
const En = (tile: Figure): string => capitalised(en(tile));

function battleLine({ attacker, defender, rule, fallen, manner }: Battle): string {
  const [a, d] = [En(attacker), en(defender)];
  if (rule === 'flag') return `${a} captures the Flag!`;
  if (fallen === 'neither') return `${a} cannot harm ${d}`;
  if (fallen === 'both') return `${a} and ${d} both fall`;
  if (rule === 'stronghold') return `${a} falls at a Stronghold`;
  if (fallen === 'attacker') return `${a} ${isShot(manner) ? 'shoots at' : 'attacks'} ${d} and falls`;
  if (rule === 'sapper') return `${a} storms a Stronghold`;
  return `${a} ${isShot(manner) ? 'shoots down' : rule === 'spy' ? 'slays' : 'defeats'} ${d}`;
}

/** Who did what and why it matters, short enough to be read across a room. */
export const showDeeds: DeedWords = {
  journey: (how, tile) =>
    `${En(tile)} ${how === 'slide' ? 'races across the field' : wordsOfPower(powers, how, tile.side).deed}`,
  detect: (user, found) => `${En(user)} discovers ${en(found)}`,
  battle: battleLine,
  strike: (user, felled, falls) =>
    felled === 0
      ? `${En(user)} strikes ${falls ? 'and falls' : 'in vain'}`
      : `${En(user)} fells ${counted(felled, 'enemy', 'enemies')}${falls ? ', and falls' : ' at one blow'}`,
  ring: {
    mithril: ['The mithril coat saves Frodo!', 'It will not save him a second time.'],
    'ring-passed': ['Frodo falls, and Sam takes the Ring', 'He was close by, so the quest goes on.'],
    'ring-lost': ['The Ringbearer falls', 'The Ring is lost. Only the war for the Flags is left.'],
  },
  rule(battle) {
    const [higher, lower] = ranks(battle);
    return {
      rank: `${higher} beats ${lower === 1 ? 'the Spy' : makeRank(lower)}: the higher rank wins.`,
      equal: 'Equal ranks remove each other.',
      spy: 'A Spy who strikes first beats a 10.',
      stronghold: 'Only an attacking rank 3 can take a Stronghold.',
      sapper: 'Only rank 3 can, and the Flag may lie behind it.',
      flag: 'That wins the game.',
      immune: `It is immune to ${isShot(battle.manner) ? 'arrows' : 'strikes'}, but now it is known.`,
      spared: 'An arrow fells only a lower rank.',
    }[battle.rule];
  },
  power: byPower(POWERS, (power) => powers[power].summary),
  slide: 'Only a rank 2 moves so far, so now it is known.',
  wears: (left) =>
    `He slips past anything, but Evil sees him. ${left === 0 ? 'That was the last time.' : `${counted(left, 'use')} left.`}`,
  championFell: ({ side, character }) =>
    `${names.side[side]} has lost its only ${rankOf(character)}: a heavy blow.`,
  unmatched: (tile) => `${names.side[opposite(tile.side)]} has no fighter left to match ${en(tile)}.`,
  exposed: (tile) => `Now ${names.side[opposite(tile.side)]} knows where to find ${en(tile)}.`,
  flagFound: ({ side }) => `${names.side[side]}’s Flag is found. Taking it would win the game.`,
};
