import { makeRank, opposite, rankOf, ROSTER } from '../engine/index.ts';
import type { Figure, GameEvent, Power, Step } from '../engine/index.ts';
import { capitalised, catalog, countEn, countLv, type Language } from './catalog.ts';
import { lv, names } from './names.ts';

type Battle = Extract<GameEvent, { type: 'battle' }>;
type Journey = 'fly' | 'steed' | 'ring' | 'climb' | 'slide';

interface DeedWords {
  readonly journey: (how: Journey, tile: Figure) => string;
  readonly detect: (user: Figure, found: Figure) => string;
  readonly battle: (battle: Battle) => string;
  readonly strike: (user: Figure, felled: number, falls: boolean) => string;
  /** A headline and why it matters. */
  readonly ring: Record<'mithril' | 'ring-passed' | 'ring-lost', readonly [string, string]>;
  readonly rule: (battle: Battle) => string;
  readonly power: Record<Power, string>;
  readonly slide: string;
  readonly wears: (left: number) => string;
  readonly championFell: (tile: Figure) => string;
  readonly unmatched: (tile: Figure) => string;
  readonly exposed: (tile: Figure) => string;
  readonly flagFound: (tile: Figure) => string;
}

/** "Gandalf", "the Witch-king", "an Orc". */
function en({ character }: Figure): string {
  const name = names.en.character(character);
  if (character === 'flag' || character === 'witch-king') return `the ${name}`;
  return ROSTER[character].count === 1 ? name : `${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`;
}
const En = (tile: Figure): string => capitalised(en(tile));
const nom = ({ character }: Figure): string => lv.nom(character);
/** Inside a Latvian sentence, only a proper name keeps its capital. */
const within = (form: typeof lv.nom) => (tile: Figure) =>
  ROSTER[tile.character].count === 1 && tile.character !== 'flag'
    ? form(tile.character)
    : form(tile.character).toLowerCase();
const [inner, acc, dat] = [lv.nom, lv.acc, lv.dat].map(within);

function ranks({ attacker, defender }: Battle): [higher: number, lower: number] {
  const [a, d] = [rankOf(attacker.character), rankOf(defender.character)];
  return [Math.max(a, d), Math.min(a, d)];
}

function battleEn({ attacker, defender, rule, fallen, manner }: Battle): string {
  const [a, d] = [En(attacker), en(defender)];
  if (rule === 'flag') return `${a} captures the Flag!`;
  if (fallen === 'neither') return `${a} cannot harm ${d}`;
  if (fallen === 'both') return `${a} and ${d} both fall`;
  if (rule === 'stronghold') return `${a} falls at a Stronghold`;
  if (fallen === 'attacker') return `${a} ${manner === 'bow' ? 'shoots at' : 'attacks'} ${d} and falls`;
  if (rule === 'sapper') return `${a} storms a Stronghold`;
  return `${a} ${manner === 'bow' ? 'shoots down' : rule === 'spy' ? 'slays' : 'defeats'} ${d}`;
}

function battleLv({ attacker, defender, rule, fallen, manner }: Battle): string {
  const a = nom(attacker);
  if (rule === 'flag') return `${a} sagrābj karogu!`;
  if (fallen === 'neither') return `${a} nespēj kaitēt ${dat(defender)}`;
  if (fallen === 'both') return `Krīt gan ${inner(attacker)}, gan ${inner(defender)}`;
  if (rule === 'stronghold') return `${a} krīt pie nocietinājuma`;
  if (fallen === 'attacker')
    return `${a} ${manner === 'bow' ? `šauj uz ${acc(defender)}` : `uzbrūk ${dat(defender)}`} un krīt`;
  if (rule === 'sapper') return `${a} ieņem nocietinājumu`;
  return `${a} ${manner === 'bow' ? 'nošauj' : rule === 'spy' ? 'nogalina' : 'pieveic'} ${acc(defender)}`;
}

