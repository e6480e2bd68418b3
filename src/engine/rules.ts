export const MODES = ['classic', 'powers', 'ring'] as const;
export type Mode = (typeof MODES)[number];

export const SHUTTLE_COUNTS = [0, 1, 2, 3, 5] as const;
export const BOW_RULES = ['duel', 'safe'] as const;
export const STAKES = ['quest', 'all'] as const;
export const MAX_QUIET = 10_000;
export const RING_WEARS = 3;
export const AXE_TARGETS = 3;

/** The house-rule switches. */
export interface Rules {
  readonly shuttle: (typeof SHUTTLE_COUNTS)[number];
  readonly chase: boolean;
  readonly quiet: number;
  readonly bow: (typeof BOW_RULES)[number];
  readonly stakes: (typeof STAKES)[number];
}

export const DEFAULT_RULES: Rules = { shuttle: 2, chase: true, quiet: 200, bow: 'duel', stakes: 'quest' };

export interface RingState {
  readonly bearer: 'frodo' | 'sam' | null;
  readonly wears: number;
  readonly mithril: boolean;
}
