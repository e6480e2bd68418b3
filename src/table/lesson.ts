import { HUNT_RULES, makeAction, parseAction, rulesIn, type Action } from '../engine/index.ts';
import { judge } from '../host/match.ts';
import type { ChapterName } from './lesson-progress.ts';
import { CHAPTERS } from './lesson-script.ts';
import { newLocalGame, stateOf, type LocalGame } from './local-game.ts';
import type { Change, Table, TableCommand, TableListener, TableState } from './table.ts';

function startChapter(chapter: ChapterName, attempt: number): LocalGame {
  const { position } = CHAPTERS[chapter];
  return newLocalGame(
    `lesson-${chapter}-${attempt}`,
    {
      mode: position.mode,
      rules: rulesIn(position.mode, HUNT_RULES),
      opponent: 'computer',
      level: 1,
      side: position.turn,
      names: ['', ''],
      seed: 0,
      scenario: null,
      autoSetup: false,
      faceToFace: false,
      handicap: 0,
    },
    { start: { position } },
  );
}

function lessonState(chapter: ChapterName, game: LocalGame): TableState {
  const state = stateOf(game);
  const played = state.history.filter((step) => state.mine.includes(step.side)).length;
  const next = parseAction(CHAPTERS[chapter].actions[state.history.length] ?? '');
  // Tiles that the position leaves out count as removed, but a learner's trays should show only what fell.
  const removed = state.history.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'remove' ? event.tile : [])),
  );
  const views = Object.fromEntries(
    Object.entries(state.views).map(([eyes, view]) => [eyes, { ...view, removed }]),
  );
  return {
    ...state,
    views,
    kind: 'lesson',
    level: null,
    mayTakeBack: false,
    lesson: { chapter, played, next },
  };
}

/** The tutorial: the real referee, a scripted opponent, and nothing saved. An action off the script costs nothing. */
export function openLessonTable(first: ChapterName): Table {
  const listeners = new Set<TableListener>();
  let chapter = first;
  let attempts = 0;
  let game = startChapter(chapter, attempts);
  let state = lessonState(chapter, game);

  function show(next: LocalGame, change: Change): void {
    game = next;
    state = lessonState(chapter, game);
    listeners.forEach((listener) => listener.state(state, change));
  }

  /** Plays an action of the script, and then the opponent's answer to it. */
  function play(action: Action): void {
    const { turn, ply = 0 } = game.match.game ?? {};
    const judged = turn && judge(game.match, { type: 'act', side: turn, ply, action });
    if (!judged?.ok) throw new Error(`The chapter "${chapter}" cannot play ${makeAction(action)}.`);
    show({ ...game, match: judged.match }, 'action');
    const answer = state.lesson?.next;
    if (answer && judged.match.game?.turn !== game.options.side) play(answer);
  }

  function send(command: TableCommand): void {
    if (command.type === 'chapter') {
      chapter = command.chapter;
      return show(startChapter(chapter, ++attempts), 'jump');
    }
    const wanted = state.lesson?.next;
    if (command.type === 'act' && wanted && makeAction(command.action) === makeAction(wanted)) play(wanted);
    else listeners.forEach((listener) => listener.notice({ code: 'off-lesson' }));
  }

  return {
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    send,
    close: () => listeners.clear(),
  };
}
