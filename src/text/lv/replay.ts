import type { Words } from '../en/index.ts';
import { counted } from './grammar.ts';
import { lv } from './names.ts';

export const replay: Words['replay'] = {
  controls: 'Atkārtojuma vadība',
  first: 'Uz sākumu',
  previous: 'Gājienu atpakaļ',
  play: 'Atskaņot',
  pause: 'Pauze',
  next: 'Gājienu uz priekšu',
  last: 'Uz beigām',
  scrub: 'Spēles brīdis',
  moment: (ply, total) => `${ply}. gājiens no ${total}`,
  opening: 'Armijas ir gatavas kaujai.',
  eyes: 'Skatpunkts',
  eyesOf: { all: 'Viss atklāts', good: 'Labo skats', evil: 'Ļauno skats' },
  takenBack: (count) => `Šajā spēlē bija ${counted(count, 'atsaukts gājiens', 'atsaukti gājieni')}.`,
  strength: 'Spēks',
  strengthNote: 'Katras puses kauliņu rangu summa',
  turningPoints: 'Pagrieziena punkti',
  loss: (fallen) => `Krīt ${new Intl.ListFormat('lv').format(fallen.map(lv.nom))}`,
  mithril: 'Bruņukrekls izglābj Frodo',
  'ring-passed': 'Sems paņem Gredzenu',
  'ring-lost': 'Gredzens ir zaudēts',
  end: 'Beigas',
  journey: 'Frodo ceļojums',
  route: (from, to, moves) =>
    moves === 0
      ? `Viņš tā arī palika lauciņā ${from}.`
      : `No ${from} līdz ${to}: ${counted(moves, 'gājiens', 'gājieni')}.`,
  withSam: 'Pēdējo posmu Gredzenu nesa Sems.',
  unseen: 'Ļaunie spēki vēl nezina, kurš no kauliņiem ir Frodo.',
  keep: 'Paturēt manās spēlēs',
  kept: 'Spēle ir saglabāta sadaļā “Spēles”.',
};
