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
  ring(event) {
    if (event.type === 'ring-picked') return `${lv.nom(event.tile.character)} paceļ Gredzenu`;
    if (event.type === 'ring-felt') return `Acs atrod ${lv.acc(event.bearer.character)}`;
    return {
      mithril: 'Bruņukrekls izglābj Frodo',
      'ring-passed': 'Sems paņem Gredzenu',
      'ring-lost': 'Gredzens ir zaudēts',
      'ring-fell': 'Gredzens nokrīt',
    }[event.type];
  },
  end: 'Beigas',
  journey: 'Gredzena ceļojums',
  route: (from, to, moves) =>
    moves === 0
      ? `Tas tā arī palika lauciņā ${from}.`
      : `No ${from} līdz ${to}: ${counted(moves, 'gājiens', 'gājieni')}.`,
  bearers: (bearers) => `To nesa ${bearers.map((each) => lv.nom(each)).join(', pēc tam ')}.`,
  unseen: 'Šī puse vēl nezina, kurš kauliņš to nes.',
  keep: 'Paturēt manās spēlēs',
  kept: 'Spēle ir saglabāta sadaļā “Spēles”.',
};
