import type { Words } from '../en/index.ts';
import { counted } from './grammar.ts';
import { lv } from './names.ts';

export const showCards: Words['showCards'] = {
  card: {
    welcome: ['Gredzenu pavēlnieks: Stratego', 'Divas slēptas armijas cīnās par Viduszemi.'],
    draw: ['Vispirms izloze', 'Vienā dūrē ir balts kauliņš, otrā pelēks. Izvēlies roku.'],
    drawn: ['Balts: tu vadi Labos spēkus', 'Pretinieks vada Ļaunos spēkus un iet pirmais.'],
    armies: ['Katrs slepus izvieto 40 kauliņus', 'Tu redzi savus varoņus, bet ienaidniekiem tikai muguras.'],
    hidden: ['Katrs kauliņš ir noslēpums', 'Pretinieka kauliņu ierauga tikai tad, kad tas cīnās.'],
    ranks: ['Katram cīnītājam ir rangs', 'No spiega līdz 10. Kaujā uzvar augstākais rangs.'],
    strongholds: [
      'Nocietinājumi sargā karogu',
      'Tie nekustas un pieveic ikvienu uzbrucēju, izņemot 3. rangu.',
    ],
    turns: ['Katrā gājienā iet viens kauliņš', 'Kas ir pakustējies, nav ne nocietinājums, ne karogs.'],
    bluff: ['Varonis vai blefs?', 'Lai to uzzinātu droši, jāriskē ar savu kauliņu.'],
    spy: ['Sargies no spiega', 'Visvājākais kauliņš pieveic 10. rangu, ja uzbrūk pirmais.'],
    attack: ['Gribi zināt, kas tur ir? Uzbrūc!', 'Abi kauliņi apgriežas, un paliek augstākais rangs.'],
    hunt: ['Nazguli medī Gredzenu', 'Viņi neredz, kurš to nes, bet sajūt to, tiklīdz pienāk tuvāk.'],
    prize: ['Gredzens var mainīt saimnieku', 'Ja nesējs krīt, to var pacelt hobits vai nazguls.'],
    farewell: ['Tavs gājiens', 'Spēlē pret datoru, ar draugu blakus vai tiešsaistē.'],
  },
  goal: {
    classic: 'Atrodi un sagrāb pretinieka paslēpto karogu.',
    powers: 'Sagrāb karogu. Varoņi un ļaundari arī lido, šauj un izlūko.',
    ring: 'Frodo jāaiznes Gredzens uz Nolemtības kalnu. Viņu medī nazguli.',
  },
  attack: (side, square) => `${lv.nom(side)} uzbrūk${square ? ` lauciņam ${square}` : ''}…`,
  ringHidden: [
    'Viens no baltajiem kauliņiem nes Gredzenu',
    'Nazguls to sajutīs, piejājot divu lauciņu attālumā.',
  ],
  ringLies: (square) => [
    `Gredzens guļ lauciņā ${square}`,
    'To paņems pirmais hobits vai nazguls, kas tur nonāks.',
  ],
  standing: (leader) => (leader ? `${lv.dat(leader)} ir lielāka armija` : 'Armijas ir vienādi lielas'),
  tally: ({ good, evil }) =>
    `Labajiem spēkiem vēl ir ${counted(good, 'kauliņš', 'kauliņi', 'kauliņu')}, Ļaunajiem – ${evil}.`,
  ringDestroyed: ['Gredzens ir iznīcināts!', 'Labie spēki uzvar, un Viduszeme ir brīva.'],
  ringTaken: ['Gredzens ir pie Tumsas pavēlnieka!', 'Ļaunie spēki uzvar, un Viduszemi klāj ēna.'],
};
