import { TILE_POWERS } from '../../engine/index.ts';
import type { Words } from '../en/index.ts';
import { fourSteps, threeSteps } from '../phrasing.ts';
import { lv } from './names.ts';
import { byPower } from '../power-words.ts';
import { powers } from './powers/index.ts';

export const lessons: Words['lessons'] = {
  chapter: {
    moving: threeSteps(
      'Kustība un uzbrukums',
      'Savus kauliņus tu redzi, bet pretinieka kauliņiem – tikai muguras. Gājienā viens kauliņš paiet vienu lauciņu: ne pa diagonāli un ne aizliegtajā zonā.',
      'Blakus Aragornam stāv ienaidnieks. Ej tam virsū, lai uzbruktu. Abi kauliņi tiek atklāti, un paliek augstākais rangs.',
      'Devītnieks pieveic trijnieku, bet nu pretinieks Aragornu pazīst. 2. rangs ir vājš, toties ātrs: tas auļo pāri jebkuram skaitam tukšu lauciņu un beigās drīkst uzbrukt.',
      'Ja rangi vienādi, krīt abi. Ar Jātnieku var lēti noskaidrot, kas kur slēpjas.',
    ),
    spies: threeSteps(
      'Spiegi un nocietinājumi',
      'Ēovina ir tavs spiegs, pats vājākais kauliņš. Taču, ja spiegs uzbrūk 10. rangam, uzvar spiegs. Uzbrūc, kamēr vari!',
      'Lurcs uzskrēja tavam nocietinājumam. Nocietinājums nekustas un pieveic ikvienu uzbrucēju, izņemot 3. rangu. Tavam Kareivim ir 3. rangs.',
      'Nocietinājumi parasti kaut ko sargā. Arī karogs nekustas, un to pieveic jebkurš uzbrucējs.',
      'Kas iegūst karogu, tas uzvar. Tā ir klasiskā spēle; tagad kārta spējām.',
    ),
    ...byPower(TILE_POWERS, (power) => ({ title: powers[power].name, says: powers[power].lesson })),
    ring: fourSteps(
      'Gredzens',
      'Labie spēki uzvar arī tad, ja aizved Frodo uz Nolemtības kalnu. Augšup ved četri vārti tālākajā rindā, un Ļaunie spēki tos sargā. Viens viņš turp netiks, tāpēc vispirms atbrīvo vārtus.',
      'Nazguls pienāca divu lauciņu attālumā un sajuta Gredzenu. Frodo ir atrasts, bet vārti ir vaļā. Trīs reizes spēlē viņš drīkst uzvilkt Gredzenu un aizslīdēt garām jebkam.',
      'Mitrila bruņukrekls viņu glābj vienreiz. Ja viņš tagad kristu, Gredzenu paņemtu Sems, kurš ir divu lauciņu attālumā. Turi Semu tuvumā un ej vārtos.',
      'Viņš stāv vārtos, un Lurcs min uz papēžiem. Atlicis viens gājiens.',
      'Gredzens ir iznīcināts! Tāds ir plāns: atbrīvo vārtus, pavadi Frodo, turi Semu tuvumā.',
    ),
    hunt: fourSteps(
      'Medības',
      'Tagad vadi Ļaunos spēkus. Viens no šiem kauliņiem ir Frodo, kura bruņas jau izmantotas. Nazguls Gredzenu jūt tikai kustībā un divu lauciņu attālumā, tāpēc neļauj viņam stāvēt.',
      'Tu viņu atradi, un viņš steidzas uz vārtiem. Sems ir tālu, tāpēc Gredzens nokritīs tur, kur kritīs Frodo. Uzbrūc.',
      'Nazguls to pacēla. To spēj tikai nazguls vai hobits; cits kauliņš to var vienīgi sargāt. Nes to uz vārtiem.',
      'No vārtiem tas nonāk Tumšajā tornī.',
      'Saurons ir atguvis Gredzenu. Tu zini visu, kas vajadzīgs īstai spēlei.',
    ),
  },
  chapterOf: (number, count) => `${number}. nodaļa no ${count}`,
  chapters: 'Nodaļas',
  finished: 'pabeigta',
  select: (character, square) => `Pieskaries ${lv.dat(character)} lauciņā ${square}.`,
  tap: (square) => `Pieskaries lauciņam ${square}.`,
  unpick: (square) => `Vēlreiz pieskaries lauciņam ${square}, lai to saudzētu.`,
  pick: (squares) =>
    `Pieskaries ${squares.length === 1 ? 'lauciņam' : 'lauciņiem'} ${new Intl.ListFormat('lv').format(squares)}.`,
  press: (button) => `Spied “${button}”.`,
  next: 'Nākamā nodaļa',
  again: 'Vēlreiz',
  play: 'Spēlēt pa īstam',
};
