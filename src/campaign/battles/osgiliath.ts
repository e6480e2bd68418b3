import type { Battle } from '../battle.ts';

export const osgiliath: Battle = {
  marker: { character: 'gothmog', square: 'i6' },
  side: 'evil',
  level: 2,
  mode: 'powers',
  own: {
    e8: 'gothmog',
    e7: 'berserker',
    f7: 'berserker',
    b7: 'berserker',
    f8: 'uruk-hai',
    i7: 'uruk-hai',
    d8: 'orc',
    g8: 'orc',
    a7: 'warg',
    j7: 'warg',
    e10: 'flag',
    d10: 'stronghold',
    f10: 'stronghold',
  },
  enemy: [
    { tiles: 'soldier~ soldier~ soldier~ elf~ elf~', squares: 'd4 e4 f4 g4 e5 f5' },
    { tiles: 'faramir~ boromir~ elf~ elf~', squares: 'c3 d3 e3 f3 g3 h3' },
    { tiles: 'stronghold stronghold stronghold stronghold', squares: 'd1 e2 f2 g1' },
    { tiles: 'flag stronghold', squares: 'e1 f1' },
  ],
  feats: [
    { type: 'sweep', by: 'berserker', count: 2 },
    { type: 'lose-at-most', count: 6 },
  ],
  words: {
    en: {
      name: 'Osgiliath',
      story:
        'Your rafts have crossed under the fog, and the broken city lies ahead. There is a bowman behind every second pillar.',
      goal: 'Capture the Flag, or remove every enemy that moves.',
      idea: 'No arrow harms a Berserker, so send those first, into a crowd. Whoever shoots is revealed, and Gothmog and the Uruk-hai can choose their prey.',
      feats: ['A Berserker fells two at once', 'Lose at most six tiles'],
    },
    lv: {
      name: 'Osgiliata',
      story:
        'Tavi plosti miglā ir šķērsojuši upi, un priekšā guļ sagrautā pilsēta. Aiz katras otrās kolonnas slēpjas strēlnieks.',
      goal: 'Sagrāb karogu vai nokauj visus ienaidniekus, kas spēj kustēties.',
      idea: 'Berzerkeru bultas neņem, tāpēc sūti tos pirmos, tieši barā. Kas šauj, tas atklājas, un Gotmogs ar urukhajiem var izvēlēties laupījumu.',
      feats: ['Berzerkers pieveic divus uzreiz', 'Zaudē ne vairāk kā sešus kauliņus'],
    },
  },
};
