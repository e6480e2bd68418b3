import type { Battle } from '../battle.ts';

export const amonHen: Battle = {
  marker: { character: 'lurtz', square: 'f6' },
  side: 'evil',
  level: 2,
  mode: 'ring',
  stakes: 'all',
  ring: { wears: 3 },
  own: {
    e9: 'lurtz',
    b8: 'uruk-hai',
    i8: 'uruk-hai',
    f8: 'uruk-hai',
    g9: 'uruk-hai',
    d9: 'haradrim',
    e8: 'haradrim',
    f9: 'berserker',
    e10: 'berserker',
    a9: 'warg',
    j9: 'warg',
  },
  enemy: [
    { tiles: 'frodo~ sam~ merry~ pippin~', squares: 'a1 b2 d1 e2 g1 i2 j1' },
    { tiles: 'boromir~ elf~ elf~ soldier~', squares: 'a4 b4 e4 f4 i4 j4' },
  ],
  feats: [
    { type: 'fell', target: 'boromir', count: 1 },
    { type: 'lose-at-most', count: 2 },
  ],
  words: {
    en: {
      name: 'Amon Hen',
      story:
        'The Fellowship has quarrelled, and its halflings are scattered along the river. One of them carries what Saruman wants.',
      goal: 'Remove the Ringbearer before he climbs from a gate. If Sam is near when Frodo falls, he takes the Ring.',
      idea: 'The Ring carries Frodo past any line, and his coat turns the first blow. Keep guards on the gates, find him with arrows and Wargs, and send Lurtz after him.',
      feats: ['Fell Boromir', 'Lose at most two tiles'],
    },
    lv: {
      name: 'Amonhena',
      story:
        'Brālība ir sastrīdējusies, un tās hobiti izklīduši gar upi. Viens no viņiem nes to, ko kāro Sarumans.',
      goal: 'Nokauj Gredzena nesēju, pirms viņš no vārtiem uzkāpj kalnā. Ja Frodo krīt Sema tuvumā, Gredzenu nes Sems.',
      idea: 'Ar Gredzenu Frodo tiek garām jebkurai ierindai, un bruņukrekls atvaira pirmo cirtienu. Atstāj sardzi vārtos, meklē viņu ar bultām un vargiem un sūti viņam pakaļ Lurcu.',
      feats: ['Pieveic Boromiru', 'Zaudē ne vairāk kā divus kauliņus'],
    },
  },
};
