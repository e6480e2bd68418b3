import { isShot, makeRank, opposite, makeSquare, rankOf, ROSTER, type Figure } from '../../engine/index.ts';
import type { Words } from '../en/index.ts';
import type { Battle } from '../en/show-deeds.ts';
import { ranks } from '../phrasing.ts';
import type { RingEvent } from '../ring-events.ts';
import { counted } from './grammar.ts';
import { lv } from './names.ts';
import { wordsOfPower } from '../power-words.ts';
import { powers } from './powers/index.ts';

const nom = ({ character }: Figure): string => lv.nom(character);
/** Inside a Latvian sentence, only a proper name keeps its capital. */
const within = (form: typeof lv.nom) => (tile: Figure) =>
  ROSTER[tile.character].count === 1 && tile.character !== 'flag'
    ? form(tile.character)
    : form(tile.character).toLowerCase();
const [inner, acc, dat] = [lv.nom, lv.acc, lv.dat].map(within);

function battleLine({ attacker, defender, rule, fallen, manner }: Battle): string {
  const a = nom(attacker);
  if (rule === 'flag') return `${a} sagrābj karogu!`;
  if (fallen === 'neither') return `${a} nespēj kaitēt ${dat(defender)}`;
  if (fallen === 'both') return `Krīt gan ${inner(attacker)}, gan ${inner(defender)}`;
  if (rule === 'stronghold') return `${a} krīt pie nocietinājuma`;
  if (fallen === 'attacker')
    return `${a} ${isShot(manner) ? `šauj uz ${acc(defender)}` : `uzbrūk ${dat(defender)}`} un krīt`;
  if (rule === 'sapper') return `${a} ieņem nocietinājumu`;
  return `${a} ${isShot(manner) ? 'nošauj' : rule === 'spy' ? 'nogalina' : 'pieveic'} ${acc(defender)}`;
}

function ringLines(event: RingEvent): [string, string] {
  switch (event.type) {
    case 'mithril':
      return ['Mitrila bruņukrekls izglābj Frodo!', 'Otrreiz tas vairs neglābs.'];
    case 'ring-passed':
      return ['Frodo krīt, un Gredzenu paņem Sems', 'Viņš bija tuvumā, tāpēc ceļojums turpinās.'];
    case 'ring-lost':
      return ['Gredzena nesējs krīt', 'Gredzens ir zaudēts. Atliek tikai cīņa par karogiem.'];
    case 'ring-felt':
      return [`${nom(event.nazgul)} sajūt Gredzenu`, `Acs atrod ${acc(event.bearer)}, un medības sākas.`];
    case 'ring-fell':
      return [
        'Nesējs krīt, un Gredzens nokrīt zemē',
        `Tas guļ lauciņā ${makeSquare(event.square)}. To var pacelt hobits vai nazguls.`,
      ];
    case 'ring-picked':
      return event.tile.side === 'good'
        ? [`${nom(event.tile)} paceļ Gredzenu`, 'Ceļojums turpinās ar jaunu nesēju.']
        : [
            `${nom(event.tile)} sagrābj Gredzenu!`,
            'Ja viņš to aiznesīs uz Tumšo torni, uzvarēs Ļaunie spēki.',
          ];
  }
}

export const showDeeds: Words['showDeeds'] = {
  journey: (how, tile) =>
    `${nom(tile)} ${how === 'slide' ? 'traucas pāri laukam' : wordsOfPower(powers, how, tile.side).deed}`,
  detect: (user, found) => `${nom(user)} atklāj ${acc(found)}`,
  battle: battleLine,
  strike: (user, felled, falls) =>
    felled === 0
      ? `${nom(user)} cērt ${falls ? 'un krīt' : 'veltīgi'}`
      : `${nom(user)} nocērt ${counted(felled, 'ienaidnieku', 'ienaidniekus')}${falls ? ' un krīt' : ' uzreiz'}`,
  ring: ringLines,
  nearGate(bearer, steps) {
    const isHobbit = bearer.side === 'good';
    const foe = lv.dat(opposite(bearer.side));
    if (steps === 0)
      return [
        `${nom(bearer)} ir ${isHobbit ? 'Nolemtības kalna pakājē' : 'Mordoras vārtos'}`,
        `${foe} atlicis viens gājiens, lai viņu apturētu.`,
      ];
    return [
      `${lv.dat(bearer.character)} līdz ${isHobbit ? 'kalnam' : 'vārtiem'} ir ${counted(steps, 'solis', 'soļi')}`,
      `Viņš nes Gredzenu, un ${foe} viņš jāaptur.`,
    ];
  },
  rule(battle) {
    const [higher, lower] = ranks(battle);
    return {
      rank: `${higher} pret ${lower === 1 ? 'spiegu' : makeRank(lower)}: uzvar augstākais rangs.`,
      equal: 'Ja rangi ir vienādi, zaudē abi.',
      spy: 'Spiegs, kas uzbrūk pirmais, pieveic 10. rangu.',
      stronghold: 'Nocietinājumu spēj ieņemt tikai 3. ranga uzbrucējs.',
      sapper: 'To spēj tikai 3. rangs, un aiz tā var slēpties karogs.',
      flag: 'Tā ir uzvara.',
      immune: `${isShot(battle.manner) ? 'Bultas' : 'Cirtieni'} to neņem, toties tagad tas ir atklāts.`,
      spared: 'Bulta pieveic tikai zemāku rangu.',
    }[battle.rule];
  },
  slide: 'Tik tālu iet tikai 2. rangs, tāpēc tagad tas ir atklāts.',
  wears: (left) =>
    `Viņš aizslīd garām visiem, bet atklāj sevi. ${left === 0 ? 'Tā bija pēdējā reize.' : `Vēl ${counted(left, 'reize', 'reizes')}.`}`,
  championFell: ({ side, character }) =>
    `${lv.nom(side)} zaudē savu vienīgo ${rankOf(character)}. ranga cīnītāju.`,
  unmatched: (tile) => `${lv.dat(opposite(tile.side))} vairs nav neviena tik stipra cīnītāja.`,
  exposed: (tile) => `Tagad ${lv.nom(opposite(tile.side))} zina, kur ir ${inner(tile)}.`,
  flagFound: ({ side }) => `${lv.gen(side)} karogs ir atrasts. Kas to sagrābs, uzvarēs.`,
};
