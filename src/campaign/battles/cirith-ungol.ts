import type { Battle } from '../battle.ts';

export const cirithUngol: Battle = {
  marker: { character: 'ringwraith', square: 'h8' },
  side: 'evil',
  level: 3,
  mode: 'ring',
  ring: { bearer: null, at: 'i4', wears: 2, mithril: false },
  own: {
    c9: 'ringwraith',
    a10: 'ringwraith',
    i7: 'saruman',
    i5: 'uruk-hai',
    e9: 'uruk-hai',
    h9: 'berserker',
    f8: 'haradrim',
    e8: 'orc',
    f7: 'orc',
    j8: 'warg',
  },
  // A match for each Ringwraith, or the second would fly in and walk off with the Ring.
  enemy: [
    { tiles: 'sam~ merry~ pippin~ elf~', squares: 'e1 f1 g1 h1 i1 j1' },
    { tiles: 'legolas~ gimli~ soldier~', squares: 'h3 i3 j3 g4 h2' },
  ],
  feats: [
    { type: 'end-by', reason: 'ring-taken' },
    { type: 'lose-at-most', count: 5 },
  ],
  words: {
    en: {
      name: 'Cirith Ungol',
      story:
        'The spider has had her halfling, and something gold lies in the pass. His friends have come further than anyone thought, but so has Saruman, and your Ringwraiths are on the wing.',
      goal: 'Bring the Ring to a gate with a Ringwraith, or remove every enemy. No hobbit may climb.',
      idea: 'A Ringwraith cannot fly with the Ring, and two of its guards are his match. Any tile can stand on it and so keep the hobbits off. Let Saruman find those two, and lift it only once they are gone or drawn away.',
      feats: ['Carry the Ring to the Dark Tower', 'Lose at most five tiles'],
    },
    lv: {
      name: 'Kiritungola',
      story:
        'Zirnekliene savu hobitu ir dabūjusi, un pārejā guļ kaut kas zeltains. Viņa draugi tikuši tālāk, nekā kāds domāja, taču klāt ir arī Sarumans, un tavi nazguli jau ir spārnos.',
      goal: 'Ar nazgulu aiznes Gredzenu līdz vārtiem vai nokauj visus ienaidniekus. Neļauj hobitam uzkāpt kalnā.',
      idea: 'Ar Gredzenu nazguls lidot nevar, un divi tā sargi spēj ar viņu mēroties. Jebkurš kauliņš var nostāties uz Gredzena un nelaist klāt hobitus. Lai Sarumans atrod tos divus, bet Gredzenu cel tikai tad, kad viņi ir krituši vai aizvilināti.',
      feats: ['Aiznes Gredzenu uz Tumšo torni', 'Zaudē ne vairāk kā piecus kauliņus'],
    },
  },
};
