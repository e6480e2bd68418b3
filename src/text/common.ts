import { catalog } from './catalog.ts';

export const commonWords = catalog(
  {
    titleLead: 'The Lord of the Rings',
    titleGame: 'Stratego',
    close: 'Close',
    cancel: 'Cancel',
    on: 'On',
    off: 'Off',
    noWebGl:
      'This game draws its table with WebGL2, which this browser does not offer. Turn on hardware acceleration, or try a current Firefox, Chrome, Safari or Edge.',
    crashed: (cause: string) =>
      `Something went wrong: ${cause}. Your game is saved; reload the page to go on.`,
    reload: 'Reload',
    badParameter: (name: string, value: string, allowed: string) =>
      `The address has ${name}=${value}, which is not known. It may be: ${allowed}.`,
    badSave: (cause: string) =>
      `The saved game cannot be opened. ${cause} It is kept under Games for download.`,
    notSaved: 'Storage is full or blocked, so this game is not being saved. You can play on.',
    otherTab: 'This game has moved on in another tab. Here is its position now.',
    drawDeclined: 'The draw was declined.',
    computerFailed: 'The computer lost its train of thought, and is starting again.',
    refusedInPublic: 'That tile cannot do that. Hold Peek to check it.',
    ownRows: 'Tiles are set up on your own four rows.',
    noHint: 'No hint can be given now.',
  },
  {
    titleLead: 'Gredzenu pavēlnieks',
    titleGame: 'Stratego',
    close: 'Aizvērt',
    cancel: 'Atcelt',
    on: 'Ieslēgts',
    off: 'Izslēgts',
    noWebGl:
      'Spēle zīmē galdu ar WebGL2, bet šis pārlūks to nepiedāvā. Ieslēdz aparatūras paātrinājumu vai izmēģini jaunu Firefox, Chrome, Safari vai Edge.',
    crashed: (cause) => `Kaut kas nogāja greizi: ${cause}. Spēle ir saglabāta; pārlādē lapu, lai turpinātu.`,
    reload: 'Pārlādēt',
    badParameter: (name, value, allowed) =>
      `Adresē ir ${name}=${value}, bet tāda vērtība nav zināma. Atļauts: ${allowed}.`,
    badSave: (cause) => `Saglabāto spēli nevar atvērt. ${cause} To var lejupielādēt sadaļā “Spēles”.`,
    notSaved: 'Krātuve ir pilna vai bloķēta, tāpēc šī spēle netiek saglabāta. Spēlēt var tālāk.',
    otherTab: 'Šī spēle ir turpināta citā cilnē. Lūk, pašreizējā pozīcija.',
    drawDeclined: 'Neizšķirts tika noraidīts.',
    computerFailed: 'Datoram pajuka domas, un tas sāk domāt no jauna.',
    refusedInPublic: 'Šis kauliņš tā nevar. Turi pogu “Apskatīt”, lai to pārbaudītu.',
    ownRows: 'Kauliņus izvieto savās četrās rindās.',
    noHint: 'Šobrīd padomu dot nevar.',
  },
);
