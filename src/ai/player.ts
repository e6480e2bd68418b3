import { actionOf } from '../engine/core/index.ts';
import { legalActions, type Action, type Step, type View } from '../engine/index.ts';
import { decide, type Options } from './decide.ts';
import { Memory } from './memory.ts';
import type { Style } from './styles.ts';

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
    return usable ? this.act(usable, history, { isSpent, foeShuttle: 0 }) : null;
  }
}
