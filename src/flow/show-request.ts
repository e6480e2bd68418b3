import { levelOf, type Launch } from './launch.ts';
import type { Mode } from '../engine/index.ts';
import type { GameOptions } from '../table/open.ts';

/** A run of the show (src/show). The same request always gives the same games. */
export interface ShowRequest {
  readonly kind: 'show' | 'tour';
  /** `null` goes through all three. */
  readonly mode: Mode | null;
  readonly seed: number;
  readonly level: GameOptions['level'];
  /** For the soak benchmark: no picking and no pauses. */
  readonly rush: boolean;
  /** The number of the first game to be shown. */
  readonly round: number;
  /** Asked for by the address: it comes back even from the menu. */
  readonly isStanding: boolean;
}

const SHOW_LEVEL = 2;

/** The show or the tour, as the address narrows it. */
export const showRequest = (launch: Launch, kind: ShowRequest['kind'], isStanding = false): ShowRequest => ({
  kind,
  mode: (isStanding && launch.show && launch.mode) || null,
  seed: launch.seed ?? Math.floor(Math.random() * 2 ** 48),
  level: levelOf(launch) ?? SHOW_LEVEL,
  rush: launch.show === 'rush',
  round: 0,
  isStanding,
});

/** What the address asks to have shown. A kiosk always has something to come back to; a tour is shown once. */
export function addressedShow(launch: Launch): ShowRequest | null {
  if (!launch.kiosk && (launch.problem || !launch.show)) return null;
  const kind = launch.show === 'tour' ? 'tour' : 'show';
  return showRequest(launch, kind, launch.kiosk === true || kind === 'show');
}
