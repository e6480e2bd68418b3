import type { GameEvent, Step } from '../engine/index.ts';

/** What can befall the Ring, the greatest news first. */
const TYPES = ['ring-picked', 'ring-fell', 'ring-passed', 'ring-lost', 'mithril', 'ring-felt'] as const;

export type RingEvent = Extract<GameEvent, { type: (typeof TYPES)[number] }>;

/** The one that a headline tells of, where an action has several. */
export const ringEventOf = ({ events }: Pick<Step, 'events'>): RingEvent | undefined =>
  TYPES.flatMap((type) => events.filter((event): event is RingEvent => event.type === type))[0];
