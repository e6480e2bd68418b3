import {
  armySquare,
  fileOf,
  fullArmy,
  rankOf,
  rowOf,
  squareAt,
  stepsBetween,
  type Army,
  type Side,
  type Square,
  type Step,
} from '../engine/index.ts';

// The lines of the UCC 2012 manager. RED moves first and sits at the top, so it is Evil, and y = 0 is row 10.

export const COLOURS: Readonly<Record<Side, string>> = { evil: 'RED', good: 'BLUE' };
/** By rank. */
export const RANK_LETTERS = 'Fs987654321B';
const DIRECTIONS: Readonly<Record<string, readonly [file: number, row: number]>> = {
  UP: [0, 1],
  DOWN: [0, -1],
  LEFT: [-1, 0],
  RIGHT: [1, 0],
};

export interface UccMove {
  readonly from: Square;
  readonly to: Square;
}

/** Squares in the order of the protocol's lines: from the top, left to right. */
export const BOARD_ORDER: readonly Square[] = Array.from(
  { length: 100 },
  (_, at) => (9 - rowOf(at)) * 10 + fileOf(at),
);
const homeSquares = (side: Side): Square[] =>
  side === 'evil' ? BOARD_ORDER.slice(0, 40) : BOARD_ORDER.slice(60);
export const inLines = (letters: readonly string[]): string[] => letters.join('').match(/.{10}/g) ?? [];

export function makeSetup(army: Army, side: Side): string[] {
  const letters = new Map(
    army.map((character, index) => [armySquare(side, index), RANK_LETTERS[rankOf(character)]]),
  );
  return inLines(homeSquares(side).map((square) => letters.get(square) ?? ''));
}

/** `null` unless the four lines hold exactly one army. */
export function parseSetup(lines: readonly string[], side: Side): Army | null {
  if (lines.some((line) => line.length !== 10)) return null;
  const squares = homeSquares(side);
  const letters = lines.join('');
  const left = fullArmy(side);
  const army = squares.flatMap((_, index) => {
    const letter = letters[squares.indexOf(armySquare(side, index))];
    const at = left.findIndex((character) => RANK_LETTERS[rankOf(character)] === letter);
    return at < 0 ? [] : left.splice(at, 1);
  });
  return left.length === 0 ? army : null;
}

export function makeMove({ from, to }: UccMove): string {
  const [files, rows] = [Math.sign(fileOf(to) - fileOf(from)), Math.sign(rowOf(to) - rowOf(from))];
  const direction = Object.keys(DIRECTIONS).find(
    (name) => String(DIRECTIONS[name]) === String([files, rows]),
  );
  const distance = stepsBetween(from, to);
  return `${fileOf(from)} ${9 - rowOf(from)} ${direction}${distance > 1 ? ` ${distance}` : ''}`;
}

/** Reads a move line or a result line. `rest` is the words after the move. */
export function parseMove(line: string): (UccMove & { readonly rest: readonly string[] }) | null {
  const match = /^(\d) +(\d) +(UP|DOWN|LEFT|RIGHT)(?: +(\d+))?(?: +(.*))?$/.exec(line.trim());
  if (!match) return null;
  const [file, row, distance] = [Number(match[1]), 9 - Number(match[2]), Number(match[4] ?? 1)];
  const [files, rows] = DIRECTIONS[match[3]];
  const to = squareAt(file + files * distance, row + rows * distance);
  return to === null || distance < 1
    ? null
    : { from: row * 10 + file, to, rest: match[5]?.split(/ +/) ?? [] };
}

/** What follows the move in a result line. */
export function makeOutcome({ events }: Step): string {
  const battle = events.find((event) => event.type === 'battle');
  if (!battle) return 'OK';
  const word = battle.fallen === 'both' ? 'BOTHDIE' : battle.fallen === 'defender' ? 'KILLS' : 'DIES';
  return [
    word,
    ...[battle.attacker, battle.defender].map(({ character }) => RANK_LETTERS[rankOf(character)]),
  ].join(' ');
}
