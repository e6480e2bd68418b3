import { createComputer } from '../ai/computer.ts';
import type { GameRecord } from '../host/record.ts';
import { loadGame, newGameId, type FileProblem } from '../storage/games.ts';
import type { GameOptions } from '../storage/saved-game.ts';
import type { ChapterName } from './lesson-progress.ts';
import { localGameOf, newLocalGame } from './local-game.ts';
import { openLocalTable, type LocalServices } from './local.ts';
import type { OnlineProblemCode, RemoteRequest } from './online-state.ts';
import type { Table } from './table.ts';

export type { GameOptions, LocalServices };

const LONGEST_THOUGHT_MS = 3000;

/** A slow device cuts the computer's search short, unless its games must be repeatable. */
export function localServices(storage: LocalServices['storage'], isRepeatable = false): LocalServices {
  const computer = createComputer();
  const cutOff = isRepeatable ? undefined : LONGEST_THOUGHT_MS;
  return {
    storage,
    computer: { ...computer, think: (request, signal) => computer.think({ ...request, cutOff }, signal) },
  };
}

export type TableRequest =
  /** With `from`, play goes on from that start and those actions. */
  | {
      readonly type: 'new';
      readonly options: GameOptions;
      readonly from?: Pick<GameRecord, 'start' | 'actions'>;
    }
  | { readonly type: 'resume'; readonly id: string }
  | { readonly type: 'remote'; readonly request: RemoteRequest }
  | { readonly type: 'lesson'; readonly chapter: ChapterName }
  /** A table made elsewhere. */
  | { readonly type: 'given'; readonly table: Table };

/** Why a table did not open. */
export type OpenProblem =
  | { readonly code: 'bad-save'; readonly problem: FileProblem }
  | { readonly code: 'online-problem'; readonly reason: OnlineProblemCode };

export type Opened =
  { readonly ok: true; readonly table: Table } | { readonly ok: false; readonly problem: OpenProblem };

export async function openTable(request: TableRequest, services: LocalServices): Promise<Opened> {
  switch (request.type) {
    case 'new':
      return {
        ok: true,
        table: openLocalTable(newLocalGame(newGameId(), request.options, request.from), services),
      };
    case 'resume': {
      const loaded = loadGame(services.storage, request.id);
      if (!loaded.ok) return { ok: false, problem: { code: 'bad-save', problem: loaded.problem } };
      return { ok: true, table: openLocalTable(localGameOf(loaded.game), services) };
    }
    case 'remote': {
      const { openRemoteTable } = await import('./remote.ts');
      const table = await openRemoteTable(request.request, {
        page: document.baseURI,
        storage: services.storage,
      });
      const reason = table.state().online?.failure;
      return reason ? { ok: false, problem: { code: 'online-problem', reason } } : { ok: true, table };
    }
    case 'lesson':
      return { ok: true, table: (await import('./lesson.ts')).openLessonTable(request.chapter) };
    case 'given':
      return { ok: true, table: request.table };
  }
}