/** Who did what and why it matters, short enough to be read across a room. */
export const deedWords = catalog<DeedWords>(
  {
    journey: (how, tile) =>
      `${En(tile)} ${{ fly: 'takes flight', steed: 'gallops on', ring: 'puts on the Ring', climb: 'climbs Mount Doom', slide: 'races across the field' }[how]}`,
    detect: (user, found) => `${En(user)} discovers ${en(found)}`,
    battle: battleEn,
    strike: (user, felled, falls) =>
      felled === 0
        ? `${En(user)} strikes ${falls ? 'and falls' : 'in vain'}`
        : `${En(user)} fells ${countEn(felled, 'enemy', 'enemies')}${falls ? ', and falls' : ' at one blow'}`,
    ring: {
      mithril: ['The mithril coat saves Frodo!', 'It will not save him a second time.'],
      'ring-passed': ['Frodo falls, and Sam takes the Ring', 'He was close by, so the quest goes on.'],
      'ring-lost': ['The Ringbearer falls', 'The Ring is lost. Only the war for the Flags is left.'],
    },
    rule(battle) {
      const [higher, lower] = ranks(battle);
      return {
        rank: `${higher} beats ${lower === 1 ? 'the Spy' : makeRank(lower)}: the higher rank wins.`,
        equal: 'Equal ranks remove each other.',
        spy: 'A Spy who strikes first beats a 10.',
        stronghold: 'Only an attacking rank 3 can take a Stronghold.',
        sapper: 'Only rank 3 can, and the Flag may lie behind it.',
        flag: 'That wins the game.',
        immune: `It is immune to ${battle.manner === 'bow' ? 'arrows' : 'strikes'}, but now it is known.`,
        spared: 'An arrow fells only a lower rank.',
      }[battle.rule];
    },
    power: {
      fly: 'A flier crosses the board in a straight line, over anything.',
      detect: 'An enemy within two squares is revealed without a fight.',
      bow: 'An archer attacks from two squares away, without moving.',
      axe: 'Gimli strikes up to three enemies around him at once.',
      rampage: 'A Berserker strikes every enemy around him at once.',
      steed: 'Théoden rides two squares in one turn, and may attack.',
      repeat: 'An Uruk-hai who wins may attack again at once.',
      ring: 'The Ringbearer slips past anything.',
      climb: 'The Ring goes back into the fire that made it.',
    },
    slide: 'Only a rank 2 moves so far, so now it is known.',
    wears: (left) =>
      `He slips past anything, but Evil sees him. ${left === 0 ? 'That was the last time.' : `${countEn(left, 'use')} left.`}`,
    championFell: ({ side, character }) =>
      `${names.en.side[side]} has lost its only ${rankOf(character)}: a heavy blow.`,
    unmatched: (tile) => `${names.en.side[opposite(tile.side)]} has no fighter left to match ${en(tile)}.`,
    exposed: (tile) => `Now ${names.en.side[opposite(tile.side)]} knows where to find ${en(tile)}.`,
    flagFound: ({ side }) => `${names.en.side[side]}’s Flag is found. Taking it would win the game.`,
  },
  {
    journey: (how, tile) =>
      `${nom(tile)} ${{ fly: 'paceļas spārnos', steed: 'auļo uz priekšu', ring: 'uzvelk Gredzenu', climb: 'kāpj Nolemtības kalnā', slide: 'traucas pāri laukam' }[how]}`,
    detect: (user, found) => `${nom(user)} atklāj ${acc(found)}`,
    battle: battleLv,
    strike: (user, felled, falls) =>
      felled === 0
        ? `${nom(user)} cērt ${falls ? 'un krīt' : 'veltīgi'}`
        : `${nom(user)} nocērt ${countLv(felled, 'ienaidnieku', 'ienaidniekus')}${falls ? ' un krīt' : ' uzreiz'}`,
    ring: {
      mithril: ['Mitrila bruņukrekls izglābj Frodo!', 'Otrreiz tas vairs neglābs.'],
      'ring-passed': ['Frodo krīt, un Gredzenu paņem Sems', 'Viņš bija tuvumā, tāpēc ceļojums turpinās.'],
      'ring-lost': ['Gredzena nesējs krīt', 'Gredzens ir zaudēts. Atliek tikai cīņa par karogiem.'],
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
        immune: `${battle.manner === 'bow' ? 'Bultas' : 'Cirtieni'} to neņem, toties tagad tas ir atklāts.`,
        spared: 'Bulta pieveic tikai zemāku rangu.',
      }[battle.rule];
    },
    power: {
      fly: 'Lidotājs šķērso laukumu taisnā līnijā, pāri jebkam.',
      detect: 'Ienaidnieku divu lauciņu attālumā atklāj bez cīņas.',
      bow: 'Strēlnieks uzbrūk no divu lauciņu attāluma, paliekot uz vietas.',
      axe: 'Gimli uzreiz cērt līdz trim ienaidniekiem sev apkārt.',
      rampage: 'Berzerkers uzreiz cērt visus ienaidniekus sev apkārt.',
      steed: 'Teodens vienā gājienā jāj divus lauciņus un drīkst uzbrukt.',
      repeat: 'Urukhajs pēc uzvaras drīkst tūlīt uzbrukt vēlreiz.',
      ring: 'Gredzena nesējs aizslīd garām jebkam.',
      climb: 'Gredzens atgriežas ugunī, kurā tika kalts.',
    },
    slide: 'Tik tālu iet tikai 2. rangs, tāpēc tagad tas ir atklāts.',
    wears: (left) =>
      `Viņš aizslīd garām visiem, bet atklāj sevi. ${left === 0 ? 'Tā bija pēdējā reize.' : `Vēl ${countLv(left, 'reize', 'reizes')}.`}`,
    championFell: ({ side, character }) =>
      `${lv.nom(side)} zaudē savu vienīgo ${rankOf(character)}. ranga cīnītāju.`,
    unmatched: (tile) => `${lv.dat(opposite(tile.side))} vairs nav neviena tik stipra cīnītāja.`,
    exposed: (tile) => `Tagad ${lv.nom(opposite(tile.side))} zina, kur ir ${inner(tile)}.`,
    flagFound: ({ side }) => `${lv.gen(side)} karogs ir atrasts. Kas to sagrābs, uzvarēs.`,
  },
);

/** The headline for an action. A plain move has none. */
export function deedOf(language: Language, { side, events }: Step): string {
  const words = deedWords[language];
  const turn = (['ring-passed', 'ring-lost', 'mithril'] as const).find((type) =>
    events.some((event) => event.type === type),
  );
  if (turn) return words.ring[turn][0];
  const battles = events.filter((event) => event.type === 'battle');
  if (battles.length === 1) return words.battle(battles[0]);
  if (battles.length > 1) {
    const fallen = events.filter((event) => event.type === 'remove');
    const felled = fallen.filter(({ tile }) => tile.side !== side).length;
    return words.strike(battles[0].attacker, felled, felled < fallen.length);
  }
  const use = events.find((event) => event.type === 'power');
  const found = events.findLast((event) => event.type === 'reveal');
  if (!use) return found ? words.journey('slide', found.tile) : '';
  if (use.power === 'detect' && found) return words.detect(use.user, found.tile);
  return words.journey(use.power as Journey, use.user);
}
