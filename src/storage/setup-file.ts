import {
  armySquare,
  armyWithout,
  fullArmy,
  mayStandOn,
  opposite,
  rankOf,
  ROSTER,
  serves,
  type Army,
  type Character,
  type Mode,
  type Side,
} from '../engine/index.ts';
import type { CellPlace, SetupProblem } from '../text/armies.ts';
import { isBinary, readingsOf } from './decode.ts';
import { ALPHABETS, rankIn, type Meaning } from './setup-alphabets.ts';
import { CELL_COUNT, ROW_COUNT, ROW_LENGTH } from './setup-cells.ts';
import { gridOf, type Grid } from './setup-grid.ts';

export const SETUP_LIMIT = 64 * 2 ** 10;

type Refused = { readonly ok: false; readonly problem: SetupProblem };
export type ReadSetup =
  { readonly ok: true; readonly army: Army; readonly mayBeUpsideDown: boolean } | Refused;
type Place = CellPlace & { readonly text: string };

const refused = (problem: SetupProblem): Refused => ({ ok: false, problem });

/** Clean form: four lines of ten ids, front row first. */
export const makeSetup = (army: Army): string =>
  army.map((character, index) => character + ((index + 1) % ROW_LENGTH === 0 ? '\n' : ' ')).join('');

/** With its back row at the front. Left and right stay. */
export const turnedRound = (army: Army): Army =>
  army.map((_, at) => army[(ROW_COUNT - 1 - Math.floor(at / ROW_LENGTH)) * ROW_LENGTH + (at % ROW_LENGTH)]);

const meaningsIn = ({ rows }: Grid): Meaning[] =>
  rows.flatMap(({ cells }) => cells.flatMap((cell) => cell.meaning ?? []));

/** How near a grid's ranks come to whole armies. Only the counts tell the alphabets apart. */
function fit(grid: Grid): number {
  const meanings = meaningsIn(grid);
  const armies = Math.max(1, Math.round(meanings.length / CELL_COUNT));
  const wanted = new Map<number, number>();
  for (const rank of fullArmy('good').map(rankOf)) wanted.set(rank, (wanted.get(rank) ?? 0) + armies);
  return meanings.map(rankIn).filter((rank) => {
    const left = wanted.get(rank) ?? 0;
    wanted.set(rank, left - 1);
    return left > 0;
  }).length;
}

function gridOfFile(readings: readonly string[]): Grid {
  return readings
    .map((text) => text.replace(/[\p{Cf}\0]/gu, '').split(/\r\n|[\r\n\v\f\u2028\u2029]/))
    .flatMap((lines) => ALPHABETS.map((alphabet) => gridOf(lines, alphabet)))
    .reduce((best, grid) => (fit(grid) > fit(best) ? grid : best));
}

function armyOf(
  meanings: readonly Meaning[],
  places: readonly Place[],
  side: Side,
  mode: Mode,
): Refused | { readonly ok: true; readonly army: Army } {
  const named = meanings.map((meaning) => ('character' in meaning ? meaning.character : null));
  const unnamed = armyWithout(side, named);
  const army = meanings.map((meaning): Character | null => {
    if ('character' in meaning) return meaning.character;
    const next = unnamed.findIndex((character) => rankOf(character) === meaning.rank);
    return next < 0 ? null : unnamed.splice(next, 1)[0];
  });

  const missing = [...new Set(unnamed)];
  for (const [index, meaning] of meanings.entries()) {
    const rank = rankIn(meaning);
    const peers = fullArmy(side).filter((character) => rankOf(character) === rank);
    const uniform = new Set(peers).size === 1;
    const character = named[index] ?? (uniform ? peers[0] : null);
    const alike = meanings.flatMap((other, at) =>
      (uniform || !character ? rankIn(other) === rank : named[at] === character) ? [at] : [],
    );
    const allowed = character ? ROSTER[character].count : peers.length;
    if (alike.length <= allowed) continue;
    const [cell, count] = [places[alike[allowed]], alike.length];
    return refused(
      character
        ? { code: 'cell', cell, problem: { code: 'too-many', side, character, count }, missing }
        : { code: 'too-many-of-rank', cell, rank, count, allowed, missing, written: cell.text },
    );
  }

  const whole = army.filter((character) => character !== null);
  const barred = whole.findIndex((character, index) => !mayStandOn(mode, character, places[index].square));
  if (barred < 0) return { ok: true, army: whole };
  const cell = places[barred];
  return refused({
    code: 'cell',
    cell,
    problem: { code: 'on-gate', square: cell.square, character: whole[barred] },
  });
}

