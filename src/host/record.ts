import {
  armyProblem,
  failed,
  makeSquare,
  parsePosition,
  parseSquare,
  SIDES,
  startingPosition,
  type Draft,
  type Mode,
  type Parsed,
  type Position,
  type PositionJson,
  type Result,
  type Rules,
  type Side,
  type Square,
} from '../engine/index.ts';

export const RECORD_FORMAT = 'lotr-stratego/game';
export const RECORD_VERSIONS = [1, 2] as const;
export type RecordVersion = (typeof RECORD_VERSIONS)[number];

/** A reader of version 1 would ignore a roster and misread the game. Any other game stays readable by it. */
export const versionFor = (rules: Rules): RecordVersion => (rules.roster ? 2 : 1);

export type Start =
  | {
      readonly armies: Readonly<Record<Side, Draft>>;
      /** Squares whose tiles begin face up, as a handicap. */
      readonly revealed?: readonly string[];
    }
  | { readonly position: PositionJson };

/** A game as files hold it. The game is rebuilt by replaying it. */
export interface GameRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly version: RecordVersion;
  readonly mode: Mode;
  readonly rules: Rules;
  /** An empty name stands for an unnamed player. */
  readonly players: Readonly<Record<Side, string>>;
  readonly start: Start;
  readonly actions: readonly string[];
  readonly result: Result | null;
  readonly takebacks: number;
}

export const armiesStart = (armies: Record<Side, Draft>, revealed: readonly Square[]): Start =>
  revealed.length > 0 ? { armies, revealed: revealed.map(makeSquare) } : { armies };

/** The record's own mode and switches win over any that its position repeats. */
export function positionOfStart({
  mode,
  rules,
  start,
}: Pick<GameRecord, 'mode' | 'rules' | 'start'>): Parsed<Position> {
  if ('position' in start) return parsePosition({ ...start.position, mode, rules });
  for (const side of SIDES) {
    const problem = armyProblem(start.armies[side], side, mode, rules.roster);
    if (problem) return failed(problem);
  }
  const revealed: Square[] = [];
  for (const found of start.revealed ?? []) {
    const square = parseSquare(found);
    if (square === null)
      return failed({ code: 'bad-value', key: 'start.revealed', found, allowed: 'a1…j10' });
    revealed.push(square);
  }
  return { ok: true, value: startingPosition(mode, start.armies, rules, revealed) };
}
