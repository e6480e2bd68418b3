import { expect, it } from 'vitest';
import { Assessment } from '../../src/ai/assessment.ts';
import { Fights } from '../../src/ai/fights.ts';
import { Focus } from '../../src/ai/focus.ts';
import { Matchups } from '../../src/ai/matchups.ts';
import { Memory } from '../../src/ai/memory.ts';
import { isFight, onlyReveals, staysPut, winsAtOnce } from '../../src/ai/powers.ts';
import { SearchNode } from '../../src/ai/search-node.ts';
import { Shortlist } from '../../src/ai/shortlist.ts';
import { WEIGHTS } from '../../src/ai/weights.ts';
import { listCandidates, MAX_MOVES } from '../../src/engine/core/index.ts';
import { DEFAULT_RULES } from '../../src/engine/index.ts';
import { chooser, fullStart, playOut, quick } from './support.ts';

const out = new Int32Array(MAX_MOVES);

it.each(['classic', 'powers', 'ring'])('leaves out no fight and no urgent move, in a game of %s', (mode) => {
  let [listed, all] = [0, 0];
  function check(view, history) {
    const assessment = new Assessment(view, new Memory(view, history), WEIGHTS);
    const node = new SearchNode(assessment.core);
    const focus = new Focus(assessment, new Matchups(assessment, new Fights(assessment), node));
    const shortlist = new Shortlist(assessment);
    const moves = [...out.subarray(0, listCandidates(node.core, out))];
    for (const depth of [1, 2, 6]) {
      focus.survey(node, depth, 0);
      shortlist.start(node);
      focus.nominate(node, depth, 0, shortlist);
      const short = new Set(out.subarray(0, shortlist.list(node, out)));
      const matters = (move) =>
        staysPut(move)
          ? winsAtOnce(move)
          : isFight(node.core, move) || focus.urgency(node, move, depth, 0) > 0;
      expect(moves.filter((move) => !short.has(move) && !onlyReveals(move) && matters(move))).toEqual([]);
      listed += short.size;
      all += moves.length;
    }
  }
  const [good, evil] = [1, 2].map((seed) => {
    const choose = chooser(quick(1), seed);
    return (view, history) => {
      if (view.ply % 7 === 0) check(view, history);
      return choose(view, history);
    };
  });
  playOut({ ...fullStart(mode, 1), rules: { ...DEFAULT_RULES, stakes: 'hunt' } }, { good, evil }, 200);
  expect(listed).toBeLessThan(all);
});
