import { DEFAULT_RULES, type Mode, type Rules } from '../engine/index.ts';

/** For the show's games, and for those that it offers a visitor. */
export const showRules = (mode: Mode): Rules =>
  mode === 'ring' ? { ...DEFAULT_RULES, stakes: 'hunt' } : DEFAULT_RULES;
