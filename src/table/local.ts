import { acceptsDraw } from '../ai/chance.ts';
import type { Computer } from '../ai/computer.ts';
import { isLevel } from '../ai/levels.ts';
import { opposite, viewOf } from '../engine/index.ts';
import { historyOf, judge, type Command } from '../host/match.ts';
import { loadGame, newGameId, saveGame, watchGame } from '../storage/games.ts';
import type { KeyValueStorage } from '../storage/key-value.ts';
import { addResult } from '../storage/results.ts';
import { changeBetween } from './change.ts';
import {
  computerSide,
  localGameOf,
  newLocalGame,
  pickHand,
  playOn,
  savedOf,
  stateOf,
  takeBackPly,
  type LocalGame,
} from './local-game.ts';
import { resultOf } from './result.ts';
import type { Change, Table, TableCommand, TableListener, TableNotice } from './table.ts';

export interface LocalServices {
  readonly storage: KeyValueStorage;
  readonly computer: Pick<Computer, 'think' | 'suggest'>;
}

const RETRY_MS = 3000;

/** A game refereed in this page: it saves after every change, follows other tabs, and asks the computer. */
export function openLocalTable(start: LocalGame, { storage, computer }: LocalServices): Table {
  const listeners = new Set<TableListener>();
  let game = start;
  let state = stateOf(game);
  let thinking = new AbortController();
  let thinkingFor: unknown = null;
  let unwatch = watchGame(storage, game.id, followOtherTab);

  const tell = (notice: TableNotice): void => listeners.forEach((listener) => listener.notice(notice));

  function show(next: LocalGame, change: Change): void {
    game = next;
    state = stateOf(game);
    const result = resultOf(state);
    if (result) addResult(storage, game.id, result);
    listeners.forEach((listener) => listener.state(state, change));
    promptComputer();
  }

  function followOtherTab(): boolean {
    const stored = loadGame(storage, game.id);
    if (!stored.ok) return false;
    const theirs = localGameOf(stored.game);
    show(theirs, changeBetween(state, stateOf(theirs)));
    return true;
  }

  function commit(changed: LocalGame, change: Change): void {
    const next = { ...changed, revision: changed.revision + 1 };
    const outcome = saveGame(storage, savedOf(next, Date.now()));
    if (outcome === 'conflict' && followOtherTab()) return tell({ code: 'other-tab' });
    // What is stored under this id can no longer be followed, so the game goes on as a copy beside it.
    if (outcome === 'conflict') return switchTo({ ...changed, id: newGameId(), revision: 0 });
    show(next, change);
  }

  function switchTo(other: LocalGame): void {
    unwatch();
    unwatch = watchGame(storage, other.id, followOtherTab);
    commit(other, 'jump');
  }

  function submit(command: Command): void {
    const judged = judge(game.match, command);
    if (judged.ok) commit({ ...game, match: judged.match }, command.type === 'act' ? 'action' : 'jump');
    else tell({ code: 'match-problem', problem: judged.problem });
  }

  function promptComputer(): void {
    const { match, options } = game;
    if (match.game === thinkingFor) return;
    thinking.abort();
    thinkingFor = match.game;
    const side = computerSide(options);
    if (!side || match.game?.turn !== side) return;
    const { signal } = (thinking = new AbortController());
    const view = viewOf(match.game, side);
    const ask = (): void => {
      if (signal.aborted) return;
      computer
        .think({ view, history: historyOf(match), level: options.level, seed: options.seed }, signal)
        .then(
          (action) => signal.aborted || submit({ type: 'act', side, ply: view.ply, action }),
          () => {
            if (signal.aborted) return;
            tell({ code: 'computer-failed' });
            setTimeout(ask, RETRY_MS);
          },
        );
    };
    ask();
  }

  function offerDraw(): void {
    const [side, { game: position }] = [computerSide(game.options), game.match];
    // Two people at one screen have agreed before the command is sent.
    if (side && position && !acceptsDraw(viewOf(position, side), side)) tell({ code: 'draw-declined' });
    else submit({ type: 'end', result: { winner: null, reason: 'agreed' } });
  }

  function rematch(): void {
    const { side, scenario, seed, opponent, retriedFrom } = game.options;
    if (retriedFrom !== undefined && state.record) {
      const { start, actions } = state.record;
      const from = { start, actions: actions.slice(0, retriedFrom) };
      return switchTo(newLocalGame(newGameId(), { ...game.options, seed: seed + 1 }, from));
    }
    const options = { ...game.options, seed: seed + 1, side: side && !scenario ? opposite(side) : side };
    switchTo(newLocalGame(newGameId(), opponent === 'online' ? { ...options, opponent: 'local' } : options));
  }

  function nextLevel(): void {
    const level = game.options.level + 1;
    if (isLevel(level))
      switchTo(newLocalGame(newGameId(), { ...game.options, level, seed: game.options.seed + 1 }));
  }

  function send(command: TableCommand): void {
    if ('side' in command && !state.mine.includes(command.side)) return;
    switch (command.type) {
      case 'pick-hand':
        return state.stage === 'draw' ? commit(pickHand(game, command.hand), 'hand') : undefined;
      case 'draft': {
        const { side, draft, handicap } = command;
        const handicaps = { ...game.handicaps, [side]: handicap };
        return commit({ ...game, drafts: { ...game.drafts, [side]: draft }, handicaps }, 'detail');
      }
      case 'guess': {
        const own = { ...game.guesses[command.side] };
        if (command.guess === null) delete own[command.tile];
        else own[command.tile] = command.guess;
        return commit({ ...game, guesses: { ...game.guesses, [command.side]: own } }, 'detail');
      }
      case 'army':
        return submit(command);
      case 'act':
        if (state.offersToResign) game = playOn(game);
        return submit(command);
      case 'resign':
        return submit({ type: 'resign', side: command.side });
      case 'offer-draw':
        return offerDraw();
      case 'accept-resignation':
        return state.offersToResign ? submit({ type: 'resign', side: opposite(state.mine[0]) }) : undefined;
      case 'play-on':
        return show(playOn(game), 'detail');
      case 'take-back':
        return submit({ type: 'take-back', ply: takeBackPly(game) ?? -1 });
      case 'rematch':
        return rematch();
      case 'next-level':
        return nextLevel();
    }
  }

  if (game.revision === 0) commit(game, 'jump');
  else promptComputer();

  return {
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    send,
    hint(side, signal) {
      const view = state.views[side];
      if (!view) return Promise.reject(new Error('There is no view to suggest an action from.'));
      return computer.suggest({ view, history: state.history, seed: game.options.seed }, signal);
    },
    close() {
      thinking.abort();
      unwatch();
      listeners.clear();
    },
  };
}
