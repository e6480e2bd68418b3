import type { Character } from '../engine/index.ts';
import { catalog, countEn, countLv } from './catalog.ts';
import { lv, names } from './names.ts';

export const replayWords = catalog(
  {
    controls: 'Replay controls',
    first: 'To the start',
    previous: 'One action back',
    play: 'Play',
    pause: 'Pause',
    next: 'One action on',
    last: 'To the end',
    scrub: 'Moment of the game',
    moment: (ply: number, total: number) => `Action ${ply} of ${total}`,
    opening: 'The armies stand ready.',
    eyes: 'Seen by',
    eyesOf: { all: 'All face up', good: "Good's eyes", evil: "Evil's eyes" },
    takenBack: (count: number) => `This game had ${countEn(count, 'takeback')}.`,
    strength: 'Strength',
    strengthNote: "The ranks of each side's tiles, added up",
    turningPoints: 'Turning points',
    loss: (fallen: readonly Character[]) =>
      `${new Intl.ListFormat('en').format(fallen.map(names.en.character))} ${fallen.length === 1 ? 'falls' : 'fall'}`,
    mithril: 'The coat saves Frodo',
    'ring-passed': 'Sam takes the Ring',
    'ring-lost': 'The Ring is lost',
    end: 'The end',
    journey: "Frodo's journey",
    route: (from: string, to: string, moves: number) =>
      moves === 0 ? `He never left ${from}.` : `From ${from} to ${to} in ${countEn(moves, 'move')}.`,
    withSam: 'Sam bore the Ring on the last part.',
    unseen: 'Evil does not know yet which tile he is.',
    keep: 'Keep in my games',
    kept: 'It is kept under Games.',
  },
  {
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
    takenBack: (count) => `Šajā spēlē bija ${countLv(count, 'atsaukts gājiens', 'atsaukti gājieni')}.`,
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
        : `No ${from} līdz ${to}: ${countLv(moves, 'gājiens', 'gājieni')}.`,
    withSam: 'Pēdējo posmu Gredzenu nesa Sems.',
    unseen: 'Ļaunie spēki vēl nezina, kurš no kauliņiem ir Frodo.',
    keep: 'Paturēt manās spēlēs',
    kept: 'Spēle ir saglabāta sadaļā “Spēles”.',
  },
);
