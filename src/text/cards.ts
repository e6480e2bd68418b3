import {
  FLAG_RANK,
  RIDER_RANK,
  SAPPER_RANK,
  SPY_RANK,
  STRONGHOLD_RANK,
  TOP_RANK,
  type Side,
} from '../engine/index.ts';
import { catalog, countLv } from './catalog.ts';
import { lv, names } from './names.ts';

type ByRank = Readonly<Partial<Record<number, string>>>;

const above = (rank: number): string => `${rank + 1}–${TOP_RANK}`;

const NAME_EN: ByRank = { [FLAG_RANK]: 'Flag', [SPY_RANK]: 'Spy', [STRONGHOLD_RANK]: 'Stronghold' };
const NAME_LV: ByRank = { [FLAG_RANK]: 'Karogs', [SPY_RANK]: 'Spiegs', [STRONGHOLD_RANK]: 'Nocietinājums' };

const BEATEN_EN: ByRank = {
  [FLAG_RANK]: 'any attacker, and then the game is lost.',
  [SPY_RANK]: 'any higher rank, even a 10 that attacks first, and a Stronghold.',
  [SAPPER_RANK]: `ranks ${above(SAPPER_RANK)}.`,
  [TOP_RANK - 1]: 'rank 10, and a Stronghold.',
  [TOP_RANK]: 'a Spy that attacks first, and a Stronghold.',
  [STRONGHOLD_RANK]: 'an attacking rank 3, and nothing else.',
};

const BEATEN_LV: ByRank = {
  [FLAG_RANK]: 'jebkurš uzbrucējs, un tad spēle ir zaudēta.',
  [SPY_RANK]: 'jebkurš augstāks rangs (10. rangs, ja uzbrūk pirmais) un nocietinājums.',
  [SAPPER_RANK]: '4.–10. rangs.',
  [TOP_RANK - 1]: '10. rangs un nocietinājums.',
  [TOP_RANK]: 'spiegs, kas uzbrūk pirmais, un nocietinājums.',
  [STRONGHOLD_RANK]: 'tikai 3. ranga uzbrucējs.',
};

const TRAIT_EN: ByRank = {
  [FLAG_RANK]: 'Never moves.',
  [SPY_RANK]: 'Wins when attacking a 10.',
  [RIDER_RANK]: 'Slides over any number of empty squares.',
  [SAPPER_RANK]: 'The only rank that takes a Stronghold.',
  [STRONGHOLD_RANK]: 'Never moves.',
};

const TRAIT_LV: ByRank = {
  [FLAG_RANK]: 'Nekad nekustas.',
  [SPY_RANK]: 'Uzvar, ja uzbrūk 10. rangam.',
  [RIDER_RANK]: 'Auļo pāri jebkuram skaitam tukšu lauciņu.',
  [SAPPER_RANK]: 'Vienīgais rangs, kas ieņem nocietinājumu.',
  [STRONGHOLD_RANK]: 'Nekad nekustas.',
};

export const cardWords = catalog(
  {
    card: 'Tile card',
    rank: (rank: number) => NAME_EN[rank] ?? `Rank ${rank}`,
    trait: (rank: number) => TRAIT_EN[rank],
    beatenBy: 'Beaten by',
    beaters: (rank: number) => BEATEN_EN[rank] ?? `ranks ${above(rank)}, and a Stronghold.`,
    tie: 'Equal ranks both fall.',
    arrowProof: 'Immune to arrows.',
    coat: 'His mithril coat will save him once.',
    heir: 'Takes the Ring if Frodo falls within two squares.',
    known: 'revealed',
    hidden: (side: Side) => `Hidden ${names.en.side[side]} tile`,
    moved: 'It has moved, so it is no Stronghold or Flag.',
    unmoved: 'It has not moved yet.',
    tapToGuess: 'Tap it to pin a guess.',
    guess: 'Your private guess',
    guessed: (name: string) => `Your guess: ${name}`,
    option: (name: string, count: number) => `${name}, ${count} hidden`,
    noGuess: 'No guess',
  },
  {
    card: 'Kauliņa kartīte',
    rank: (rank) => NAME_LV[rank] ?? `${rank}. rangs`,
    trait: (rank) => TRAIT_LV[rank],
    beatenBy: 'To pieveic',
    beaters: (rank) => BEATEN_LV[rank] ?? `${rank + 1}.–${TOP_RANK}. rangs un nocietinājums.`,
    tie: 'Ja rangi vienādi, krīt abi.',
    arrowProof: 'Bultas to neņem.',
    coat: 'Mitrila bruņukrekls viņu vienreiz izglābs.',
    heir: 'Paņem Gredzenu, ja Frodo krīt divu lauciņu attālumā.',
    known: 'atklāts',
    hidden: (side) => `Slēpts ${lv.gen(side)} kauliņš`,
    moved: 'Tas ir kustējies, tātad nav ne nocietinājums, ne karogs.',
    unmoved: 'Tas vēl nav kustējies.',
    tapToGuess: 'Pieskaries tam, lai piespraustu minējumu.',
    guess: 'Tavs slepenais minējums',
    guessed: (name) => `Tavs minējums: ${name}`,
    option: (name, count) => `${name}, ${countLv(count, 'slēpts', 'slēpti', 'slēptu')}`,
    noGuess: 'Bez minējuma',
  },
);
