// What the critic reads a position from. It sees both armies, so it is for training only. Each figure is Good's less
// Evil's.
import { Layout } from '../../../src/ai/network.ts';
import { CLASS, CLASSES } from '../../../src/ai/instinct/signs.ts';
import { TURNS_TO_HIT } from '../../../src/ai/powers.ts';
import {
  advanceOf,
  DEFENDER_FALLS,
  FAR,
  FLAG,
  KINDS,
  MELEE,
  MOBILE,
  NEARNESS,
  RANK,
  RANKS,
  STRONGHOLD,
  TAKERS,
  TO_GATES,
  WALK,
} from '../../../src/ai/tables.ts';
import {
  cellKind,
  cellTeam,
  HOBBIT,
  holdsTile,
  MOVED,
  NONE,
  REVEALED,
  RULES_OF_KIND,
  type Core,
} from '../../../src/engine/core/index.ts';
import {
  ADJACENT,
  GATES,
  RIDER_RANK,
  SAPPER_RANK,
  SPY_RANK,
  TOP_RANK,
  type Square,
} from '../../../src/engine/index.ts';

const POWERED = RULES_OF_KIND.flatMap((rules, kind) => (rules.length > 0 ? [kind] : []));

const layout = new Layout();
const MODE = layout.take(4);
const STRENGTH = layout.take(10);
const COUNT = layout.take(2 * CLASSES);
const POWER = layout.take(POWERED.length);
const SHOWN = layout.take(CLASSES + 5);
const STIRRED = layout.take(4);
const ADVANCE = layout.take(8);
const HUNTED = layout.take(2 * 2 * 4 + 2);
const FLAG_SAFETY = layout.take(9);
const QUEST = layout.take(18);
const HUNT = layout.take(7);
export const FIGURES = layout.size;

interface Tile {
  readonly square: Square;
  readonly kind: number;
  readonly cell: number;
}

interface Army {
  readonly team: number;
  readonly movers: Tile[];
  readonly fixed: Tile[];
  readonly counts: number[];
}

const STEEP = Array.from({ length: RANKS }, (_, rank) => 1.5 ** rank / 10);
const nearest = (tiles: readonly Tile[], to: Square, test: (tile: Tile) => boolean): number =>
  tiles.reduce((least, tile) => (test(tile) ? Math.min(least, WALK[tile.square * 100 + to]) : least), FAR);
const anyone = (): boolean => true;

function muster({ cells }: Core): Army[] {
  const armies = [0, 1].map((team): Army => ({
    team,
    movers: [],
    fixed: [],
    counts: Array<number>(RANKS).fill(0),
  }));
  for (let square = 0; square < 100; square++) {
    const cell = cells[square];
    if (!holdsTile(cell)) continue;
    const [army, kind] = [armies[cellTeam(cell)], cellKind(cell)];
    (MOBILE[kind] ? army.movers : army.fixed).push({ square, kind, cell });
    army.counts[RANK[kind]]++;
  }
  return armies;
}

type Add = (at: number, figure: number) => void;

/** Gives each rank's share of the army's strength, for one tile. */
function addStrength(add: Add, core: Core, own: Army, foe: Army): number[] {
  const shares = Array<number>(RANKS).fill(0);
  let [above, might, steep, unbeaten] = [0, 0.3, 0.3, 0];
  const size = own.movers.length + foe.movers.length;
  for (let rank = TOP_RANK; rank >= SPY_RANK; rank--) {
    const count = own.counts[rank];
    shares[rank] = 0.03 + (2 / (2 + above + 0.45 * foe.counts[rank])) ** 1.5;
    might += count * shares[rank];
    steep += count * STEEP[rank];
    if (above === 0 && foe.counts[rank] === 0) unbeaten += count;
    add(COUNT + CLASS[rank], count / 3);
    add(COUNT + CLASSES + CLASS[rank], (6 * count) / (6 + size));
    above += foe.counts[rank];
  }
  const late = 1 - size / 66;
  [Math.log(might), Math.log(steep), Math.log(1 + own.movers.length)].forEach((strength, i) => {
    add(STRENGTH + 2 * i, strength);
    add(STRENGTH + 2 * i + 1, strength * late);
  });
  add(STRENGTH + 6, Math.sqrt(unbeaten));
  add(STRENGTH + 7, Number(own.counts[SPY_RANK] > 0 && foe.counts[TOP_RANK] > 0));
  add(STRENGTH + 8, (Math.log(might) * core.quiet) / 100);
  if (core.bearer !== NONE) add(STRENGTH + 9, Math.log(might));
  if (core.mode !== 'classic')
    for (const { kind } of own.movers) if (POWERED.includes(kind)) add(POWER + POWERED.indexOf(kind), 1);
  return shares.map((share) => (3 * share) / might);
}

