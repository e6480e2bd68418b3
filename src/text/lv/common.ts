import type { Words } from '../en/index.ts';

export const common: Words['common'] = {
  noLanguage: 'Šo valodu neizdevās ielādēt. Pārlādē lapu, kad atkal ir tīkls.',
  titleLead: 'Gredzenu pavēlnieks',
  titleGame: 'Stratego',
  close: 'Aizvērt',
  cancel: 'Atcelt',
  on: 'Ieslēgts',
  off: 'Izslēgts',
  noWebGl:
    'Spēle zīmē galdu ar WebGL2, bet šis pārlūks to nepiedāvā. Ieslēdz aparatūras paātrinājumu vai izmēģini jaunu Firefox, Chrome, Safari vai Edge.',
  crashed: (cause) =>
    `Kaut kas nogāja greizi: ${cause}. Pārlādē lapu, lai turpinātu no pēdējā saglabātā gājiena.`,
  reload: 'Pārlādēt',
  badParameter: (name, value, allowed) =>
    `Adresē ir ${name}=${value}, bet tāda vērtība nav zināma. Atļauts: ${allowed}.`,
  badSave: (cause) => `Saglabāto spēli nevar atvērt. ${cause} To var lejupielādēt sadaļā “Spēles”.`,
  notSaved:
    'Krātuve ir pilna vai bloķēta, tāpēc pārlādējot jaunākie gājieni zudīs. Galvenās izvēlnes sadaļā “Spēles” eksportē šo spēli vai izdzēs citas.',
  notFetched: 'Šo spēles daļu neizdevās ielādēt. Pārlādē lapu, kad tīkls atkal darbojas.',
  otherTab: 'Šī spēle ir turpināta citā cilnē. Lūk, pašreizējā pozīcija.',
  drawDeclined: 'Neizšķirts tika noraidīts.',
  computerFailed: 'Datoram pajuka domas, un tas sāk domāt no jauna.',
  refusedInPublic: 'Šis kauliņš tā nevar. Turi pogu “Apskatīt”, lai to pārbaudītu.',
  ownRows: 'Kauliņus izvieto savās četrās rindās.',
  noHint: 'Šobrīd padomu dot nevar.',
};
