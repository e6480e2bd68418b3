import { describe, expect, it } from 'vitest';
import { Adam } from '../../scripts/ai/policy/adam.ts';
import { CRITIC_WEIGHTS } from '../../scripts/ai/policy/critic-weights.ts';
import { CRITIC_SIZE } from '../../scripts/ai/policy/critic.ts';
import { Learner } from '../../scripts/ai/policy/learner.ts';
import { Tape } from '../../scripts/ai/policy/tape.ts';
import { generateDraft } from '../../src/ai/armies.ts';
import { chooseDraft, meritOf } from '../../src/ai/army-choice.ts';
import { ARMY_WEIGHTS } from '../../src/ai/learned/armies.ts';
import { CLUE_WEIGHTS, POLICY_WEIGHTS } from '../../src/ai/learned/policy.ts';
import { unpack } from '../../src/ai/network.ts';
import { Player } from '../../src/ai/player.ts';
import { Chase } from '../../src/ai/policy/chase.ts';
import { CLUE_ROWS } from '../../src/ai/policy/clues.ts';
import { describe as inputsOf } from '../../src/ai/policy/describe.ts';
import { Ledger } from '../../src/ai/policy/ledger.ts';
import { Reckoning } from '../../src/ai/policy/reckoning.ts';
import { Routes } from '../../src/ai/policy/routes.ts';
import { Survey } from '../../src/ai/policy/survey.ts';
import { POLICY_SIZE, scoreMoves } from '../../src/ai/policy/wiring.ts';
import { REASONER, STYLES } from '../../src/ai/styles.ts';
import { RANKS } from '../../src/ai/tables.ts';
import { actionOf, coreOfView, moveOf, teamOf } from '../../src/engine/core/index.ts';
import {
  createGame,
  legalActions,
  parseSquare,
  pick,
  rankOf,
  seededRandom,
  SHUTTLE_COUNTS,
  viewOf,
} from '../../src/engine/index.ts';
import { gameOptions, parseLaunch } from '../../src/flow/launch.ts';
import { newLocalGame } from '../../src/table/local-game.ts';
import { chooser, fullStart, playOut, quick, situation } from './support.ts';

const { policy } = STYLES[5];
const regretsOf = (view, history) =>
  policy.regrets(view, history, coreOfView(view), legalActions(view).map(moveOf));
const favourite = (view, history) =>
  actionOf([...regretsOf(view, history)].find(([, regret]) => regret === 0)[0]);
const alone = { good: favourite, evil: favourite };

function ranksOf(game) {
  const ranks = new Int32Array(100);
  for (const tile of viewOf(game, 'all').tiles) ranks[tile.id] = rankOf(tile.character);
  return ranks;
}

function reckon(history) {
  const reckoning = new Reckoning(unpack(CLUE_WEIGHTS).map(Math.exp));
  for (const step of history) reckoning.follow(step);
  return reckoning;
}

function inputsAfter(plies, ranksFor = (ranks) => ranks) {
  const { game, history } = playOut(fullStart('classic', 3), alone, plies);
  const [reckoning, us] = [reckon(history), teamOf(game.turn)];
  const ranks = ranksFor(ranksOf(game), us);
  const moves = legalActions(viewOf(game, game.turn))
    .map(moveOf)
    .sort((a, b) => (a & 127) - (b & 127));
  return inputsOf(new Survey(reckoning, new Routes(reckoning.ledger, us, ranks), us, ranks), moves, 0);
}

it('has weights that fit', () => {
  expect(unpack(POLICY_WEIGHTS)).toHaveLength(POLICY_SIZE);
  expect(unpack(CLUE_WEIGHTS)).toHaveLength(CLUE_ROWS.size * RANKS);
  expect(unpack(CRITIC_WEIGHTS)).toHaveLength(CRITIC_SIZE);
});

it('beats level 2 without any search', () => {
  const wins = [1, 2, 3, 4].filter((seed) => {
    const { game } = playOut(fullStart('classic', seed), { good: favourite, evil: chooser(quick(2), seed) });
    return game.result.winner === 'good';
  });
  expect(wins.length).toBeGreaterThanOrEqual(3);
});

it.each(SHUTTLE_COUNTS)('scores every move, with shuttle %i', (shuttle) => {
  const random = seededRandom(shuttle);
  const start = fullStart('classic', shuttle);
  const checked = (view, history) => {
    const regrets = [...regretsOf(view, history).values()];
    expect(regrets.filter(Number.isFinite)).toHaveLength(legalActions(view).length);
    return random() < 0.3 ? pick(legalActions(view), random) : favourite(view, history);
  };
  playOut(
    { ...start, rules: { ...start.rules, shuttle, quiet: shuttle * 100 } },
    { good: checked, evil: checked },
    250,
  );
});

