import {
  FLAG_RANK,
  RIDER_RANK,
  SAPPER_RANK,
  SPY_RANK,
  STRONGHOLD_RANK,
  TOP_RANK,
} from '../../engine/index.ts';
import type { ByRank } from '../en/cards.ts';
import type { Words } from '../en/index.ts';
import { counted } from './grammar.ts';
import { lv } from './names.ts';

const NAME: ByRank = { [FLAG_RANK]: 'Karogs', [SPY_RANK]: 'Spiegs', [STRONGHOLD_RANK]: 'Nocietinājums' };

const BEATEN: ByRank = {
  [FLAG_RANK]: 'jebkurš uzbrucējs, un tad spēle ir zaudēta.',
  [SPY_RANK]: 'jebkurš augstāks rangs (10. rangs, ja uzbrūk pirmais) un nocietinājums.',
  [SAPPER_RANK]: '4.–10. rangs.',
  [TOP_RANK - 1]: '10. rangs un nocietinājums.',
  [TOP_RANK]: 'spiegs, kas uzbrūk pirmais, un nocietinājums.',
  [STRONGHOLD_RANK]: 'tikai 3. ranga uzbrucējs.',
};

const TRAIT: ByRank = {
  [FLAG_RANK]: 'Nekad nekustas.',
  [SPY_RANK]: 'Uzvar, ja uzbrūk 10. rangam.',
  [RIDER_RANK]: 'Auļo pāri jebkuram skaitam tukšu lauciņu.',
  [SAPPER_RANK]: 'Vienīgais rangs, kas ieņem nocietinājumu.',
  [STRONGHOLD_RANK]: 'Nekad nekustas.',
};

export const cards: Words['cards'] = {
  card: 'Kauliņa kartīte',
  rank: (rank) => NAME[rank] ?? `${rank}. rangs`,
  trait: (rank) => TRAIT[rank],
  beatenBy: 'To pieveic',
  beaters: (rank) => BEATEN[rank] ?? `${rank + 1}.–${TOP_RANK}. rangs un nocietinājums.`,
  tie: 'Ja rangi vienādi, krīt abi.',
  arrowProof: 'Bultas to neņem.',
  coat: 'Mitrila bruņukrekls viņu vienreiz izglābs.',
  nazgul: 'Sajūt slēptu Gredzena nesēju, pienākot divu lauciņu attālumā, un var nest Gredzenu.',
  hobbit: 'Var pacelt nokritušu Gredzenu.',
  heir: 'Paņem Gredzenu, ja Frodo krīt divu lauciņu attālumā.',
  known: 'atklāts',
  hidden: (side) => `Slēpts ${lv.gen(side)} kauliņš`,
  moved: 'Tas ir kustējies, tātad nav ne nocietinājums, ne karogs.',
  unmoved: 'Tas vēl nav kustējies.',
  tapToGuess: 'Pieskaries tam, lai piespraustu minējumu.',
  guess: 'Tavs slepenais minējums',
  guessed: (name) => `Tavs minējums: ${name}`,
  option: (name, count) => `${name}, ${counted(count, 'slēpts', 'slēpti', 'slēptu')}`,
  noGuess: 'Bez minējuma',
};
