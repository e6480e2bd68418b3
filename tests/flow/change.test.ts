import { expect, it } from 'vitest';
import { parseAction } from '../../src/engine/index.ts';
import { changeBetween } from '../../src/table/change.ts';

/** `known` is how many of the latest steps have arrived. */
const playing = (actions: string[], changes = {}, known = actions.length): never =>
  ({
    id: 'one',
    stage: 'play',
    picks: false,
    opened: null,
    mine: ['good'],
    ready: { good: true, evil: true },
    views: { public: { ply: actions.length } },
    history: actions.slice(actions.length - known).map((text) => ({ action: parseAction(text) })),
    ...changes,
  }) as never;
const arranging = (good: boolean, evil: boolean) =>
  playing([], { stage: 'setup', views: {}, ready: { good, evil } });
const [a, b, c] = ['a7-a6', 'a4-a5', 'b7-b6'];

it.each([
  ['the first action', playing([]), playing([a]), 'action'],
  ['the last action', playing([a]), playing([a, b], { stage: 'over' }), 'action'],
  ['an action while older steps are missing', playing([a, b], {}, 1), playing([a, b, c], {}, 2), 'action'],
  ['older steps', playing([a, b], {}, 1), playing([a, b]), 'detail'],
  ['an offer', playing([a]), playing([a], { drawOffer: 'evil' }), 'detail'],
  ['the other army', arranging(false, false), arranging(false, true), 'detail'],
  ['our army', arranging(false, false), arranging(true, false), 'jump'],
  ['an opened hand', playing([], { stage: 'draw' }), playing([], { stage: 'setup', opened: {} }), 'hand'],
  ['two actions', playing([a]), playing([a, b, c]), 'jump'],
  ['a takeback', playing([a, b]), playing([a]), 'jump'],
  ['a takeback and another action', playing([a]), playing([c]), 'jump'],
  ['a resignation', playing([a]), playing([a], { stage: 'over' }), 'jump'],
  ['a seat that moved', playing([a]), playing([a], { mine: [] }), 'jump'],
  ['another game', playing([]), playing([a], { id: 'two' }), 'jump'],
])('tells %s', (_, before, after, change) => expect(changeBetween(before, after)).toBe(change));