it('makes level 5 choose the same afresh as when it has followed the game', () => {
  const follower = new Player(quick(5, 100), 7);
  const checked = (view, history) => {
    const action = follower.act(view, history);
    if (view.ply % 8 === 0) expect(new Player(quick(5, 100), 7).act(view, history)).toEqual(action);
    return action;
  };
  expect(playOut(fullStart('classic', 2), { good: favourite, evil: checked }, 100).history).toHaveLength(100);
});

it('leads level 5 in Classic, and in no other mode', () => {
  const opening = (mode, style) => {
    const sides = { good: chooser({ ...style, work: 100 }, 1), evil: chooser({ ...style, work: 100 }, 1) };
    return playOut(fullStart(mode, 1), sides, 30).history;
  };
  const meanRegret = (history) => {
    const regrets = [];
    const replay = (view, past) => {
      const { action } = history[past.length];
      regrets.push(regretsOf(view, past).get(moveOf(action)));
      return action;
    };
    playOut(fullStart('classic', 1), { good: replay, evil: replay }, history.length);
    return regrets.reduce((sum, regret) => sum + regret) / regrets.length;
  };
  expect(meanRegret(opening('classic', STYLES[5]))).toBeLessThan(
    meanRegret(opening('classic', REASONER)) / 2,
  );
  expect(opening('ring', STYLES[5])).toEqual(opening('ring', REASONER));
});

it('stays out of games unlike those of its training', () => {
  const { view, history } = situation('classic', 'e5 gimli, a1 flag', 'e8 orc, a10 flag');
  expect(regretsOf(view, history).size).toBe(0);
  const start = fullStart('classic', 1);
  const tiles = start.tiles.map((tile, i) => ({ ...tile, revealed: i === 0 }));
  expect(regretsOf(viewOf(createGame({ ...start, tiles }), 'evil'), []).size).toBe(0);
  expect(regretsOf(viewOf(createGame(start), 'evil'), []).size).toBeGreaterThan(0);
});

it('reads no rank of the enemy, even where training has them at hand', () => {
  const blanked = (ranks, us) => ranks.map((rank, id) => (Number(id >= 50) === us ? rank : 0));
  expect(inputsAfter(80, blanked)).toEqual(inputsAfter(80));
});

it('keeps a ledger that agrees with the referee, and odds that agree with the counts', () => {
  const { game, history } = playOut(fullStart('classic', 5), alone, 150);
  const { ledger, odds } = reckon(history);
  const { tiles, removed } = viewOf(game, 'all');
  expect(removed.length).toBeGreaterThan(5);
  expect(ledger.at.filter((square) => square >= 0)).toHaveLength(tiles.length);
  for (const { id, square, revealed, character } of tiles) {
    expect([ledger.at[id], ledger.board[square], ledger.shown[id]]).toEqual([
      square,
      id,
      revealed ? rankOf(character) : -1,
    ]);
    expect(odds[id][rankOf(character)]).toBeGreaterThan(0);
  }
  const good = tiles.filter(({ side }) => side === 'good');
  ledger.standing[0].forEach((count, rank) =>
    expect(Math.abs(good.reduce((sum, { id }) => sum + odds[id][rank], 0) - count)).toBeLessThan(0.6),
  );
});

it('finds the same routes by catching up as afresh', () => {
  const start = fullStart('classic', 6);
  const [ledger, ranks] = [new Ledger(), ranksOf(createGame(start))];
  const routes = new Routes(ledger, 0, ranks);
  for (const step of playOut(start, alone, 120).history) {
    ledger.follow(step);
    routes.update();
  }
  const fresh = new Routes(ledger, 0, ranks);
  expect([routes.steps, routes.raid]).toEqual([fresh.steps, fresh.raid]);
});

describe('a chase in a lane', () => {
  function isCaught(shuttle, hunterFrom, preyFrom, past = {}) {
    const ledger = new Ledger();
    ledger.shuttle.fill(shuttle);
    const runner = (team, rank, at) => ({ team, rank, square: parseSquare(at), cameFrom: -1, run: 0 });
    return new Chase(ledger, ledger.shown).catches(
      { ...runner(1, 9, hunterFrom), ...past },
      runner(0, 5, preyFrom),
    );
  }

  it('ends when the prey may not go back again', () => expect(isCaught(2, 'a6', 'a5')).toBe(true));
  it('goes on for ever without that rule', () => expect(isCaught(Infinity, 'a6', 'a5')).toBe(false));
  it('fails when the hunter is the first to run out of returns', () =>
    expect(isCaught(2, 'b6', 'a5', { cameFrom: parseSquare('a6'), run: 1 })).toBe(false));
});

