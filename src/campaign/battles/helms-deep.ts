import type { Battle } from '../battle.ts';

export const helmsDeep: Battle = {
  marker: { character: 'theoden', square: 'd4' },
  side: 'good',
  level: 2,
  mode: 'powers',
  own: {
    a4: 'stronghold',
    b4: 'stronghold',
    i4: 'stronghold',
    j4: 'stronghold',
    e3: 'theoden',
    f3: 'haldir',
    d3: 'elf',
    g3: 'elf',
    e4: 'soldier',
    f4: 'soldier',
    f2: 'eomer',
    d2: 'elf',
    e1: 'flag',
  },
  enemy: [
    { tiles: 'berserker~ berserker~ berserker~ berserker~ uruk-hai~', squares: 'e6 f6 d7 e7 f7 g7' },
    { tiles: 'uruk-hai~ uruk-hai~ uruk-hai~ lurtz~ orc~ orc~', squares: 'b8 c8 d8 e8 f8 g8 i8' },
    { tiles: 'stronghold stronghold stronghold stronghold', squares: 'd10 e9 f9 g10' },
    { tiles: 'flag stronghold', squares: 'e10 f10' },
  ],
  feats: [
    { type: 'fell', target: 'berserker', count: 4 },
    { type: 'lose-at-most', count: 5 },
  ],
  words: {
    en: {
      name: 'Helm’s Deep',
      story:
        'The wall has a hole in it, and the rain is full of torches. Saruman’s maddest run first, and they do not mean to come back.',
      goal: 'Capture the Flag, or remove every enemy that moves.',
      idea: 'Arrows do nothing to a Berserker, and his Rampage fells every neighbour up to rank 5. Hold the breach with your captains, and keep the Elves apart.',
      feats: ['Fell all four Berserkers', 'Lose at most five tiles'],
    },
    lv: {
      name: 'Helma aiza',
      story:
        'Mūrī ir izrauts robs, un lietus ir pilns lāpu. Pirmie skrien Sarumana trakākie, un atgriezties viņi netaisās.',
      goal: 'Sagrāb karogu vai nokauj visus ienaidniekus, kas spēj kustēties.',
      idea: 'Bultas berzerkeru neņem, un viņa slaktiņā krīt visi kaimiņi līdz 5. rangam. Robu sargā ar karavadoņiem, bet elfus turi izklaidus.',
      feats: ['Pieveic visus četrus berzerkerus', 'Zaudē ne vairāk kā piecus kauliņus'],
    },
  },
};
