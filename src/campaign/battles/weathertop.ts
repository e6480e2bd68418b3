import type { Battle } from '../battle.ts';

export const weathertop: Battle = {
  marker: { character: 'aragorn', square: 'c2' },
  side: 'good',
  level: 1,
  mode: 'powers',
  own: {
    e4: 'aragorn',
    d3: 'merry',
    e3: 'sam',
    f3: 'frodo',
    g3: 'pippin',
    f4: 'arwen',
    e1: 'flag',
    d1: 'stronghold',
    f1: 'stronghold',
    e2: 'stronghold',
  },
  enemy: [
    { tiles: 'ringwraith~ orc~ warg~ warg~ warg~', squares: 'b7 d7 e7 f7 g7 i7' },
    { tiles: 'ringwraith~ orc~ warg~ berserker~', squares: 'a9 b9 c9 h9 i9 j9' },
    { tiles: 'flag stronghold stronghold stronghold', squares: 'a10 b10 i10 j10' },
    { tiles: 'stronghold stronghold', squares: 'c10 d10 g10 h10' },
  ],
  feats: [
    { type: 'fell', by: 'aragorn', target: 'ringwraith', count: 2 },
    { type: 'keep', tiles: ['frodo', 'sam', 'merry', 'pippin'] },
  ],
  words: {
    en: {
      name: 'Weathertop',
      story:
        'A small fire burns on the ruined hill, and it has been seen. Shapes are climbing out of the dark, and two of them are no living thing.',
      goal: 'Capture the Flag, or remove every enemy that moves.',
      idea: 'Only Aragorn outranks a Ringwraith. Let him use Detect Enemy before a hobbit attacks anything.',
      feats: ['Aragorn fells both Ringwraiths', 'All four hobbits survive'],
    },
    lv: {
      name: 'Vēju kalns',
      story:
        'Drupās kalna galā deg mazs ugunskurs, un tas ir pamanīts. No tumsas augšup kāpj ēnas, un divas no tām nav dzīvas.',
      goal: 'Sagrāb karogu vai nokauj visus ienaidniekus, kas spēj kustēties.',
      idea: 'Par nazgulu stiprāks ir tikai Aragorns. Lai viņš nosaka ienaidnieku, pirms uzbrūk kāds hobits.',
      feats: ['Aragorns pieveic abus nazgulus', 'Izdzīvo visi četri hobiti'],
    },
  },
};
