import type { Words } from '../en/index.ts';
import { counted } from './grammar.ts';

export const games: Words['games'] = {
  none: 'Spēļu vēl nav. Šeit glabājas katra tava sāktā spēle, arī nepabeigta.',
  you: 'Tu',
  inSetup: 'Notiek izvietošana',
  unfinished: 'Nepabeigta',
  actions: (count) => counted(count, 'gājiens', 'gājieni', 'gājienu'),
  takebacks: (count) => counted(count, 'atsaukts gājiens', 'atsaukti gājieni', 'atsauktu gājienu'),
  resume: 'Turpināt',
  export: 'Eksportēt',
  delete: 'Dzēst',
  deleteAsk: 'Dzēst neatgriezeniski?',
  deleted: 'Izdzēsts.',
  keep: 'Paturēt',
  import: 'Importēt spēles',
  imported: (file) => `${file}: spēle pievienota.`,
  alreadyKept: (file) => `${file}: šī spēle sarakstā jau ir.`,
  more: (count) => `Rādīt vēl ${count}`,
  aside: 'Nevar atvērt',
  download: 'Lejupielādēt',
  notSaved:
    'Krātuve ir pilna vai bloķēta, tāpēc tas saglabāsies tikai līdz lapas aizvēršanai. Eksportē, lai nepazūd.',
  shareTitle: 'Kopīgot spēli',
  shareNote: 'Visa spēle kopā ar spēlētāju vārdiem ir pašā saitē. Nekas netiek augšupielādēts.',
  link: 'Saite',
  copy: 'Kopēt saiti',
  copied: 'Saite ir nokopēta.',
  copyByHand: 'Saite ir iezīmēta. Nokopē to no šejienes.',
  send: 'Sūtīt…',
  saveFile: 'Eksportēt failā',
  localOnly: 'Šī adrese darbojas tikai šajā datorā. Citiem eksportē failu.',
};
