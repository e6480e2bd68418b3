/**
 * The region that steps a chart through a record, no faster than the scene can show it. The chart supplies:
 *
 * - the guard `mayAdvance`, and the action `advance`, which sends the flow its next frame;
 * - the guard `outrunsScene`, for a frame that is not waited for;
 * - the delays `hold`, the least time for a frame, and `rest`, a pause after its animation.
 *
 * To seek, it sends a frame of its own and targets `showing`.
 */
export const stepping = {
  initial: 'showing',
  states: {
    showing: {
      description: 'A frame is on screen, until the scene has settled and its time is up.',
      type: 'parallel',
      states: {
        scene: {
          initial: 'moving',
          states: {
            moving: { on: { settled: 'resting' }, always: { guard: 'outrunsScene', target: 'still' } },
            resting: { after: { rest: 'still' } },
            still: { type: 'final' },
          },
        },
        clock: { initial: 'running', states: { running: { after: { hold: 'up' } }, up: { type: 'final' } } },
      },
      onDone: 'due',
    },
    due: {
      description: 'For a pause to end, or for more to show.',
      always: { guard: 'mayAdvance', target: 'showing', actions: 'advance' },
    },
  },
} as const;
