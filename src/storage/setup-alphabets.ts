// The ways in which people name a tile. One symbol means different ranks in different alphabets.
import {
  CHARACTERS,
  FLAG_RANK,
  makeRank,
  rankOf,
  SPY_RANK,
  STRONGHOLD_RANK,
  TOP_RANK,
  type Character,
} from '../engine/index.ts';
import { everyNameOf } from '../text/every-name.ts';

/** What a cell asks for: one character, or any of a rank. */
export type Meaning = { readonly character: Character } | { readonly rank: number };
export type Alphabet = (text: string) => Meaning | null;

export const rankIn = (meaning: Meaning): number =>
  'rank' in meaning ? meaning.rank : rankOf(meaning.character);

/** Drops case, accents and whatever joins the words of a name. */
const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/(?<=\p{L})[\s_\p{Pd}\x96\x97]+(?=\p{L})/gu, '')
    .replace(/^(\d+)[.,]0+$/, '$1');

type Entry = readonly [string, Meaning];

const RANKS = [TOP_RANK, 9, 8, 7, 6, 5, 4, 3, 2, SPY_RANK, STRONGHOLD_RANK, FLAG_RANK];
/** Twelve words, from the Marshal down to the Spy, then Bomb and Flag. */
const ranked = (words: string): Entry[] => words.split(' ').map((word, at) => [word, { rank: RANKS[at] }]);

const FULL_NAMES: readonly (readonly [string, Character])[] = [
  ['Soldier of Gondor', 'soldier'],
  ['Gondoras kareivis', 'soldier'],
  ['Rider of Rohan', 'rider'],
  ['Rohanas jātnieks', 'rider'],
  ['Warg Rider', 'warg'],
  ['Vargu jātnieks', 'warg'],
  ['Nazgûl', 'ringwraith'],
  ['Cietoksnis', 'stronghold'],
];

const NAMES: readonly Entry[] = [
  ...ranked('Marshal General Colonel Major Captain Lieutenant Sergeant Miner Scout Spy Bomb Flag'),
  ['Marshall', { rank: TOP_RANK }],
  ...CHARACTERS.flatMap((character) =>
    [character, ...everyNameOf(character)].map((name): Entry => [name, { character }]),
  ),
  ...FULL_NAMES.map(([name, character]): Entry => [name, { character }]),
];

function alphabet(...entries: Entry[]): Alphabet {
  const meanings = new Map([...NAMES, ...entries].map(([text, meaning]) => [plain(text), meaning]));
  return (text) => (text.length > 60 ? null : (meanings.get(plain(text)) ?? null));
}

/** Ours, the old American numbers, and Gravon's letters for each side. The first wins a tie. */
export const ALPHABETS: readonly Alphabet[] = [
  alphabet(
    ...ranked(RANKS.map(makeRank).join(' ')),
    ['1', { rank: SPY_RANK }],
    ['X', { rank: TOP_RANK }],
    ['M', { rank: TOP_RANK }],
  ),
  alphabet(...ranked('1 2 3 4 5 6 7 8 9 S B F')),
  alphabet(...ranked('L K J I H G F E D C B M')),
  alphabet(...ranked('X W V U T S R Q P O N Y')),
];
