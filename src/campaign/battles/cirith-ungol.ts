import type { Battle } from '../battle.ts';

export const cirithUngol: Battle = {
  marker: { character: 'ringwraith', square: 'h8' },
  side: 'evil',
  level: 2,
  mode: 'ring',
  ring: { bearer: null, at: 'i6', wears: 2, mithril: false },
  own: {
    c8: 'ringwraith',
    a10: 'ringwraith',
    e8: 'orc',
    f7: 'orc',
    i7: 'orc',
    e9: 'uruk-hai',
    g9: 'uruk-hai',
    j8: 'warg',
    h9: 'berserker',
  },
  enemy: [
    { tiles: 'sam~ merry~ elf~', squares: 'e2 f2 g2 h2 i2 j2' },
    { tiles: 'legolas~ boromir~ soldier~', squares: 'g4 h4 i4 j4' },
  ],
  feats: [
    { type: 'end-by', reason: 'ring-taken' },
    { type: 'lose-at-most', count: 4 },
  ],
  words: {
    en: {
      name: 'Cirith Ungol',
      story:
        'The spider has had her halfling, and something gold lies in the pass. His friends have come further than anyone thought, and your Ringwraiths are far off.',
      goal: 'Bring the Ring to a gate with a Ringwraith, or remove every enemy. No hobbit may climb.',
      idea: 'Any tile can stand on the Ring and so guard it. Cover it first, find the one who can match a Ringwraith, and be rid of him before you lift it.',
      feats: ['Carry the Ring to the Dark Tower', 'Lose at most four tiles'],
    },
    lv: {
      name: 'Kiritungola',
      story:
        'Zirnekliene savu hobitu ir dabūjusi, un pārejā guļ kaut kas zeltains. Viņa draugi tikuši tālāk, nekā kāds domāja, bet tavi nazguli ir tālu.',
      goal: 'Ar nazgulu aiznes Gredzenu līdz vārtiem vai nokauj visus ienaidniekus. Neļauj hobitam uzkāpt kalnā.',
      idea: 'Jebkurš kauliņš var nostāties uz Gredzena un to sargāt. Vispirms nosedz to, atrodi to, kurš spēj mēroties ar nazgulu, un tiec no viņa vaļā, pirms Gredzenu cel.',
      feats: ['Aiznes Gredzenu uz Tumšo torni', 'Zaudē ne vairāk kā četrus kauliņus'],
    },
  },
};
