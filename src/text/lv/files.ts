import type { Words } from '../en/index.ts';

export const files: Words['files'] = {
  games: 'Spēles',
  armies: 'Armijas',
  replay: 'Atkārtojums',
  share: 'Kopīgot',
};

export const fileProblems: Words['fileProblems'] = {
  'not-started': 'Spēle vēl nav sākusies: vispirms jāizvieto abas armijas.',
  'army-stands': 'Šī armija jau stāv uz galda.',
  stale: 'Spēle jau ir pavirzījusies tālāk, tāpēc šis gājiens netika izdarīts.',
  'wrong-result': 'Pierakstītais rezultāts neatbilst pierakstītajiem gājieniem.',
  missing: 'Šī spēle šajā pārlūkā nav saglabāta.',
  empty: 'Nav ko lasīt: saturs ir tukšs.',
  unfinished:
    'Šī spēle nav beigusies. Atkārtojumā redzami visi kauliņi, tāpēc tas ir tikai pabeigtai spēlei.',
  unreadable: 'Failu neizdevās nolasīt.',
  foreign: 'Šo failu nav rakstījusi šī spēle. Citu Stratego programmu spēles nolasīt nevar.',
  'not-a-record':
    'Tas nav šīs spēles pieraksts un varbūt ir no citas programmas: tā "format" nav "lotr-stratego/game".',
  'bad-link': 'Saite ir bojāta vai nepilnīga. Palūdz to atsūtīt vēlreiz.',
  tooBig: (limit) => `Saturs ir lielāks par atļautajiem ${limit}.`,
  notJson: (line) =>
    `Saturs ir bojāts vai nav spēle: teksts nav derīgs JSON${line ? ` (${line}. rinda)` : ''}.`,
  newer: (version, known) =>
    `Tas ir no jaunākas spēles versijas (formāts ${version}, bet šī lasa ${known}) un ir atstāts neskarts.`,
  absent: (key) => `Trūkst lauka "${key}"`,
  wrong: (key, found) => `Lauks "${key}" nevar būt ${found}`,
  allowed: (allowed) => `; atļauts: ${allowed}`,
  illegal: (number, action) => `${number}. gājiens (${action}) nav atļauts.`,
};
