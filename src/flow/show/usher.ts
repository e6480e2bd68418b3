import { assign, setup } from 'xstate';

export const IDLE_MS = 60_000;
export const WARNING_SECONDS = 15;

interface UsherInput {
  /** How long the screen may be left alone, the warning included. */
  patience(): number;
  bringBack(): void;
}

/** Watches over a visit: warns when the screen has been left alone, and then brings the show back. */
export const usherMachine = setup({
  types: {
    context: {} as UsherInput & { readonly secondsLeft: number },
    events: {} as { readonly type: 'activity' },
    input: {} as UsherInput,
  },
  delays: { lull: ({ context }) => context.patience() - 1000 * WARNING_SECONDS },
}).createMachine({
  id: 'usher',
  context: ({ input }) => ({ ...input, secondsLeft: WARNING_SECONDS }),
  initial: 'attending',
  on: { activity: '.attending' },
  states: {
    attending: { entry: assign({ secondsLeft: WARNING_SECONDS }), after: { lull: 'warning' } },
    warning: {
      after: {
        1000: [
          {
            guard: ({ context }) => context.secondsLeft > 1,
            target: 'warning',
            reenter: true,
            actions: assign({ secondsLeft: ({ context }) => context.secondsLeft - 1 }),
          },
          { target: 'attending', actions: ({ context }) => context.bringBack() },
        ],
      },
    },
  },
});
