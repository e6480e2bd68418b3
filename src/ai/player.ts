import { actionOf } from '../engine/core/index.ts';
import { legalActions, type Action, type Side, type Step, type View } from '../engine/index.ts';
import { decide, type Options } from './decide.ts';
import { Memory } from './memory.ts';
import type { Style } from './styles.ts';

const TOURNAMENT_SHUTTLE = 3;

/** A rival is taken to keep the tournament rule against going back and forth, until it breaks it. */
function shuttleKept(history: readonly Step[], us: Side | null): number {
  let [from, to, count] = [-1, -1, 0];
  for (const { side, action } of history) {
    if (side === us || action.type !== 'move') continue;
    count = action.from === to && action.to === from ? count + 1 : 1;
    if (count > TOURNAMENT_SHUTTLE) return 0;
    ({ from, to } = action);
  }
  return TOURNAMENT_SHUTTLE;
}

/** Plays one whole game. It chooses as `think` does, but reads each step of the history only once. */
export class Player {
  /** Positions searched so far. */
  work = 0;
  private memory: Memory | null = null;
  private readonly style: Style;
  private readonly seed: number;

  constructor(style: Style, seed: number) {
    this.style = style;
    this.seed = seed;
  }

  act(view: View, history: readonly Step[], options?: Options): Action {
    const memory = (this.memory ??= new Memory(view, history));
    while (memory.steps < history.length) memory.observe(history[memory.steps]);
    const { move, work } = decide(view, memory, this.style, this.seed, options);
    this.work += work;
    return actionOf(move);
  }

  /**
   * Against a program that is free of the repetition rules. We keep them unless they leave no move;
   * `null` when there is none at all.
   */
  actFreely(view: View, history: readonly Step[], isSpent?: () => boolean): Action | null {
    const unbound: View = { ...view, rules: { ...view.rules, shuttle: 0, chase: false } };
    const forgiven: View = {
      ...unbound,
      repetition: { good: { run: [], chase: [] }, evil: { run: [], chase: [] } },
    };
    const usable = [view, forgiven].find((option) => legalActions(option).length > 0);
    return usable
      ? this.act(usable, history, { isSpent, foeShuttle: shuttleKept(history, view.turn) })
      : null;
  }
}
