import {
  FLAG_RANK,
  RIDER_RANK,
  SAPPER_RANK,
  SPY_RANK,
  STRONGHOLD_RANK,
  TOP_RANK,
  type Side,
} from '../../engine/index.ts';
import { names } from './names.ts';

export type ByRank = Readonly<Partial<Record<number, string>>>;

const above = (rank: number): string => `${rank + 1}–${TOP_RANK}`;

const NAME: ByRank = { [FLAG_RANK]: 'Flag', [SPY_RANK]: 'Spy', [STRONGHOLD_RANK]: 'Stronghold' };

const BEATEN: ByRank = {
  [FLAG_RANK]: 'any attacker, and then the game is lost.',
  [SPY_RANK]: 'any higher rank, even a 10 that attacks first, and a Stronghold.',
  [SAPPER_RANK]: `ranks ${above(SAPPER_RANK)}.`,
  [TOP_RANK - 1]: 'rank 10, and a Stronghold.',
  [TOP_RANK]: 'a Spy that attacks first, and a Stronghold.',
  [STRONGHOLD_RANK]: 'an attacking rank 3, and nothing else.',
};

const TRAIT: ByRank = {
  [FLAG_RANK]: 'Never moves.',
  [SPY_RANK]: 'Wins when attacking a 10.',
  [RIDER_RANK]: 'Slides over any number of empty squares.',
  [SAPPER_RANK]: 'The only rank that takes a Stronghold.',
  [STRONGHOLD_RANK]: 'Never moves.',
};

export const cards = {
  card: 'Tile card',
  rank: (rank: number): string => NAME[rank] ?? `Rank ${rank}`,
  trait: (rank: number): string | undefined => TRAIT[rank],
  beatenBy: 'Beaten by',
  beaters: (rank: number): string => BEATEN[rank] ?? `ranks ${above(rank)}, and a Stronghold.`,
  tie: 'Equal ranks both fall.',
  arrowProof: 'Immune to arrows.',
  coat: 'His mithril coat will save him once.',
  nazgul: 'Feels a hidden Ringbearer when he moves within two squares of him, and can carry the Ring.',
  hobbit: 'Can take up the Ring if it falls.',
  heir: 'Takes the Ring if Frodo falls within two squares.',
  known: 'revealed',
  hidden: (side: Side): string => `Hidden ${names.side[side]} tile`,
  moved: 'It has moved, so it is no Stronghold or Flag.',
  unmoved: 'It has not moved yet.',
  tapToGuess: 'Tap it to pin a guess.',
  guess: 'Your private guess',
  guessed: (name: string): string => `Your guess: ${name}`,
  option: (name: string, count: number): string => `${name}, ${count} hidden`,
  noGuess: 'No guess',
};