function shapeProblem({ rows }: Grid): SetupProblem | null {
  if (rows.length === 0) return { code: 'no-grid' };
  const uneven = rows.findIndex((line) => line.cells.length !== ROW_LENGTH);
  if (uneven < 0)
    return rows.length === ROW_COUNT ? null : { code: 'row-count', lines: rows.map((line) => line.number) };
  const { number: line, cells } = rows[uneven];
  const odd = cells.find((cell) => !cell.meaning && cell.text !== '')?.text;
  const row = cells.length > 3 * ROW_LENGTH ? null : uneven + 1;
  return { code: 'row-length', row, line, count: cells.length, odd };
}

function readGrid(grid: Grid, side: Side, mode: Mode): ReadSetup {
  const misshapen = shapeProblem(grid);
  if (misshapen) return refused(misshapen);
  const meanings: Meaning[] = [];
  const places: Place[] = [];
  for (const [row, line] of grid.rows.entries())
    for (const [column, { text, meaning }] of line.cells.entries()) {
      const at =
        (grid.backFirst ? ROW_COUNT - 1 - row : row) * ROW_LENGTH +
        (grid.mirrored ? ROW_LENGTH - 1 - column : column);
      const square = armySquare(side, at);
      const cell = { row: row + 1, column: column + 1, line: line.number, square, text };
      if (!meaning) return refused({ code: 'unknown', cell, found: text });
      if ('character' in meaning && !serves(meaning.character, side))
        return refused({ code: 'cell', cell, problem: { code: 'wrong-side', square, side, ...meaning } });
      [meanings[at], places[at]] = [meaning, cell];
    }
  const read = armyOf(meanings, places, side, mode);
  return read.ok
    ? { ...read, mayBeUpsideDown: !grid.saysFront && read.army.indexOf('flag') < ROW_LENGTH }
    : read;
}

/** The side whose characters the grid names most, so that one stray name is what gets the blame. */
function sideNamedIn(grid: Grid, usual: Side): Side {
  const count = (side: Side): number =>
    meaningsIn(grid).filter((meaning) => 'character' in meaning && serves(meaning.character, side)).length;
  return count(opposite(usual)) > count(usual) ? opposite(usual) : usual;
}

const OWN_GAME = /"format"\s*:\s*"lotr-stratego\/game"/;
const FOREIGN_GAME = /<stratego\b|<move\b|\b(RED|BLUE) SETUP\b/;

/** Reads a setup as people type it or spreadsheets save it. Only Ring mode adds a rule: its gates. */
export function readSetup(bytes: Uint8Array, side: Side, mode: Mode): ReadSetup {
  if (bytes.length > SETUP_LIMIT) return refused({ code: 'too-big', limit: SETUP_LIMIT });
  const signature = bytes.subarray(0, 4).join();
  if (signature === '80,75,3,4' || signature === '208,207,17,224') return refused({ code: 'workbook' });
  const readings = readingsOf(bytes);
  const [text] = readings;
  if (text.trim() === '') return refused({ code: 'empty' });
  const result = readGrid(gridOfFile(readings), side, mode);
  if (result.ok) return result;
  if (isBinary(bytes)) return refused({ code: 'binary' });
  if (OWN_GAME.test(text)) return refused({ code: 'own-game' });
  return FOREIGN_GAME.test(text) ? refused({ code: 'foreign-game' }) : result;
}

/** Whose army a file holds. One of ranks alone is the `usual` side's. */
export const sideOfSetup = (bytes: Uint8Array, usual: Side): Side =>
  bytes.length > SETUP_LIMIT ? usual : sideNamedIn(gridOfFile(readingsOf(bytes)), usual);

export const readSetupText = (text: string, side: Side, mode: Mode): ReadSetup =>
  readSetup(new TextEncoder().encode(text), side, mode);
