import { generateDraft } from '../ai/armies.ts';
import { chooseDraft } from '../ai/army-choice.ts';
import type { Level } from '../ai/levels.ts';
import { Player } from '../ai/player.ts';
import type { Style } from '../ai/styles.ts';
import {
  legalActions,
  pick,
  seededRandom,
  type Action,
  type Draft,
  type Mode,
  type Rules,
  type Side,
  type Step,
  type View,
} from '../engine/index.ts';

/** Thrown by a seat that gives up or breaks the protocol. It loses the game. */
export class Forfeit extends Error {
  readonly reason: 'resigned' | 'forfeit';

  constructor(reason: 'resigned' | 'forfeit', cause: string) {
    super(cause);
    this.reason = reason;
  }
}

/** One player in one game of a match. It is handed its own view and nothing more. */
export interface Seat {
  /** Whether it is another program, which the repetition rules do not bind. */
  readonly isProgram: boolean;
  army(): Promise<Draft>;
  act(view: View, history: readonly Step[], facesProgram: boolean): Promise<Action>;
  /** Ends its part, and gives the processor time that its actions took, in milliseconds. */
  leave(): number;
}

const cpuMs = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

interface Handling {
  /** Processor time for an action, in place of the style's budget. */
  readonly ms?: number;
  /** Those that its army should suit. */
  readonly rules?: Rules;
  /** The level that chooses its army. Without one it takes the first that is drawn. */
  readonly chooser?: Level;
  /** Another build's player. */
  readonly Computer?: typeof Player;
}

/** One of our levels or, without a style, a player that picks any legal action. */
export function ownSeat(
  style: Style | null,
  side: Side,
  mode: Mode,
  seed: number,
  { ms, Computer = Player, rules, chooser }: Handling = {},
): Seat {
  const player = style && new Computer(style, seed);
  const random = seededRandom(seed);
  let spent = 0;
  return {
    isProgram: false,
    army: async () =>
      chooser ? chooseDraft(chooser, side, mode, random, rules) : generateDraft(side, mode, random, rules),
    async act(view, history, facesProgram) {
      const start = cpuMs();
      const isSpent = ms === undefined ? undefined : (): boolean => cpuMs() - start >= ms;
      let action: Action | null | undefined;
      if (!player) action = pick(legalActions(view), random);
      else
        action = facesProgram
          ? player.actFreely(view, history, isSpent)
          : player.act(view, history, { isSpent });
      spent += cpuMs() - start;
      if (!action) throw new Forfeit('resigned', 'it has no move');
      return action;
    },
    leave: () => spent,
  };
}
