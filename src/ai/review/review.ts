import { aimsOf, tileAt, type Action, type Side, type Step, type View } from '../../engine/index.ts';
import { chanceOf } from '../chance.ts';
import type { Finding, Judgement, JudgeRequest } from './judgement.ts';

/** A game as one player saw it. */
export interface SeenGame {
  readonly side: Side;
  readonly steps: readonly Step[];
  /** That player's view after so many actions. */
  viewAt(ply: number): View;
}

export interface Reviewer {
  judge(request: JudgeRequest): Promise<Judgement> | Judgement;
  /** From 0 to 1. */
  progress?(share: number): void;
}

type Turn = Omit<Finding, 'kind'> & {
  /** The chance that the outcome left, less what could be expected. */
  readonly luck: number;
};

const SEED = 1;
/** A choice that costs less than this is sound. */
const MISTAKE = 0.005;
/** The least that a lost gamble must have cost to be worth a word. */
const BAD_LUCK = 0.02;
/** The same oversight on several turns within this many actions is one mistake. */
const SAME_MISTAKE = 8;
const SHOWN = { mistake: 3, best: 1, unlucky: 1 };
/** How many of each kind get a thorough look before the choice is made. */
const SHORTLISTED = { mistake: 8, best: 3, unlucky: 3 };
/** About how many quick looks take as long as a thorough one. */
const THOROUGH = 6;

/** A chance stays the same one when the tile that could take it has moved. */
const aimOf = (action: Action): string => [action.type, ...aimsOf(action)].join();

function mistakesAmong(turns: readonly Turn[]): Turn[] {
  const repeats = (a: Turn, b: Turn): boolean =>
    Math.abs(a.ply - b.ply) <= SAME_MISTAKE &&
    !a.fell &&
    Boolean(a.better && b.better && aimOf(a.better.action) === aimOf(b.better.action));
  return turns
    .filter(({ cost }) => cost >= MISTAKE)
    .sort((a, b) => b.cost - a.cost)
    .filter((turn, index, all) => !all.slice(0, index).some((worse) => repeats(turn, worse)));
}

/** The outcome has no say in what is a mistake. It only picks, of the sound gambles, those that lost. */
function pickOut(turns: readonly Turn[], most: Record<Finding['kind'], number>): Finding[] {
  const sound = turns.filter(({ cost }) => cost < MISTAKE);
  const unlucky = sound
    .filter(({ gain }) => gain > -MISTAKE)
    .filter(({ gamble, fell, luck }) => gamble && gamble.risk <= 0.5 && fell && luck <= -BAD_LUCK)
    .sort((a, b) => a.luck - b.luck)
    .slice(0, most.unlucky);
  const best = sound
    .filter((turn) => turn.gain > 0 && !unlucky.includes(turn))
    .sort((a, b) => b.gain - a.gain);
  const named = (kind: Finding['kind'], some: readonly Turn[]): Finding[] =>
    some.slice(0, most[kind]).map((turn) => ({ ...turn, kind }));
  return [...named('mistake', mistakesAmong(turns)), ...named('unlucky', unlucky), ...named('best', best)];
}

/** The costliest choices from the worst down, then the worst luck, then the best choice, as far as there are any. */
export async function reviewGame({ side, steps, viewAt }: SeenGame, reviewer: Reviewer): Promise<Finding[]> {
  const plies = [...steps.keys()].filter((ply) => steps[ply].side === side);
  const shortlist = Math.min(plies.length, SHORTLISTED.mistake + SHORTLISTED.best + SHORTLISTED.unlucky);
  let done = 0;

  async function lookAt(some: readonly number[], effort: JudgeRequest['effort']): Promise<Turn[]> {
    const turns: Turn[] = [];
    for (const ply of some) {
      const [view, { action, events }] = [viewAt(ply), steps[ply]];
      const judged = await reviewer.judge({ view, history: steps.slice(0, ply), seed: SEED, action, effort });
      const actor = 'from' in action ? tileAt(view, action.from) : undefined;
      const fell = events.some((event) => event.type === 'remove' && event.tile.id === actor?.id);
      turns.push({ ...judged, ply, action, fell, luck: chanceOf(viewAt(ply + 1), side) - judged.expected });
      done += effort === 'quick' ? 1 : THOROUGH;
      reviewer.progress?.(done / (plies.length + THOROUGH * shortlist));
    }
    return turns;
  }

  const likely = pickOut(await lookAt(plies, 'quick'), SHORTLISTED).map(({ ply }) => ply);
  return pickOut(await lookAt(likely, 'thorough'), SHOWN);
}
