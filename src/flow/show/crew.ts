import { develop, type GameRecord } from '../../table/show/film.ts';
import { orderFor } from '../../table/show/order.ts';
import { createScout, type Scout } from '../../table/show/scout.ts';
import { TOUR } from '../../table/show/tour.ts';
import { gameScript } from './game-script.ts';
import type { Script, ShowRequest } from './script.ts';
import { tourScript } from './tour-script.ts';

/** Keeps the statechart supplied with scripts, one ahead of the screen. */
export interface Crew {
  /** The screen has begun this round's game. */
  begun(round: number): void;
  close(): void;
}

export interface CrewServices {
  animates(): boolean;
  deliver(script: Script): void;
  /** Not even a stored game could be staged. */
  fail?(error: unknown): void;
  readonly scout?: Scout;
}

export function hireCrew(
  request: ShowRequest,
  { animates, deliver, fail, scout = createScout() }: CrewServices,
): Crew {
  if (request.kind === 'tour') {
    deliver(tourScript(TOUR));
    return { begun: () => undefined, close: () => undefined };
  }
  let onScreen = request.round - 1;
  let round = request.round;
  let isBusy = false;

  function stage(record: GameRecord): void {
    const manner = request.rush ? 'rush' : animates() ? 'moving' : 'still';
    deliver(gameScript(develop(record), { round, manner, isFirst: round === request.round }));
  }

  async function supply(): Promise<void> {
    if (isBusy || round > onScreen + 1) return;
    isBusy = true;
    try {
      stage(await scout.find(orderFor(request, round, round === request.round), stage));
    } catch {
      // With no worker to be had, a game from the tour's records fills in. It cannot continue a begun opening.
      if (round === onScreen) round++;
      stage(TOUR.records[round % TOUR.records.length]);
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
    close: scout.close,
  };
}
