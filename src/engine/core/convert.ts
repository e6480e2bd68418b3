import { armyWithout, BEARERS, CHARACTERS, SIDES, type Character } from '../roster.ts';
import type { RingState } from '../rules.ts';
import { SQUARES, type Square } from '../square.ts';
import { isKnown, type Eyes, type HiddenTile, type Repetition, type View, type ViewTile } from '../view.ts';
import {
  cellCharacter,
  cellId,
  cellTeam,
  EVIL,
  holdsTile,
  kindFor,
  makeCell,
  MOVED,
  REVEALED,
  teamOf,
  type Team,
} from './cell.ts';
import { Core, NONE, RUN_LIMIT } from './core.ts';
import { moveAim, moveFrom, packMove, PLAIN } from './move.ts';

/** Call once the tiles stand. `at` is where the Ring is, as far as that is known. */
export function setRing(core: Core, ring: RingState | null, at = ring?.at ?? null): void {
  core.bearer = ring?.bearer ? kindFor(ring.bearer) : NONE;
  if (core.isHunt && at !== null) {
    if (core.bearer === NONE) core.fallen = at;
    else if (core.cells[at] & EVIL) core.carrier = cellId(core.cells[at]);
  }
  core.wears = ring?.wears ?? 0;
  core.mithril = ring?.mithril ?? false;
}

/** A position to search on: a view, plus a guess at each hidden tile. Without a guess it can list, not play. */
export function coreOfView(view: View, guess?: (tile: HiddenTile) => Character | undefined): Core {
  const core = new Core(view.mode, view.rules);
  for (const tile of view.tiles)
    core.put(tile.square, makeCell(tile, isKnown(tile) ? tile.character : guess?.(tile)));
  core.turn = teamOf(view.turn ?? 'evil');
  core.result = view.result;
  core.quiet = view.quiet;
  core.ply = view.ply;
  core.repeat = view.repeat ?? NONE;
  setRing(core, view.ring, view.hiddenCarrier);
  SIDES.forEach((side, team) => {
    const { run, chase } = view.repetition[side];
    run.forEach(([from, to], index) => (core.runs[team * RUN_LIMIT + index] = packMove(PLAIN, from, to)));
    core.runLength[team] = run.length;
    for (const fingerprint of chase.toReversed())
      core.chase[team] = { fingerprint, earlier: core.chase[team] };
  });
  return core;
}

function repetitionOf(core: Core, team: Team): Repetition {
  const moves = core.runs.subarray(team * RUN_LIMIT, team * RUN_LIMIT + core.runLength[team]);
  const chase: number[] = [];
  for (let link = core.chase[team]; link; link = link.earlier) chase.push(link.fingerprint);
  return { run: Array.from(moves, (move) => [moveFrom(move), moveAim(move)] as const), chase };
}

function ringOf(core: Core, revealedBearer: Square | null): RingState | null {
  if (core.mode !== 'ring') return null;
  const bearer = BEARERS.find((character) => character === CHARACTERS[core.bearer]) ?? null;
  const ring = { bearer, wears: core.wears, mithril: core.mithril };
  return core.isHunt ? { ...ring, at: core.fallen === NONE ? revealedBearer : core.fallen } : ring;
}

/** Built up from public facts. A character is added only to a tile that these eyes may read. */
export function viewOfCore(core: Core, eyes: Eyes): View {
  const tiles: ViewTile[] = [];
  const standing: Character[][] = [[], []];
  let revealedBearer: Square | null = null;
  let hiddenCarrier: Square | null = null;
  for (const square of SQUARES) {
    const cell = core.cells[square];
    if (!holdsTile(cell)) continue;
    const side = SIDES[cellTeam(cell)];
    const revealed = (cell & REVEALED) !== 0;
    const moved = (cell & MOVED) !== 0;
    const id = cellId(cell);
    const character = cellCharacter(cell);
    const readable = revealed || eyes === 'all' || eyes === side;
    tiles.push(
      readable ? { id, side, square, moved, revealed, character } : { id, side, square, moved, revealed },
    );
    standing[cellTeam(cell)].push(character);
    if (!core.bears(cell)) continue;
    if (revealed) revealedBearer = square;
    else if (readable && side === 'evil') hiddenCarrier = square;
  }
  return {
    eyes,
    mode: core.mode,
    rules: core.rules,
    tiles,
    removed: SIDES.flatMap((side, team) =>
      armyWithout(side, standing[team], core.rules.roster).map((character) => ({ side, character })),
    ),
    turn: core.result ? null : SIDES[core.turn],
    result: core.result,
    ring: ringOf(core, revealedBearer),
    ...(hiddenCarrier !== null && { hiddenCarrier }),
    quiet: core.quiet,
    repeat: core.repeat === NONE ? null : core.repeat,
    repetition: { good: repetitionOf(core, 0), evil: repetitionOf(core, 1) },
    ply: core.ply,
  };
}
