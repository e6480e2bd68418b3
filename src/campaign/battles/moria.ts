import type { Battle } from '../battle.ts';

export const moria: Battle = {
  marker: { character: 'gimli', square: 'i2' },
  side: 'good',
  level: 2,
  mode: 'powers',
  own: {
    e4: 'gimli',
    f3: 'legolas',
    f4: 'boromir',
    d3: 'merry',
    g3: 'pippin',
    e2: 'flag',
    d2: 'stronghold',
    f2: 'stronghold',
  },
  enemy: [
    { tiles: 'orc~ orc~ orc~ warg~ warg~', squares: 'e6 f6 d7 e7 f7' },
    { tiles: 'uruk-hai~ uruk-hai~ haradrim~ warg~', squares: 'b7 g7 i7 d8 e8 f8' },
    { tiles: 'gothmog~ uruk-hai~ haradrim~ orc~ orc~', squares: 'a10 b10 a9 b9 i9 j9 i10 j10' },
    { tiles: 'flag stronghold stronghold stronghold', squares: 'd10 e10 f10 g10' },
  ],
  feats: [
    { type: 'sweep', by: 'gimli', count: 3 },
    { type: 'lose-at-most', count: 1 },
  ],
  words: {
    en: {
      name: 'The Mines of Moria',
      story:
        'Drums are beating far below, and the passage is filling with Orcs. Gimli has found his cousin’s tomb, and he will not leave it quietly.',
      goal: 'Capture the Flag, or remove every enemy that moves.',
      idea: 'The Dwarven Axe strikes three neighbours at once, diagonals too. Step up to the crowd, and keep it off the tiles that have never moved.',
      feats: ['Gimli fells three with one blow', 'Lose at most one tile'],
    },
    lv: {
      name: 'Morijas raktuves',
      story:
        'Dziļi lejā dun bungas, un eja pildās ar orkiem. Gimli ir atradis brālēna kapu un klusi no tā neaizies.',
      goal: 'Sagrāb karogu vai nokauj visus ienaidniekus, kas spēj kustēties.',
      idea: 'Dvarfu cirvis cērt trim kaimiņiem uzreiz, arī pa diagonāli. Pieej pie bara, bet necērt kauliņiem, kas nav kustējušies.',
      feats: ['Gimli ar vienu cirtienu pieveic trīs', 'Zaudē ne vairāk kā vienu kauliņu'],
    },
  },
};
