import type { Bearer, Roster } from './roster.ts';
import type { Square } from './square.ts';

export const MODES = ['classic', 'powers', 'ring'] as const;
export type Mode = (typeof MODES)[number];

export const SHUTTLE_COUNTS = [0, 1, 2, 3, 5] as const;
export const BOW_RULES = ['duel', 'safe'] as const;
export const STAKES = ['quest', 'all', 'hunt'] as const;
export const MAX_QUIET = 10_000;
export const RING_WEARS = 3;
export const AXE_TARGETS = 3;

/** The house-rule switches. */
export interface Switches {
  readonly shuttle: (typeof SHUTTLE_COUNTS)[number];
  readonly chase: boolean;
  readonly quiet: number;
  readonly bow: (typeof BOW_RULES)[number];
  readonly stakes: (typeof STAKES)[number];
}

/** What the players of one game agree on, besides its mode. */
export interface Rules extends Switches {
  /** Smaller armies. Absent when both are full. */
  readonly roster?: Roster;
}

export const DEFAULT_RULES: Rules = { shuttle: 2, chase: true, quiet: 200, bow: 'duel', stakes: 'quest' };

/** What the page offers. Stored games, links and the referee keep `DEFAULT_RULES`. */
export const HUNT_RULES: Rules = { ...DEFAULT_RULES, stakes: 'hunt' };

/** Outside Ring mode the Hunt means nothing, and naming it would keep older readers out. */
export const rulesIn = (mode: Mode, rules: Rules): Rules =>
  mode !== 'ring' && rules.stakes === 'hunt' ? { ...rules, stakes: DEFAULT_RULES.stakes } : rules;

export const isHunt = ({ mode, rules }: { readonly mode: Mode; readonly rules: Rules }): boolean =>
  mode === 'ring' && rules.stakes === 'hunt';

export interface RingState {
  readonly bearer: Bearer | null;
  readonly wears: number;
  readonly mithril: boolean;
  /** Only in the Hunt: where it lies or its bearer stands. In any view, `null` while he is hidden. */
  readonly at?: Square | null;
}

/** The Ring as `referee` reads and writes it. */
export interface RingJson extends Omit<RingState, 'at'> {
  readonly at?: string | null;
}
