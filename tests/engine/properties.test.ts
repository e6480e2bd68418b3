import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createGame,
  DEFAULT_RULES,
  fullArmy,
  legalActions,
  makeAction,
  makePosition,
  MODES,
  opposite,
  parsePosition,
  pick,
  play,
  playAll,
  seededRandom,
  shuffled,
  SIDES,
  SQUARES,
  startingPosition,
  viewOf,
  WITHIN_REACH,
} from '../../src/engine/index.ts';
import { refusalText } from '../../src/text/refusals.ts';
import { randomGame, randomPosition } from '../support/positions.ts';

const switches = fc.record({
  shuttle: fc.constantFrom(0, 1, 2, 3, 5),
  chase: fc.boolean(),
  quiet: fc.constantFrom(20, 200),
  bow: fc.constantFrom('duel', 'safe'),
  stakes: fc.constantFrom('quest', 'all'),
});

describe.each([...MODES, 'hunt'])('random %s games', (name) => {
  const mode = name === 'hunt' ? 'ring' : name;
  const stakes = name === 'hunt' ? { stakes: 'hunt' } : {};
  const forAll = (numRuns: number, check) =>
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 4, max: 40 }), switches, (seed, size, rules) => {
        const random = seededRandom(seed);
        check(randomPosition(mode, random, size, { ...rules, ...stakes }), random);
      }),
      { seed: 2026, numRuns },
    );

  it('conserve tiles, and their events account for every change', () =>
    forAll(12, (position, random) => {
      const standing = new Map(position.tiles.map((tile) => [tile.square, tile.square]));
      for (const { game, step } of randomGame(position, random, 120)) {
        for (const event of step?.events ?? []) {
          if (event.type === 'remove') standing.delete(event.tile.id);
          if (event.type === 'move') standing.set(event.id, event.to);
        }
        const { tiles, removed } = viewOf(game, 'all');
        expect(
          tiles
            .map((tile) => `${tile.id}@${tile.square}`)
            .sort()
            .join(),
        ).toBe(
          [...standing]
            .map((pair) => pair.join('@'))
            .sort()
            .join(),
        );
        for (const side of SIDES) {
          const all = [...tiles, ...removed]
            .filter((tile) => tile.side === side)
            .map((tile) => tile.character);
          expect(all.sort().join()).toBe(fullArmy(side).sort().join());
        }
      }
    }));

  it('apply every listed action and no other, with a reason for each refusal', () =>
    forAll(6, (position, random) => {
      for (const { game } of randomGame(position, random, 25)) {
        if (!game.turn) break;
        const view = viewOf(game, game.turn);
        const listed = legalActions(view).map(makeAction);
        expect(new Set(listed).size).toBe(listed.length);
        expect(listed.filter((action) => !play(game, action).ok)).toEqual([]);
        for (let i = 0; i < 40; i++) {
          const from = pick(view.tiles, random).square;
          const near = () => pick(random() < 0.8 ? WITHIN_REACH[from] : SQUARES, random);
          const type = pick(
            ['move', 'move', 'fly', 'detect', 'bow', 'steed', 'ring', 'axe', 'rampage', 'climb', 'stop'],
            random,
          );
          const aim =
            type === 'axe'
              ? { targets: [near(), near()] }
              : /^(rampage|climb)$/.test(type)
                ? {}
                : { to: near() };
          const text = makeAction({ type, from, ...aim });
          const played = play(game, text);
          expect(played.ok, text).toBe(listed.includes(text));
          if (!played.ok) expect(refusalText('en', played.refusal)).not.toMatch(/undefined| {2}| \./);
        }
      }
    }));

  it('replay from text to the same game', () =>
    forAll(12, (position, random) => {
      const moments = [...randomGame(position, random, 150)];
      const steps = moments.slice(1).map(({ step }) => step);
      const start = parsePosition(JSON.parse(JSON.stringify(makePosition(position)))).value;
      const replayed = playAll(
        createGame(start),
        steps.map((step) => makeAction(step.action)),
      );
      expect(replayed.steps).toEqual(steps);
      expect(viewOf(replayed.game, 'all')).toEqual(viewOf(moments.at(-1).game, 'all'));
    }));

  it('show nothing of hidden enemies: shuffling them changes no view and no event', () =>
    forAll(20, (position, random) => {
      const viewer = pick(SIDES, random);
      const moments = [...randomGame(position, random, 30)].filter(({ game }) => game.turn);
      const steps = moments.slice(1).map(({ step }) => step);
      const last = moments.at(-1)?.game;
      if (!last) return;
      // Swaps only tiles that the game so far says nothing about. Sam is tested by Frodo's fall, seen or not,
      // and in the Hunt so is Frodo by every Nazgûl who acts.
      const tested = name === 'hunt' ? ['sam', 'frodo'] : ['sam'];
      const secret = viewOf(last, 'all').tiles.filter(
        (tile) =>
          tile.side === opposite(viewer) && !tile.revealed && !tile.moved && !tested.includes(tile.character),
      );
      const faces = shuffled(
        secret.map((tile) => tile.character),
        random,
      );
      const swapped = new Map(secret.map((tile, i) => [tile.id, faces[i]]));
      const tiles = position.tiles.map((tile) => ({
        ...tile,
        character: swapped.get(tile.square) ?? tile.character,
      }));
      const other = playAll(
        createGame({ ...position, tiles }),
        steps.map((step) => step.action),
      );
      // A side with no mobile tile left loses, which is public.
      if (!other.game.turn) return;
      expect(other.steps).toEqual(steps);
      for (const eyes of [viewer, 'public']) expect(viewOf(other.game, eyes)).toEqual(viewOf(last, eyes));
    }));

  it('end, from full armies', () => {
    for (let seed = 0; seed < 2; seed++) {
      const random = seededRandom(seed);
      const armies = { good: shuffled(fullArmy('good'), random), evil: shuffled(fullArmy('evil'), random) };
      let result = null;
      // Each stretch of quiet turns must end in a removal, and there are eighty tiles.
      for (const { game } of randomGame(
        startingPosition(mode, armies, { ...DEFAULT_RULES, ...stakes }),
        random,
        81 * DEFAULT_RULES.quiet,
      ))
        result = game.result;
      expect(result).not.toBeNull();
    }
  });
});
