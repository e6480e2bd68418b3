import { DEFAULT_RULES, HUNT_RULES, type PositionJson, type Side } from '../../src/engine/index.ts';
import { RECORD_FORMAT, versionFor } from '../../src/host/record.ts';
import type { SavedGame } from '../../src/storage/saved-game.ts';
import type { Step } from './sitting.ts';

/** Something worth a picture: where it starts, the clicks that lead to it, and how long after the last it comes. */
export interface Moment {
  readonly query?: string;
  readonly saved?: SavedGame;
  readonly steps?: readonly Step[];
  readonly after?: number;
  /** Milliseconds that a strip of it covers, where that is not the usual. */
  readonly lasts?: number;
}

type Tiles = PositionJson['good'];

/** Rows from a to j, with a dot for an empty square. */
const rows = (lines: Readonly<Record<number, string>>): Tiles =>
  Object.fromEntries(
    Object.entries(lines).flatMap(([row, line]) =>
      line.split(' ').flatMap((tile, file) => (tile === '.' ? [] : [['abcdefghij'[file] + row, tile]])),
    ),
  );

// A middle game in which every power has an aim.
const GOOD = rows({
  5: '. theoden~ . . gimli~ . . . aragorn~ soldier~',
  4: 'gandalf . . . boromir* legolas~ . . . pippin',
  3: 'elf merry faramir rider . . eowyn arwen . .',
  2: 'soldier . elf stronghold stronghold treebeard . eomer rider soldier',
  1: 'rider stronghold soldier stronghold flag stronghold elf haldir . stronghold',
});
const EVIL = rows({
  10: 'orc stronghold flag . . haradrim berserker stronghold orc warg',
  9: 'stronghold orc stronghold lurtz . . ringwraith . stronghold uruk-hai',
  8: 'witch-king . warg ringwraith . . grima sharku . .',
  7: '. haradrim~ . . gothmog* uruk-hai . haradrim saruman~ .',
  6: '. . . . warg~ orc~ . . . uruk-hai~',
});
const HOBBITS_AT_HOME = { b2: 'frodo', g2: 'sam' };

/** With `ring`, the game is a Hunt. */
function staged(
  side: Side,
  good: Tiles = HOBBITS_AT_HOME,
  evil: Tiles = {},
  ring?: PositionJson['ring'],
): SavedGame {
  const terms = { mode: 'ring', rules: ring ? HUNT_RULES : DEFAULT_RULES } as const;
  const position = { ...terms, ring, turn: side, good: { ...GOOD, ...good }, evil: { ...EVIL, ...evil } };
  return {
    version: versionFor(terms.rules),
    id: 'staged',
    revision: 1,
    updated: 0,
    options: {
      ...terms,
      opponent: 'computer',
      level: 1,
      side,
      names: ['', ''],
      seed: 1,
      scenario: null,
      autoSetup: true,
      faceToFace: false,
      handicap: 0,
    },
    drafts: {},
    entrants: {},
    record: {
      format: RECORD_FORMAT,
      version: versionFor(terms.rules),
      ...terms,
      players: { good: '', evil: '' },
      start: { position },
      actions: [],
      result: null,
      takebacks: 0,
    },
    guesses: {},
  };
}

const AS_GOOD = staged('good');
const NEW_GAME = 'mode=ring&opponent=computer&seed=3';
const CLIMB = { saved: staged('good', { e10: 'frodo*', f9: 'sam~' }), steps: ['e10', /^Climb/] };

export const MOMENTS: Readonly<Record<string, Moment>> = {
  menu: { query: 'seed=1' },
  draw: { query: NEW_GAME },
  drawn: { query: NEW_GAME, steps: [/^Left/], after: 900 },
  setup: { query: `${NEW_GAME}&side=good` },
  evil: { query: `${NEW_GAME}&side=evil&setup=auto`, steps: ['e7'] },
  aiming: { saved: AS_GOOD, steps: ['f4', /^Longbow/] },
  moving: { saved: AS_GOOD, steps: ['b3'] },
  step: { saved: AS_GOOD, steps: ['b3', 'b4'], after: 130, lasts: 480 },
  flip: { saved: AS_GOOD, steps: ['i5', /^Detect/, 'i7'], after: 600, lasts: 1100 },
  battle: { saved: AS_GOOD, steps: ['e5', 'e6'], after: 1640, lasts: 2100 },
  duel: {
    saved: staged('good', HOBBITS_AT_HOME, { i6: 'lurtz~', d9: 'orc' }),
    steps: ['i5', 'i6'],
    after: 1640,
  },
  fly: { saved: AS_GOOD, steps: ['a4', /^Flight/, 'h4'], after: 1450 },
  detect: { saved: AS_GOOD, steps: ['i5', /^Detect/, 'i7'], after: 1700 },
  bow: { saved: AS_GOOD, steps: ['f4', /^Longbow/, 'f6'], after: 1380 },
  axe: { saved: AS_GOOD, steps: ['e5', /^Dwarven/, 'e6', 'f6', /^Strike/], after: 1300 },
  steed: { saved: AS_GOOD, steps: ['b5', /^Swift/, 'a6'], after: 1400 },
  rampage: {
    saved: staged('evil', HOBBITS_AT_HOME, { i4: 'berserker~' }),
    steps: ['i4', /^Rampage/, /^Rampage/],
    after: 1880,
  },
  repeat: { saved: staged('evil'), steps: ['j6', 'j5', 'j4'], after: 720 },
  wear: { saved: staged('good', { e8: 'frodo~' }), steps: ['e8', /^Wear/, 'e10'], after: 1500 },
  mithril: { saved: staged('evil', { e8: 'frodo~' }), steps: ['e7', 'e8'], after: 1300 },
  sam: { saved: staged('good', { e8: 'frodo~', c7: 'sam~' }), steps: ['e8', 'e7'], after: 2150 },
  beast: { saved: staged('evil'), steps: ['a8', /^Flight/, 'a5'], after: 1400 },
  felt: { saved: staged('evil', { f5: 'frodo~' }, {}, {}), steps: ['d8', 'd7'], after: 2100, lasts: 3200 },
  fell: { saved: staged('good', { e8: 'frodo~' }, {}, {}), steps: ['e8', 'e7'], after: 2600, lasts: 4200 },
  seized: {
    saved: staged('evil', { e8: 'frodo~' }, {}, { mithril: false }),
    steps: ['d8', 'e8'],
    after: 4700,
    lasts: 5600,
  },
  fallen: { saved: staged('good', {}, {}, { bearer: null, at: 'h4' }) },
  guarded: { saved: staged('good', {}, {}, { bearer: null, at: 'e4' }) },
  picked: { saved: staged('good', {}, {}, { bearer: null, at: 'b4' }), steps: ['b3', 'b4'], after: 1500 },
  flag: { saved: staged('good', { ...HOBBITS_AT_HOME, d10: 'rider*' }), steps: ['d10', 'c10'], after: 1750 },
  climb: { ...CLIMB, after: 3400, lasts: 15_000 },
  eruption: { ...CLIMB, after: 9200 },
  dominion: {
    saved: staged(
      'evil',
      HOBBITS_AT_HOME,
      { a8: 'warg', d9: 'orc', j10: 'lurtz', e10: 'witch-king*' },
      { bearer: 'witch-king', at: 'e10' },
    ),
    steps: ['e10', /^Deliver/],
    after: 9200,
    lasts: 15_000,
  },
};
