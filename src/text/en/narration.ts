import {
  isShot,
  makeSquare,
  opposite,
  type Figure,
  type GameEvent,
  type Power,
  type Result,
  type Side,
} from '../../engine/index.ts';
import type { Moment } from '../moments.ts';
import { ranked } from '../phrasing.ts';
import { wordsOfPower } from '../power-words.ts';
import { names } from './names.ts';
import { powers } from './powers/index.ts';

export type EventOf<Type> = Extract<GameEvent, { type: Type }>;

export interface Narrator {
  readonly move: (side: Side, from: string, to: string) => string;
  readonly slide: (tile: Figure, to: string) => string;
  readonly power: (event: EventOf<'power'>, to: string | null) => string;
  readonly powerName: Record<Power, string>;
  readonly detected: (tile: Figure) => string;
  readonly battle: (event: EventOf<'battle'>, explains: boolean) => string;
  readonly moment: Record<Moment, (square: string) => string>;
  readonly mithril: string;
  readonly ringPassed: string;
  readonly ringLost: string;
  readonly ringFell: (square: string) => string;
  readonly ringPicked: (tile: Figure) => string;
  readonly ringFelt: (event: EventOf<'ring-felt'>) => string;
  readonly stop: string;
  readonly headline: (winner: Side | null) => string;
  readonly reason: (result: Result) => string;
}
const en = (tile: Figure): string => ranked(names.character(tile.character), tile);

function battleLine(
  { attacker, defender, rule, fallen, manner }: EventOf<'battle'>,
  explains: boolean,
): string {
  const [a, d, at] = [en(attacker), en(defender), makeSquare(defender.square)];
  const why = explains ? ': the higher rank wins' : '';
  switch (rule) {
    case 'rank':
      return fallen === 'defender'
        ? `${a} ${isShot(manner) ? 'shoots' : 'beats'} ${d} on ${at}${why}.`
        : `${a} falls to ${d} on ${at}${why}.`;
    case 'equal':
      return `${a} meets ${d} on ${at}: equal ranks, so both lose.`;
    case 'spy':
      return `${a} slays ${d} on ${at}: a Spy who attacks a 10 wins.`;
    case 'stronghold':
      return `${a} falls at the Stronghold on ${at}: only an attacking rank 3 can take one.`;
    case 'sapper':
      return `${a} takes the Stronghold on ${at}: rank 3 alone can.`;
    case 'flag':
      return `${a} captures the Flag on ${at}.`;
    case 'immune':
      return `The ${d} on ${at} is revealed, but immune to ${isShot(manner) ? 'arrows' : 'strikes'}.`;
    case 'spared':
      return `${d} on ${at} is revealed and unharmed: the arrow fells only a lower rank.`;
  }
}

export const narration: Narrator = {
  move: (side, from, to) => `${names.side[side]} moves from ${from} to ${to}.`,
  slide: (tile, to) => `${en(tile)} slides from ${makeSquare(tile.square)} to ${to}, as only a rank 2 can.`,
  power: ({ power, user }, to) =>
    `${wordsOfPower(powers, power, user.side).name}: ${en(user)} ${to ? 'from' : 'on'} ${makeSquare(user.square)}${to ? ` to ${to}` : ''}.`,
  powerName: names.power,
  detected: (tile) => `The tile on ${makeSquare(tile.square)} is revealed: ${en(tile)}.`,
  battle: battleLine,
  moment: {
    eowyn: (at) =>
      `Éowyn throws off her helm on ${at}, and the Witch-king, whom no man could slay, falls to her sword.`,
    grima: (at) => `Nobody was watching Gríma. His knife finds Gandalf on ${at}, and the light goes out.`,
    tens: (at) =>
      `White fire meets black on ${at}. When it clears, Gandalf and the Witch-king are both gone.`,
    staffBroken: (at) => `Gandalf speaks one word on ${at}. The staff splits, and Saruman falls.`,
    lurtzAvenged: (at) => `Aragorn runs Lurtz down on ${at}, and the Uruk-hai have lost their captain.`,
    boromirFalls: (at) => `A horn sounds on ${at}, and no help comes. Boromir falls to Lurtz.`,
    theodenFalls: (at) => `A shadow covers ${at}, and Théoden falls under the Witch-king’s wings.`,
    treebeardFelled: (at) => `Saruman brings fire to ${at}, and Treebeard, the oldest of the forest, falls.`,
    wormtongueOut: (at) => `Théoden has listened long enough. Gríma falls on ${at}.`,
  },
  mithril: 'The mithril coat saves Frodo, and is spent.',
  ringPassed: 'Sam takes the Ring.',
  ringLost: 'The Ring is lost, and the quest is over.',
  ringFell: (square) => `The Ring falls on ${square}.`,
  ringPicked: (tile) => `${en(tile)} takes up the Ring on ${makeSquare(tile.square)}.`,
  ringFelt: ({ nazgul, bearer }) =>
    `${en(nazgul)} on ${makeSquare(nazgul.square)} feels the Ring: ${en(bearer)} has it on ${makeSquare(bearer.square)}.`,
  stop: 'The Uruk-hai stops.',
  headline: (winner) => (winner ? `${names.side[winner]} wins` : 'A draw'),
  reason({ winner, reason }) {
    const loser = winner ? names.side[opposite(winner)] : '';
    return {
      flag: `${loser}'s Flag is captured.`,
      'no-moves': `${loser} has no legal action left.`,
      quiet: 'Too many turns passed with no tile removed.',
      'ring-destroyed': 'The Ring is destroyed in the fire of Mount Doom.',
      'ring-taken': 'Evil has the Ring, and it goes to the Dark Tower.',
      resigned: `${loser} resigned.`,
      agreed: 'Both players agreed to it.',
      time: `${loser} ran out of time.`,
      abandoned: winner ? `${loser} left the game.` : 'Both players left the game.',
    }[reason];
  },
};
