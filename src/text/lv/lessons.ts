import type { Words } from '../en/index.ts';
import { threeSteps, oneStep } from '../phrasing.ts';
import { lv, names } from './names.ts';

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
    fly: oneStep(
      names.power.fly,
      'Daži kauliņi parastā gājiena vietā drīkst izmantot spēju. Gendalfs un Raganu karalis lido taisnā līnijā pāri kauliņiem un aizliegtajai zonai.',
      'Viens gājiens, un viņš ir ienaidnieka aizmugurē. Visām spējām ir viena cena: to izmantotājs tiek atklāts.',
    ),
    detect: oneStep(
      names.power.detect,
      'Aragorns, Legolass un Sarumans bez cīņas var atmaskot slēptu ienaidnieku līdz divu lauciņu attālumā.',
      'Nocietinājums! Uzbrukums tam būtu maksājis Aragorna dzīvību.',
    ),
    bow: oneStep(
      names.power.bow,
      'Faramirs, Legolass, elfi un haradrimi šauj līdz divu lauciņu attālumā pāri jebkam. Arī te uzvar augstākais rangs, tāpēc izvēlies vājāku mērķi.',
      'Strēlnieks paliek savā vietā. Nocietinājumus, karogus un berzerkerus bultas neņem.',
    ),
    axe: oneStep(
      names.power.axe,
      'Gimli vienlaikus cērt līdz trim ienaidniekiem sev apkārt, arī pa diagonāli.',
      'Trīs ar vienu cirtienu! Bet, ja starp tiem būtu vienāds vai augstāks rangs vai nocietinājums, kristu arī Gimli.',
    ),
    steed: oneStep(
      names.power.steed,
      'Teodens jāj divus soļus taisni vai ar pagriezienu, un otrais solis drīkst būt uzbrukums.',
      'Viņš panāk ienaidnieku, kurš pa diagonāli jutās drošībā. Pārlēkt viņš nevar, tāpēc lauciņam pa vidu jābūt tukšam.',
    ),
    rampage: oneStep(
      names.power.rampage,
      'Tagad tu vadi Ļaunos spēkus. Berzerkers cērt visus ienaidniekus astoņos lauciņos sev apkārt.',
      'Četri uzreiz, jo visi bija vājāki par viņa 5. rangu. Neturi vājus kauliņus barā.',
    ),
    repeat: threeSteps(
      names.power.repeat,
      'Pēc sekmīga uzbrukuma Urukhajs tajā pašā gājienā drīkst uzbrukt vēlreiz. Sāc ar Kareivi.',
      'Viņš ir uzvarējis, un blakus stāv Elfs. Joprojām ir tavs gājiens.',
      'Nākamais būtu Gendalfs ar 10. rangu. Jāprot arī apstāties.',
      'Divi kauliņi vienā gājienā. Nu visas septiņas spējas ir izmēģinātas.',
    ),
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
