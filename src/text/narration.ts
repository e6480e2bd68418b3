import {
  isMobile,
  makeRank,
  makeSquare,
  opposite,
  rankOf,
  type Figure,
  type GameEvent,
  type Power,
  type Result,
  type Side,
  type Step,
} from '../engine/index.ts';
import { catalog, type Language } from './catalog.ts';
import { lv, names } from './names.ts';

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

interface Narrator {
  readonly move: (side: Side, from: string, to: string) => string;
  readonly slide: (tile: Figure, to: string) => string;
  readonly power: (event: EventOf<'power'>, to: string | null) => string;
  readonly powerName: Record<Power, string>;
  readonly detected: (tile: Figure) => string;
  readonly battle: (event: EventOf<'battle'>) => string;
  readonly mithril: string;
  readonly ringPassed: string;
  readonly ringLost: string;
  readonly stop: string;
  readonly headline: (winner: Side | null) => string;
  readonly reason: (result: Result) => string;
}

const ranked = (name: string, { character }: Figure): string =>
  isMobile(character) ? `${name} (${makeRank(rankOf(character))})` : name;
const en = (tile: Figure): string => ranked(names.en.character(tile.character), tile);
const nom = (tile: Figure): string => ranked(lv.nom(tile.character), tile);
const acc = (tile: Figure): string => ranked(lv.acc(tile.character), tile);
const dat = (tile: Figure): string => ranked(lv.dat(tile.character), tile);

function battleEn({ attacker, defender, rule, fallen, manner }: EventOf<'battle'>): string {
  const [a, d, at] = [en(attacker), en(defender), makeSquare(defender.square)];
  switch (rule) {
    case 'rank':
      return fallen === 'defender'
        ? `${a} ${manner === 'bow' ? 'shoots' : 'beats'} ${d} on ${at}: the higher rank wins.`
        : `${a} falls to ${d} on ${at}: the higher rank wins.`;
    case 'equal':
      return `${a} meets ${d} on ${at}: equal ranks, so both lose.`;
    case 'spy':
      return `${a} slays ${d} on ${at}: a Spy who attacks a 10 wins.`;
    case 'stronghold':
      return `${a} falls at the Stronghold on ${at}: only an attacking rank 3 can take one.`;
    case 'sapper':
      return `${a} takes the Stronghold on ${at}: rank 3 alone can.`;
    case 'flag':
      return `${a} captures the Flag on ${at}.`;
    case 'immune':
      return `The ${d} on ${at} is revealed, but immune to ${manner === 'bow' ? 'arrows' : 'strikes'}.`;
    case 'spared':
      return `${d} on ${at} is revealed and unharmed: the arrow fells only a lower rank.`;
  }
}

function battleLv({ attacker, defender, rule, fallen, manner }: EventOf<'battle'>): string {
  const [a, at] = [nom(attacker), makeSquare(defender.square)];
  switch (rule) {
    case 'rank':
      return fallen === 'defender'
        ? `${a} pieveic ${acc(defender)} lauciņā ${at}: uzvar augstākais rangs.`
        : `${a} zaudē ${dat(defender)} lauciņā ${at}: uzvar augstākais rangs.`;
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
      return `${nom(defender)} lauciņā ${at} ir atklāts, bet ${manner === 'bow' ? 'bultas' : 'cirtieni'} to neņem.`;
    case 'spared':
      return `${nom(defender)} lauciņā ${at} atklājas, bet necieš: bulta pieveic tikai zemāku rangu.`;
  }
}

