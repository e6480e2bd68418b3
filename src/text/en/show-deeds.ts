import {
  isShot,
  makeRank,
  opposite,
  makeSquare,
  rankOf,
  ROSTER,
  type Figure,
  type GameEvent,
  type Power,
} from '../../engine/index.ts';
import { capitalised, ranks } from '../phrasing.ts';
import type { RingEvent } from '../ring-events.ts';
import { counted } from './grammar.ts';
import { names } from './names.ts';
import { wordsOfPower } from '../power-words.ts';
import { powers } from './powers/index.ts';

export type Battle = Extract<GameEvent, { type: 'battle' }>;

interface DeedWords {
  readonly journey: (how: Power | 'slide', tile: Figure) => string;
  readonly detect: (user: Figure, found: Figure) => string;
  readonly battle: (battle: Battle) => string;
  readonly strike: (user: Figure, felled: number, falls: boolean) => string;
  /** A headline and why it matters. */
  readonly ring: (event: RingEvent) => readonly [string, string];
  readonly nearGate: (bearer: Figure, steps: number) => readonly [string, string];
  readonly rule: (battle: Battle) => string;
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

function ringLines(event: RingEvent): [string, string] {
  switch (event.type) {
    case 'mithril':
      return ['The mithril coat saves Frodo!', 'It will not save him a second time.'];
    case 'ring-passed':
      return ['Frodo falls, and Sam takes the Ring', 'He was close by, so the quest goes on.'];
    case 'ring-lost':
      return ['The Ringbearer falls', 'The Ring is lost. Only the war for the Flags is left.'];
    case 'ring-felt':
      return [`${En(event.nazgul)} feels the Ring`, `The Eye finds ${en(event.bearer)}, and the hunt is on.`];
    case 'ring-fell':
      return [
        'The Ring falls with its bearer',
        `It lies on ${makeSquare(event.square)}, for a hobbit or a Nazgûl to take.`,
      ];
    case 'ring-picked':
      return event.tile.side === 'good'
        ? [`${En(event.tile)} takes up the Ring`, 'The quest goes on, with a new bearer.']
        : [`${En(event.tile)} seizes the Ring!`, 'If he carries it to the Dark Tower, Evil wins.'];
  }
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
  ring: ringLines,
  nearGate(bearer, steps) {
    const isHobbit = bearer.side === 'good';
    const foe = names.side[opposite(bearer.side)];
    if (steps === 0)
      return [
        `${En(bearer)} stands at ${isHobbit ? 'the foot of Mount Doom' : 'the gates of Mordor'}`,
        `${foe} has one turn left to stop him.`,
      ];
    return [
      `${En(bearer)} is ${counted(steps, 'step')} from the ${isHobbit ? 'mountain' : 'gates'}`,
      `He has the Ring, and ${foe} must stop him.`,
    ];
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
  slide: 'Only a rank 2 moves so far, so now it is known.',
  wears: (left) =>
    `He slips past anything, but Evil sees him. ${left === 0 ? 'That was the last time.' : `${counted(left, 'use')} left.`}`,
  championFell: ({ side, character }) =>
    `${names.side[side]} has lost its only ${rankOf(character)}: a heavy blow.`,
  unmatched: (tile) => `${names.side[opposite(tile.side)]} has no fighter left to match ${en(tile)}.`,
  exposed: (tile) => `Now ${names.side[opposite(tile.side)]} knows where to find ${en(tile)}.`,
  flagFound: ({ side }) => `${names.side[side]}’s Flag is found. Taking it would win the game.`,
};
