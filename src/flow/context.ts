import type {
  Action,
  Character,
  Draft,
  Eyes,
  Mode,
  Power,
  Problem,
  Refusal,
  Roster,
  Side,
  Square,
  View,
} from '../engine/index.ts';
import type { OpenProblem, Opened, TableRequest } from '../table/open.ts';
import type { Change, Hand, Table, TableCommand, TableNotice, TableState } from '../table/table.ts';
import type { Frame } from './frame.ts';
import type { BadParameter } from './launch.ts';
import type { PlaybackEvent, PlaybackFrame, ReplayRequest } from './playback.ts';

export type Hint = Awaited<ReturnType<NonNullable<Table['hint']>>>;

export type Notice =
  | TableNotice
  | OpenProblem
  | { readonly code: 'refusal'; readonly refusal: Refusal }
  /** A refusal on a shared screen, where its reason would betray the tile. */
  | { readonly code: 'refused-in-public' | 'own-rows' | 'no-hint' }
  | { readonly code: 'problem'; readonly problem: Problem }
  | BadParameter
  /** A part of the page that is loaded on demand. */
  | { readonly code: 'not-fetched' }
  | { readonly code: 'error'; readonly message: string }
  /** Already in the player's language. */
  | { readonly code: 'text'; readonly text: string };

/** A tile in the hand during setup: from the board or from the tray. */
export type Held = { readonly square: Square } | { readonly character: Character };

export interface Arranging {
  readonly roster?: Roster;
  readonly side: Side;
  readonly draft: Draft;
  readonly earlier: readonly Draft[];
  readonly held: Held | null;
  readonly handicap: number;
}

export interface Choice {
  readonly selected: Square | null;
  readonly power: Power | null;
  /** The Axe's targets so far. */
  readonly picked: readonly Square[];
  /** An action that waits for its confirmation. */
  readonly pending: Action | null;
}

export const NO_CHOICE: Choice = { selected: null, power: null, picked: [], pending: null };

export interface News {
  readonly state: TableState;
  readonly change: Change;
}

export interface FlowServices {
  open(request: TableRequest): Promise<Opened>;
  confirmsMoves(): boolean;
  /** Whether things move, and so take time to watch. */
  animates(): boolean;
  /** A number in [0, 1), for shuffling armies. */
  random(): number;
}

export interface FlowContext {
  readonly services: FlowServices;
  readonly table: Table | null;
  /** The table's state that the screen has caught up to, and those still to be shown. */
  readonly shown: TableState | null;
  readonly queue: readonly News[];
  /** Who is looking, which is not always who is to act. */
  readonly viewer: Eyes;
  /** Whose edge the camera sits at. */
  readonly seat: Side;
  readonly mode: Mode;
  readonly frame: Frame;
  /** The serials of the last frames whose tiles the scene has turned, and that it has finished. */
  readonly revealed: number;
  readonly settled: number;
  /** The view on screen, or `null` when the table holds no game. */
  readonly view: View | null;
  readonly arranging: Arranging | null;
  readonly choice: Choice;
  /** A tile that was tapped to be looked at, not played. */
  readonly examined: Square | null;
  readonly hint: Hint | null;
  readonly notice: Notice | null;
  /** What the show or the replay has on the table. */
  readonly playback: PlaybackFrame | null;
  readonly replay: ReplayRequest | null;
  /** During the replay of an online game that has just ended: the way back to its room. */
  readonly room: TableRequest | null;
}

export type FlowEvent =
  // From menus.
  | { readonly type: 'open'; readonly request: TableRequest }
  | { readonly type: 'menu' | 'map' }
  | { readonly type: 'notify'; readonly notice: Notice | null }
  | { readonly type: 'command'; readonly command: TableCommand }
  // From the table.
  | ({ readonly type: 'table.state' } & News)
  | { readonly type: 'table.notice'; readonly notice: TableNotice }
  // From the scene and the keyboard.
  | { readonly type: 'tap'; readonly square: Square | null }
  | { readonly type: 'grab'; readonly square: Square }
  | { readonly type: 'drop'; readonly from: Square; readonly to: Square | null }
  | { readonly type: 'revealed' | 'settled'; readonly serial: number }
  | { readonly type: 'hand'; readonly hand: Hand }
  // From panels.
  | { readonly type: 'confirm' | 'cancel' | 'take-over' | 'conceal' | 'hint' | 'stop' }
  | { readonly type: 'aim'; readonly power: Power }
  | { readonly type: 'peek'; readonly side: Side | null }
  | { readonly type: 'setup.shuffle' | 'setup.clear' | 'setup.fill' | 'setup.undo' | 'setup.remove' }
  | { readonly type: 'setup.hold'; readonly character: Character }
  | { readonly type: 'setup.load'; readonly draft: Draft }
  | { readonly type: 'setup.handicap'; readonly count: number }
  // To and from a replay or the show.
  | PlaybackEvent
  // What a tap turns out to mean.
  | { readonly type: 'select' | 'pick' | 'examine'; readonly square: Square }
  | { readonly type: 'choose'; readonly action: Action }
  | { readonly type: 'refuse'; readonly notice: Notice };