export const narrator = catalog<Narrator>(
  {
    move: (side, from, to) => `${names.en.side[side]} moves from ${from} to ${to}.`,
    slide: (tile, to) => `${en(tile)} slides from ${makeSquare(tile.square)} to ${to}, as only a rank 2 can.`,
    power: ({ power, user }, to) =>
      `${names.en.power[power]}: ${en(user)} ${to ? 'from' : 'on'} ${makeSquare(user.square)}${to ? ` to ${to}` : ''}.`,
    powerName: names.en.power,
    detected: (tile) => `The tile on ${makeSquare(tile.square)} is revealed: ${en(tile)}.`,
    battle: battleEn,
    mithril: 'The mithril coat saves Frodo, and is spent.',
    ringPassed: 'Sam takes the Ring.',
    ringLost: 'The Ring is lost, and the quest is over.',
    stop: 'The Uruk-hai stops.',
    headline: (winner) => (winner ? `${names.en.side[winner]} wins` : 'A draw'),
    reason({ winner, reason }) {
      const loser = winner ? names.en.side[opposite(winner)] : '';
      return {
        flag: `${loser}'s Flag is captured.`,
        'no-moves': `${loser} has no legal action left.`,
        quiet: 'Too many turns passed with no tile removed.',
        'ring-destroyed': 'The Ring is destroyed in the fire of Mount Doom.',
        'ring-taken': 'The Ringbearer has fallen, and Evil has the Ring.',
        resigned: `${loser} resigned.`,
        agreed: 'Both players agreed to it.',
        time: `${loser} ran out of time.`,
        abandoned: winner ? `${loser} left the game.` : 'Both players left the game.',
      }[reason];
    },
  },
  {
    move: (side, from, to) => `${lv.nom(side)} iet no ${from} uz ${to}.`,
    slide: (tile, to) =>
      `${nom(tile)} aizauļo no ${makeSquare(tile.square)} uz ${to}: tā spēj tikai 2. rangs.`,
    power: ({ power, user }, to) =>
      `${names.lv.power[power]}: ${nom(user)} ${to ? 'no' : 'lauciņā'} ${makeSquare(user.square)}${to ? ` uz ${to}` : ''}.`,
    powerName: names.lv.power,
    detected: (tile) => `Kauliņš lauciņā ${makeSquare(tile.square)} ir atklāts: ${nom(tile)}.`,
    battle: battleLv,
    mithril: 'Mitrila bruņukrekls izglābj Frodo; otrreiz tas neglābs.',
    ringPassed: 'Sems paņem Gredzenu.',
    ringLost: 'Gredzens ir zaudēts, un ceļojums beidzies.',
    stop: 'Urukhajs apstājas.',
    headline: (winner) => (winner ? `Uzvar ${lv.nom(winner)}` : 'Neizšķirts'),
    reason({ winner, reason }) {
      const loser = opposite(winner ?? 'good');
      return {
        flag: `${lv.gen(loser)} karogs ir sagrābts.`,
        'no-moves': `${lv.dat(loser)} vairs nav neviena atļauta gājiena.`,
        quiet: 'Pārāk daudz gājienu pagāja, nenokaujot nevienu kauliņu.',
        'ring-destroyed': 'Gredzens ir iznīcināts Nolemtības kalna ugunī.',
        'ring-taken': 'Gredzena nesējs ir kritis, un Gredzens ir Ļauno spēku rokās.',
        resigned: `${lv.nom(loser)} padevās.`,
        agreed: 'Abi spēlētāji par to vienojās.',
        time: `${lv.dat(loser)} beidzās laiks.`,
        abandoned: winner ? `${lv.nom(loser)} pameta spēli.` : 'Abi spēlētāji pameta spēli.',
      }[reason];
    },
  },
);

function eventLine(words: Narrator, event: GameEvent, { action, events }: Step): string | null {
  switch (event.type) {
    case 'power': {
      // A battle's own sentence names the user.
      if (events.some((other) => other.type === 'battle')) return `${words.powerName[event.power]}:`;
      const travels = event.power === 'fly' || event.power === 'steed' || event.power === 'ring';
      return words.power(event, travels ? makeSquare(event.aims[0]) : null);
    }
    case 'reveal':
      return action.type === 'detect' && event.tile.square === action.to ? words.detected(event.tile) : null;
    case 'move': {
      if (event.manner !== 'step' && event.manner !== 'slide') return null;
      const [first] = events;
      return first.type === 'reveal'
        ? words.slide(first.tile, makeSquare(event.to))
        : words.move(event.side, makeSquare(event.from), makeSquare(event.to));
    }
    case 'battle':
      return words.battle(event);
    case 'mithril':
      return words.mithril;
    case 'ring-passed':
      return words.ringPassed;
    case 'ring-lost':
      return words.ringLost;
    default:
      return null;
  }
}

/** What everyone saw of one action, a sentence at a time. It is made from public events alone. */
export function stepLines(language: Language, step: Step): string[] {
  if (step.action.type === 'stop') return [narrator[language].stop];
  return step.events.flatMap((event) => eventLine(narrator[language], event, step) ?? []);
}
