import { isShot, makeSquare, opposite, type Figure } from '../../engine/index.ts';
import type { Words } from '../en/index.ts';
import type { EventOf } from '../en/narration.ts';
import { ranked } from '../phrasing.ts';
import { wordsOfPower } from '../power-words.ts';
import { lv, names } from './names.ts';
import { powers } from './powers/index.ts';

const nom = (tile: Figure): string => ranked(lv.nom(tile.character), tile);
const acc = (tile: Figure): string => ranked(lv.acc(tile.character), tile);
const dat = (tile: Figure): string => ranked(lv.dat(tile.character), tile);

function battleLine(
  { attacker, defender, rule, fallen, manner }: EventOf<'battle'>,
  explains: boolean,
): string {
  const [a, at] = [nom(attacker), makeSquare(defender.square)];
  const why = explains ? ': uzvar augstākais rangs' : '';
  switch (rule) {
    case 'rank':
      return fallen === 'defender'
        ? `${a} pieveic ${acc(defender)} lauciņā ${at}${why}.`
        : `${a} zaudē ${dat(defender)} lauciņā ${at}${why}.`;
    case 'equal':
      return `${a} sastop ${acc(defender)} lauciņā ${at}: rangi vienādi, tāpēc zaudē abi.`;
    case 'spy':
      return `${a} nogalina ${acc(defender)} lauciņā ${at}: spiegs, kas uzbrūk 10. rangam, uzvar.`;
    case 'stronghold':
      return `${a} krīt pie nocietinājuma lauciņā ${at}: to ieņemt spēj tikai 3. ranga uzbrucējs.`;
    case 'sapper':
      return `${a} ieņem nocietinājumu lauciņā ${at}: to spēj tikai 3. rangs.`;
    case 'flag':
      return `${a} sagrābj karogu lauciņā ${at}.`;
    case 'immune':
      return `${nom(defender)} lauciņā ${at} ir atklāts, bet ${isShot(manner) ? 'bultas' : 'cirtieni'} to neņem.`;
    case 'spared':
      return `${nom(defender)} lauciņā ${at} atklājas, bet necieš: bulta pieveic tikai zemāku rangu.`;
  }
}

export const narration: Words['narration'] = {
  move: (side, from, to) => `${lv.nom(side)} iet no ${from} uz ${to}.`,
  slide: (tile, to) => `${nom(tile)} aizauļo no ${makeSquare(tile.square)} uz ${to}: tā spēj tikai 2. rangs.`,
  power: ({ power, user }, to) =>
    `${wordsOfPower(powers, power, user.side).name}: ${nom(user)} ${to ? 'no' : 'lauciņā'} ${makeSquare(user.square)}${to ? ` uz ${to}` : ''}.`,
  powerName: names.power,
  detected: (tile) => `Kauliņš lauciņā ${makeSquare(tile.square)} ir atklāts: ${nom(tile)}.`,
  battle: battleLine,
  moment: {
    eowyn: (at) =>
      `Lauciņā ${at} Ēovina nomet bruņucepuri, un Raganu karalis, ko nespēja nogalināt neviens vīrs, krīt no viņas zobena.`,
    grima: (at) =>
      `Grīmu neviens nepieskatīja. Lauciņā ${at} viņa duncis atrod Gendalfu, un gaisma nodziest.`,
    tens: (at) =>
      `Lauciņā ${at} baltā uguns satiek melno. Kad tā noplok, nav vairs ne Gendalfa, ne Raganu karaļa.`,
    staffBroken: (at) => `Lauciņā ${at} Gendalfs pasaka vienu vārdu. Zizlis pāršķeļas, un Sarumans krīt.`,
    lurtzAvenged: (at) => `Lauciņā ${at} Aragorns pieveic Lurcu, un urukhaji paliek bez vadoņa.`,
    boromirFalls: (at) =>
      `Lauciņā ${at} atskan rags, bet palīgā neviens nenāk. Boromirs krīt no Lurca rokas.`,
    theodenFalls: (at) => `Lauciņu ${at} pārklāj ēna, un Teodens krīt zem Raganu karaļa spārniem.`,
    treebeardFelled: (at) => `Sarumans atnes uguni uz lauciņu ${at}, un Kokbārdis, vecākais visā mežā, krīt.`,
    wormtongueOut: (at) => `Teodens ir klausījies gana ilgi. Grīma krīt lauciņā ${at}.`,
  },
  mithril: 'Mitrila bruņukrekls izglābj Frodo; otrreiz tas neglābs.',
  ringPassed: 'Sems paņem Gredzenu.',
  ringLost: 'Gredzens ir zaudēts, un ceļojums beidzies.',
  ringFell: (square) => `Gredzens nokrīt lauciņā ${square}.`,
  ringPicked: (tile) => `${nom(tile)} paceļ Gredzenu lauciņā ${makeSquare(tile.square)}.`,
  ringFelt: ({ nazgul, bearer }) =>
    `${nom(nazgul)} lauciņā ${makeSquare(nazgul.square)} sajūt Gredzenu: to nes ${nom(bearer)} lauciņā ${makeSquare(bearer.square)}.`,
  stop: 'Urukhajs apstājas.',
  headline: (winner) => (winner ? `Uzvar ${lv.nom(winner)}` : 'Neizšķirts'),
  reason({ winner, reason }) {
    const loser = opposite(winner ?? 'good');
    return {
      flag: `${lv.gen(loser)} karogs ir sagrābts.`,
      'no-moves': `${lv.dat(loser)} vairs nav neviena atļauta gājiena.`,
      quiet: 'Pārāk daudz gājienu pagāja, nenokaujot nevienu kauliņu.',
      'ring-destroyed': 'Gredzens ir iznīcināts Nolemtības kalna ugunī.',
      'ring-taken': 'Gredzens ir Ļauno spēku rokās un nonāk Tumšajā tornī.',
      resigned: `${lv.nom(loser)} padevās.`,
      agreed: 'Abi spēlētāji par to vienojās.',
      time: `${lv.dat(loser)} beidzās laiks.`,
      abandoned: winner ? `${lv.nom(loser)} pameta spēli.` : 'Abi spēlētāji pameta spēli.',
    }[reason];
  },
};
