import type { Battle } from '../battle.ts';

export const pelennor: Battle = {
  marker: { character: 'eowyn', square: 'f2' },
  side: 'good',
  level: 2,
  mode: 'powers',
  own: {
    e4: 'theoden*',
    f3: 'eowyn',
    e3: 'merry',
    f4: 'eomer',
    b4: 'rider',
    i4: 'rider',
    a4: 'rider',
    d3: 'soldier',
    g3: 'soldier',
    c3: 'faramir',
    e1: 'flag',
    d1: 'stronghold',
    f1: 'stronghold',
    e2: 'stronghold',
  },
  enemy: [
    { tiles: 'witch-king*', squares: 'e7 f7' },
    { tiles: 'uruk-hai~ uruk-hai~ orc~ orc~ warg~', squares: 'b7 d7 g7 i7 d8 e8 f8 g8' },
    { tiles: 'gothmog~ berserker~ haradrim~ haradrim~ haradrim~', squares: 'a9 b9 a10 b10 i9 j9 i10 j10' },
    { tiles: 'stronghold stronghold stronghold stronghold', squares: 'd10 e9 f9 g10' },
    { tiles: 'flag stronghold', squares: 'e10 f10' },
  ],
  feats: [
    { type: 'fell', by: 'eowyn', target: 'witch-king', count: 1 },
    { type: 'keep', tiles: ['eowyn'] },
  ],
  words: {
    en: {
      name: 'The Pelennor Fields',
      story:
        'Rohan has come at dawn, and a winged shadow drops to meet its king. No man in the host can stand against it, but not every rider is a man.',
      goal: 'Capture the Flag, or remove every enemy that moves.',
      idea: 'Éowyn beats the Witch-king only if she attacks. Keep her hidden beside a tile that he wants, and strike when he takes it or comes near.',
      feats: ['Éowyn fells the Witch-king', 'Éowyn survives'],
    },
    lv: {
      name: 'Pelennoras lauki',
      story:
        'Rītausmā ir ieradusies Rohana, un pretī tās karalim laižas spārnota ēna. Neviens vīrs tai nespēj stāties ceļā, taču ne visi jātnieki ir vīri.',
      goal: 'Sagrāb karogu vai nokauj visus ienaidniekus, kas spēj kustēties.',
      idea: 'Ēovina pieveic Raganu karali tikai uzbrūkot. Slēp viņu blakus kauliņam, ko viņš kāro, un cērt, kad viņš pienāk klāt.',
      feats: ['Ēovina pieveic Raganu karali', 'Ēovina izdzīvo'],
    },
  },
};
