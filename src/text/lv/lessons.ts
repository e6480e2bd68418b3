import { TILE_POWERS } from '../../engine/index.ts';
import type { Words } from '../en/index.ts';
import { threeSteps } from '../phrasing.ts';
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
    ring: threeSteps(
      'Gredzens',
      'Labie spēki uzvar arī tad, ja aizved Frodo uz Nolemtības kalnu. Trīs reizes spēles laikā viņš drīkst uzvilkt Gredzenu un aizslīdēt līdz diviem lauciņiem garām jebkam.',
      'Mitrila bruņukrekls viņu glābj vienreiz. Ja Frodo krīt, Gredzenu paņem Sems, ja vien ir divu lauciņu attālumā. Kalnā ved četri vārti: ej uz tuvākajiem.',
      'Viņš stāv vārtos, un Nazguls min uz papēžiem. Atlicis viens gājiens.',
      'Gredzens ir iznīcināts! Tu zini visu, kas vajadzīgs īstai spēlei.',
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