function addSecrets(add: Add, own: Army, foe: Army, shares: readonly number[]): void {
  const hidden = own.movers.filter(({ cell }) => !(cell & REVEALED));
  const still = hidden.filter(({ cell }) => !(cell & MOVED)).length;
  const mystery = Math.min(1, hidden.length / 12);
  for (const { kind, cell } of own.movers) {
    if (!(cell & REVEALED)) continue;
    add(SHOWN + CLASS[RANK[kind]], mystery / 2);
    add(SHOWN + CLASSES, shares[RANK[kind]]);
    if (RANK[kind] === SPY_RANK) add(SHOWN + CLASSES + 1, foe.counts[TOP_RANK]);
    if (RANK[kind] === TOP_RANK) add(SHOWN + CLASSES + 2, foe.counts[SPY_RANK]);
  }
  add(SHOWN + CLASSES + 3, own.fixed.filter(({ cell }) => cell & REVEALED).length / 3);
  add(SHOWN + CLASSES + 4, Math.log(1 + own.fixed.filter(({ cell }) => !(cell & REVEALED)).length));
  add(STIRRED, Math.log(1 + still));
  add(STIRRED + 1, (hidden.length - still) / 5);
  add(STIRRED + 2, Math.log(1 + hidden.length));
  add(
    STIRRED + 3,
    Math.log(1 + own.counts[RIDER_RANK]) *
      Math.min(1, foe.movers.filter(({ cell }) => !(cell & REVEALED)).length / 20),
  );
}

function addPlaces(add: Add, core: Core, own: Army, foe: Army, shares: readonly number[]): void {
  for (const { square, kind, cell } of own.movers) {
    const row = advanceOf(own.team, square);
    const [share, shown] = [shares[RANK[kind]], cell & REVEALED ? 1 : 0];
    if (row >= 4) add(ADVANCE + shown, share);
    if (row >= 6) add(ADVANCE + 2 + shown, share);
    add(ADVANCE + 4 + shown, (share * row) / 5);
    if (row >= 4) add(ADVANCE + (RANK[kind] === SAPPER_RANK ? 6 : 7), row / 10);
    if (!(cell & (MOVED | REVEALED)) && row < 3) continue;
    let [turns, hunter] = [FAR, 0];
    for (const other of foe.movers) {
      if (MELEE[other.kind * KINDS + kind] !== DEFENDER_FALLS) continue;
      const apart = (core.mode === 'classic' ? WALK : TURNS_TO_HIT[other.kind])[other.square * 100 + square];
      if (apart < turns) [turns, hunter] = [apart, other.cell];
    }
    if (turns <= 4) add(HUNTED + (shown * 2 + (hunter & REVEALED ? 1 : 0)) * 4 + turns - 1, share);
    if (turns === 1 && core.turn !== own.team) add(HUNTED + 16 + shown, share);
  }
}

function addFlag(add: Add, { cells }: Core, own: Army, foe: Army): void {
  const flag = own.fixed.find(({ kind }) => kind === FLAG)?.square;
  if (flag === undefined) return;
  const isWalled = ADJACENT[flag].every(
    (square) => holdsTile(cells[square]) && cellKind(cells[square]) === STRONGHOLD,
  );
  const sappers = foe.counts[SAPPER_RANK];
  const places = [...own.movers, ...own.fixed].filter(({ cell }) => !(cell & (MOVED | REVEALED))).length;
  const guessed = 5 / (4 + places);
  add(FLAG_SAFETY, Number(isWalled));
  add(FLAG_SAFETY + 1, isWalled ? 1 / (1 + sappers) : 0);
  add(FLAG_SAFETY + 2, guessed);
  const raider = nearest(foe.movers, flag, ({ kind }) => !isWalled || RANK[kind] === SAPPER_RANK);
  const guard = nearest(own.movers, flag, ({ kind }) => RANK[kind] >= (isWalled ? SAPPER_RANK : 6));
  if (raider === FAR) return;
  const at = FLAG_SAFETY + (isWalled ? 3 : 6);
  add(at, 2 * NEARNESS[raider]);
  add(at + 1, 2 * NEARNESS[raider] * guessed);
  add(at + 2, guard >= raider ? Math.sqrt(NEARNESS[raider]) * (0.3 + guessed) : 0);
}

