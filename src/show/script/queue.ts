import type { ShowRequest } from '../../flow/show-request.ts';
import type { GameRecord } from '../../host/record.ts';
import { openRecording } from '../../playback/recording.ts';
import { orderFor } from '../games/order.ts';
import { createGameFinder, type GameFinder } from '../games/finder.ts';
import { TOUR } from '../games/tour.ts';
import { gameScript } from './game-script.ts';
import type { Script } from '../script.ts';
import { tourScript } from './tour-script.ts';

/** Keeps the show supplied with scripts, one ahead of the screen. */
export interface ScriptQueue {
  /** The screen has begun this round's game. */
  begun(round: number): void;
  close(): void;
}

export interface QueueServices {
  animates(): boolean;
  deliver(script: Script): void;
  /** Not even a stored game could be scripted. */
  fail?(error: unknown): void;
  readonly finder?: GameFinder;
}

export function startQueue(
  request: ShowRequest,
  { animates, deliver, fail, finder = createGameFinder() }: QueueServices,
): ScriptQueue {
  if (request.kind === 'tour') {
    deliver(tourScript(TOUR));
    return { begun: () => undefined, close: () => undefined };
  }
  let onScreen = request.round - 1;
  let round = request.round;
  let isBusy = false;

  function enqueue(record: GameRecord): void {
    const manner = request.rush ? 'rush' : animates() ? 'moving' : 'still';
    deliver(gameScript(openRecording(record), { round, manner, isFirst: round === request.round }));
  }

  async function supply(): Promise<void> {
    if (isBusy || round > onScreen + 1) return;
    isBusy = true;
    try {
      enqueue(await finder.find(orderFor(request, round, round === request.round), enqueue));
    } catch {
      // With no worker to be had, a game from the tour's records fills in. It cannot continue a begun opening.
      if (round === onScreen) round++;
      enqueue(TOUR.records[round % TOUR.records.length]);
    }
    round++;
    isBusy = false;
    supply().catch(fail);
  }

  supply().catch(fail);
  return {
    begun(begun) {
      onScreen = begun;
      supply().catch(fail);
    },
    close: finder.close,
  };
}