describe('training', () => {
  it('finds the slope that nudging each weight shows', () => {
    const [inputs, tape, random] = [inputsAfter(60), new Tape(unpack(POLICY_WEIGHTS)), seededRandom(1)];
    const wishes = scoreMoves(tape, inputs).map(() => random() - 0.5);
    const total = () =>
      scoreMoves(tape, inputs).reduce((sum, cell, i) => sum + wishes[i] * tape.cells[cell], 0);
    tape.rewind(scoreMoves(tape, inputs), wishes);
    const telling = [...tape.gradient.keys()].filter((at) => Math.abs(tape.gradient[at]) > 0.05);
    const errors = Array.from({ length: 40 }, () => {
      const at = pick(telling, random);
      const before = total();
      tape.weights[at] += 0.002;
      const slope = (total() - before) / 0.002;
      tape.weights[at] -= 0.002;
      return Math.abs(slope / tape.gradient[at] - 1);
    });
    // A nudge may cross the bend of a rectifier.
    expect(errors.filter((error) => error < 0.05).length).toBeGreaterThanOrEqual(36);
  });

  it('makes a move that is rewarded its favourite', () => {
    const [inputs, tape] = [inputsAfter(20), new Tape(unpack(POLICY_WEIGHTS))];
    const scores = () => scoreMoves(tape, inputs).map((cell) => tape.cells[cell]);
    const worst = scores().indexOf(Math.min(...scores()));
    const adam = new Adam(tape, 0.003);
    for (let step = 0; step < 40; step++) {
      const best = scores().indexOf(Math.max(...scores()));
      tape.rewind(
        scoreMoves(tape, inputs),
        scores().map((_, i) => Number(i === worst) - Number(i === best)),
      );
      adam.step();
    }
    expect(scores()[worst]).toBe(Math.max(...scores()));
  });

  it('changes all four sets of weights by playing, and keeps them finite', () => {
    const committed = {
      policy: POLICY_WEIGHTS,
      critic: CRITIC_WEIGHTS,
      clues: CLUE_WEIGHTS,
      armies: ARMY_WEIGHTS,
    };
    const lessons = Object.fromEntries(Object.entries(committed).map(([name, text]) => [name, unpack(text)]));
    const random = seededRandom(1);
    const learner = new Learner(lessons, random);
    while (learner.plies < 3000)
      learner.practise({
        good: generateDraft('good', 'classic', random),
        evil: generateDraft('evil', 'classic', random),
      });
    for (const [name, text] of Object.entries(committed)) {
      const changes = unpack(text).map((weight, i) => Math.abs(lessons[name][i] - weight));
      expect(
        changes.some((change) => change > 0),
        name,
      ).toBe(true);
      expect(
        changes.every((change) => change < 0.2),
        name,
      ).toBe(true);
    }
  }, 60_000);
});

describe('the choice of an army', () => {
  const drawn = (level, mode, seed) => chooseDraft(level, 'evil', mode, seededRandom(seed));

  it('gives level 5 better armies in Classic, each one different', () => {
    const seeds = Array.from({ length: 12 }, (_, seed) => seed);
    const merit = (level) => seeds.reduce((sum, seed) => sum + meritOf(drawn(level, 'classic', seed)), 0);
    expect(merit(5)).toBeGreaterThan(merit(4) + 1);
    expect(new Set(seeds.map((seed) => String(drawn(5, 'classic', seed)))).size).toBe(seeds.length);
  });

  it('is made for the computer at the table, and not for the player', () => {
    const [captain, wizard] = [4, 5].map((level) => {
      const launch = parseLaunch(
        `?mode=classic&opponent=computer&level=${level}&side=good&setup=auto&seed=4`,
      );
      return newLocalGame('id', gameOptions(launch)).match.entrants;
    });
    expect(meritOf(wizard.evil.army)).toBeGreaterThan(meritOf(captain.evil.army));
    expect(wizard.good.army).toEqual(captain.good.army);
  });

  it('leaves the other levels and modes with the first that is drawn', () => {
    expect(drawn(4, 'classic', 1)).toEqual(generateDraft('evil', 'classic', seededRandom(1)));
    expect(drawn(5, 'ring', 1)).toEqual(generateDraft('evil', 'ring', seededRandom(1)));
  });
});