function addQuest(figures: Float32Array, core: Core, bearer: Tile, good: Army, evil: Army): void {
  const { wears, mithril, cells } = core;
  const turnsOver = (steps: number): number => Math.max(Math.ceil(steps / 3), steps - 2 * wears);
  const open = GATES.filter((gate) => !holdsTile(cells[gate]) || cellTeam(cells[gate]) === 0);
  const turns = turnsOver(Math.min(FAR, ...open.map((gate) => WALK[gate * 100 + bearer.square])));
  const beats = ({ kind }: Tile): boolean => RANK[kind] >= RANK[bearer.kind];
  const unmanned = GATES.reduce((sum, gate) => sum + Math.min(6, nearest(evil.movers, gate, beats)), 0) / 8;
  const [near, shown] = [NEARNESS[turnsOver(TO_GATES[bearer.square])], bearer.cell & REVEALED ? 1 : 0];
  const pressed = NEARNESS[2 * nearest(evil.movers, bearer.square, beats)];
  const raiders = good.movers.reduce(
    (sum, { square, kind }) => sum + (RANK[kind] >= 7 ? NEARNESS[TO_GATES[square]] : 0),
    0,
  );
  const coat = Number(mithril);
  figures.set(
    [
      1,
      wears / 3,
      coat,
      open.length / 4,
      Math.log(1 + evil.movers.filter(beats).length),
      3 * near,
      3 * near * coat,
      3 * NEARNESS[turns],
      3 * NEARNESS[turns] * coat,
      3 * NEARNESS[2 * turns],
      unmanned,
      3 * unmanned * near,
      shown,
      3 * pressed * shown,
      3 * pressed * (1 - coat),
      raiders,
      Number(core.isHunt),
      core.isHunt ? shown + 3 * pressed : 0,
    ],
    QUEST,
  );
}

function addRing(figures: Float32Array, core: Core, armies: readonly Army[]): void {
  const bearer = armies.flatMap(({ movers }) => movers).find(({ cell }) => core.bears(cell));
  if (bearer && HOBBIT[bearer.kind]) addQuest(figures, core, bearer, armies[0], armies[1]);
  if (!core.isHunt) return;
  const takers = armies.map(({ movers, team }) => movers.filter(({ kind }) => TAKERS[team][kind]));
  takers.forEach(({ length }, team) => (figures[HUNT + team] = Math.log(1 + length)));
  if (core.fallen !== NONE) {
    figures[HUNT + 2] = 1;
    takers.forEach(
      (tiles, team) => (figures[HUNT + 3 + team] = 2 * NEARNESS[nearest(tiles, core.fallen, anyone)]),
    );
  } else if (bearer && !HOBBIT[bearer.kind])
    figures.set([1, 3 * NEARNESS[TO_GATES[bearer.square]]], HUNT + 5);
}

/** Writes the figures of a position in which every tile is known. */
export function figuresOf(core: Core, figures: Float32Array): void {
  const armies = muster(core);
  figures.fill(0);
  figures[MODE] = 1 - 2 * core.turn;
  if (core.mode !== 'classic') figures[MODE + (core.isHunt ? 3 : core.mode === 'ring' ? 2 : 1)] = 1;
  for (const own of armies) {
    const foe = armies[1 - own.team];
    const add: Add = (at, figure) => void (figures[at] += own.team === 0 ? figure : -figure);
    const shares = addStrength(add, core, own, foe);
    addSecrets(add, own, foe, shares);
    addPlaces(add, core, own, foe, shares);
    addFlag(add, core, own, foe);
  }
  if (core.mode === 'ring') addRing(figures, core, armies);
}
