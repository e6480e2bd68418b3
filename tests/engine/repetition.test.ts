import { describe, expect, it } from 'vitest';
import {
  DEFAULT_RULES,
  fileOf,
  legalActions,
  makeAction,
  pick,
  refusalOf,
  rowOf,
  seededRandom,
  SHUTTLE_COUNTS,
  SQUARES,
  stepsBetween,
  tileAt,
  viewOf,
} from '../../src/engine/index.ts';
import { after, randomGame, randomPosition } from '../support/positions.ts';

/** Good's actions, with Evil walking down the j-file in between. */
const alone = (actions: string[]) =>
  actions.flatMap((action, i) => [action, `j${10 - i}-j${9 - i}`]).slice(0, -1);

describe('back and forth', () => {
  it.each([1, 2, 3, 5])('allows %i turns over one border', (shuttle) => {
    const actions = alone(Array.from({ length: 6 }, (_, i) => (i % 2 ? 'a2-a1' : 'a1-a2')));
    const { refused } = after('classic', 'a1 sam', 'j10 orc', actions, { rules: { shuttle } });
    expect(refused).toMatchObject({ at: shuttle * 2, code: 'back-and-forth' });
  });

  it('counts borders, not squares', () => {
    expect(after('classic', 'a1 rider', 'j10 orc', alone(['a1-a6', 'a6-a2', 'a2-a3'])).refused.at).toBe(4);
    expect(after('classic', 'a1 rider', 'j10 orc', alone(['a1-a6', 'a6-a2', 'a2-a1'])).refused).toBeNull();
  });

  it('takes a turning Swift Steed as crossing a corner', () => {
    const rides = ['steed a1 b2', 'steed b2 a1'];
    expect(after('powers', 'a1 theoden', 'j10 orc', alone([...rides, 'steed a1 b2'])).refused.at).toBe(4);
    expect(after('powers', 'a1 theoden', 'j10 orc', alone([...rides, 'a1-a2'])).refused).toBeNull();
  });

  it('never refuses the Ring', () => {
    expect(
      after('ring', 'a1 frodo', 'j10 orc', alone(['ring a1 a3', 'ring a3 a1', 'ring a1 a3'])).refused,
    ).toBeNull();
  });
});

// The two rules once more, written slowly and literally from the whole history.

const isQuiet = (view, action) => ['move', 'fly', 'steed'].includes(action.type) && !tileAt(view, action.to);

function crossings({ from, to }) {
  if (fileOf(from) !== fileOf(to) && rowOf(from) !== rowOf(to))
    return [`corner ${fileOf(from) + fileOf(to)} ${rowOf(from) + rowOf(to)}`];
  const stride = fileOf(from) === fileOf(to) ? 10 : 1;
  return Array.from(
    { length: stepsBetween(from, to) },
    (_, i) => `${Math.min(from, to) + i * stride} ${stride}`,
  );
}

function turnOf(view, action) {
  const quiet = isQuiet(view, action);
  return {
    action,
    side: view.turn,
    quiet,
    id: quiet && tileAt(view, action.from).id,
    threat:
      quiet &&
      view.tiles.some((tile) => tile.side !== view.turn && stepsBetween(tile.square, action.to) === 1),
    layout: view.tiles
      .map((tile) => `${tile.id}@${tile.square === action.from ? action.to : tile.square}`)
      .sort()
      .join(),
  };
}

function literalRefusal({ shuttle, chase }, past, now) {
  if (!now.quiet) return undefined;
  const own = past.filter((turn) => turn.side === now.side);
  const run = shuttle > 0 && own.length >= shuttle ? own.slice(-shuttle) : null;
  const crossedByAll = (border) =>
    run.every((turn) => turn.id === now.id && crossings(turn.action).includes(border));
  if (run && crossings(now.action).some(crossedByAll)) return 'back-and-forth';
  if (!chase || !now.threat) return undefined;
  if (shuttle > 0 && own.at(-1)?.id === now.id && own.at(-1).action.from === now.action.to) return undefined;
  for (let i = past.length - 2; i >= 0; i -= 2) {
    const [threat, reply] = [past[i], past[i + 1]];
    if (!threat.threat || !reply.quiet || stepsBetween(reply.action.from, threat.action.to) !== 1) break;
    if (threat.layout === now.layout) return 'chase';
  }
  return undefined;
}

it('both rules agree with a literal reading over random chases', () => {
  const corner = SQUARES.filter((square) => fileOf(square) < 3 && rowOf(square) < 3);
  const met = { 'back-and-forth': 0, chase: 0 };
  for (let seed = 0; seed < 300; seed++) {
    const random = seededRandom(seed);
    const rules = { ...DEFAULT_RULES, shuttle: pick(SHUTTLE_COUNTS, random), chase: random() < 0.9 };
    const position = randomPosition(pick(['classic', 'ring'], random), random, 1 + (seed % 2), rules, corner);
    const past = [];
    let view;
    const keepClose = (actions) => {
      const close = actions.filter((action) => isQuiet(view, action) && corner.includes(action.to));
      return pick(close.length > 0 ? close : actions, random);
    };
    for (const { game, step } of randomGame(position, random, 40, keepClose)) {
      if (step) past.push(turnOf(view, step.action));
      view = viewOf(game, 'all');
      if (view.result) break;
      const listed = legalActions(view).map(makeAction);
      const unbound = {
        ...view,
        rules: { ...rules, shuttle: 0 },
        repetition: { good: { run: [], chase: [] }, evil: { run: [], chase: [] } },
      };
      for (const action of legalActions(unbound)) {
        const expected = literalRefusal(rules, past, turnOf(view, action));
        if (expected) met[expected]++;
        if (
          listed.includes(makeAction(action)) === Boolean(expected) ||
          (expected && refusalOf(view, action).code !== expected)
        )
          expect.fail(
            `seed ${seed}, ply ${view.ply}: ${makeAction(action)} should be ${expected ?? 'legal'}`,
          );
      }
    }
  }
  expect(met.chase).toBeGreaterThan(20);
  expect(met['back-and-forth']).toBeGreaterThan(100);
});
