import {
  failed,
  isObject,
  oneOf,
  parseFields,
  wholeNumber,
  type Allowed,
  type Parsed,
  type Problem,
} from './problem.ts';
import {
  BEARERS,
  charactersOf,
  countOf,
  isCharacter,
  isMobile,
  ROSTER,
  serves,
  SIDES,
  type Character,
  type Roster,
  type Side,
} from './roster.ts';
import {
  BOW_RULES,
  DEFAULT_RULES,
  MAX_QUIET,
  MODES,
  RING_WEARS,
  SHUTTLE_COUNTS,
  STAKES,
  type Mode,
  type RingJson,
  type RingState,
  type Rules,
  type Switches,
} from './rules.ts';
import { isForbidden, makeSquare, parseSquare, type Square } from './square.ts';
import type { KnownTile, ViewTile } from './view.ts';

export type PlacedTile = Omit<KnownTile, 'id'>;

/** Where a game starts. */
export interface Position {
  readonly mode: Mode;
  readonly rules: Rules;
  readonly turn: Side;
  readonly tiles: readonly PlacedTile[];
  readonly ring: RingState | null;
}

/** A position as a `referee` request writes it. */
export interface PositionJson {
  readonly mode: Mode;
  readonly good: Readonly<Record<string, string>>;
  readonly evil: Readonly<Record<string, string>>;
  readonly turn?: Side;
  readonly rules?: Partial<Rules>;
  readonly ring?: Partial<RingJson> | null;
}

export const makeTile = (tile: ViewTile | PlacedTile): string =>
  ('character' in tile ? tile.character : '?') + (tile.revealed ? '*' : tile.moved ? '~' : '');

/** One side's tiles as square → tile. */
export const makeTiles = (tiles: readonly (ViewTile | PlacedTile)[], side: Side): Record<string, string> =>
  Object.fromEntries(
    tiles.filter((tile) => tile.side === side).map((tile) => [makeSquare(tile.square), makeTile(tile)]),
  );

export const makeRing = ({ at, ...ring }: RingState): RingJson =>
  at === undefined ? ring : { ...ring, at: at === null ? null : makeSquare(at) };

export const makePosition = ({ mode, rules, turn, tiles, ring }: Position): PositionJson => ({
  mode,
  rules,
  turn,
  good: makeTiles(tiles, 'good'),
  evil: makeTiles(tiles, 'evil'),
  ring: ring && makeRing(ring),
});

const BOOLEAN = oneOf([true, false]);

function parseCounts(json: unknown, side: Side): Parsed<Roster[Side]> {
  const key = `rules.roster.${side}`;
  if (!isObject(json)) return failed({ code: 'not-object', key });
  const characters = charactersOf(side);
  // A misspelt name must not quietly leave a tile out of the army.
  const found = Object.keys(json).find((name) => !characters.some((character) => character === name));
  if (found !== undefined) return failed({ code: 'bad-value', key, found, allowed: oneOf(characters).text });
  const named = characters.filter((character) => json[character] !== undefined && json[character] !== 0);
  if (!named.some(isMobile)) return failed({ code: 'no-fighter', side });
  const allowed = named.map((character) => [character, wholeNumber(0, ROSTER[character].count)]);
  return parseFields<Roster[Side]>(json, key, Object.fromEntries(allowed), {});
}

export function parseRoster(json: unknown): Parsed<Roster> {
  if (!isObject(json)) return failed({ code: 'not-object', key: 'rules.roster' });
  const good = parseCounts(json.good, 'good');
  if (!good.ok) return good;
  const evil = parseCounts(json.evil, 'evil');
  return evil.ok ? { ok: true, value: { good: good.value, evil: evil.value } } : evil;
}

const parseSwitches = (json: unknown): Parsed<Switches> =>
  parseFields<Switches>(
    json ?? {},
    'rules',
    {
      shuttle: oneOf(SHUTTLE_COUNTS),
      chase: BOOLEAN,
      quiet: wholeNumber(0, MAX_QUIET),
      bow: oneOf(BOW_RULES),
      stakes: oneOf(STAKES),
    },
    DEFAULT_RULES,
  );

export function parseRules(json: unknown): Parsed<Rules> {
  const switches = parseSwitches(json);
  if (!switches.ok || !isObject(json) || (json.roster ?? null) === null) return switches;
  const roster = parseRoster(json.roster);
  return roster.ok ? { ok: true, value: { ...switches.value, roster: roster.value } } : roster;
}

export const freshRing = (tiles: readonly PlacedTile[]): RingState => ({
  bearer: tiles.some((tile) => tile.character === 'frodo') ? 'frodo' : null,
  wears: RING_WEARS,
  mithril: true,
});

const RING_SQUARE: Allowed = {
  test: (value) => {
    const square = typeof value === 'string' ? parseSquare(value) : null;
    return value === null || (square !== null && !isForbidden(square));
  },
  text: 'a square outside the Forbidden Zone, or null',
};

function parseRing(json: unknown, tiles: readonly PlacedTile[], rules: Rules): Parsed<RingState> {
  const hunt = rules.stakes === 'hunt';
  const ring = parseFields<Omit<RingState, 'at'>>(
    json,
    'ring',
    {
      bearer: oneOf([...(hunt ? BEARERS : ['frodo', 'sam']), null]),
      wears: wholeNumber(0, RING_WEARS),
      mithril: BOOLEAN,
    },
    freshRing(tiles),
  );
  if (!ring.ok || !hunt) return ring;
  const place = parseFields<{ at: string | null }>(json, 'ring', { at: RING_SQUARE }, { at: null });
  if (!place.ok) return place;
  const at = place.value.at === null ? null : parseSquare(place.value.at);
  const { bearer } = ring.value;
  const squares = tiles.filter((tile) => tile.character === bearer).map((tile) => tile.square);
  if (bearer && at !== null && !squares.includes(at))
    return failed({ code: 'not-bearer', square: at, character: bearer });
  if (at === null && squares.length > 1) return failed({ code: 'which-bearer' });
  return { ok: true, value: { ...ring.value, at: at ?? squares.at(0) ?? null } };
}

/** The first character that a side has more of than its army does. */
export function surplusOf(side: Side, characters: readonly Character[], roster?: Roster): Problem | null {
  for (const character of new Set(characters)) {
    const count = characters.filter((other) => other === character).length;
    const allowed = roster ? countOf(side, character, roster) : ROSTER[character].count;
    if (count > allowed) return { code: 'too-many', side, character, count, ...(roster && { allowed }) };
  }
  return null;
}

function parseTile(found: unknown, side: Side, square: Square): Parsed<PlacedTile> {
  const [, character = '', mark] =
    (typeof found === 'string' && /^(.*?)([*~]?)$/.exec(found.trim().toLowerCase())) || [];
  if (!isCharacter(character)) return failed({ code: 'bad-tile', square, found });
  if (!serves(character, side)) return failed({ code: 'wrong-side', square, side, character });
  return { ok: true, value: { side, square, character, revealed: mark === '*', moved: mark === '~' } };
}

function parseTiles(json: Record<string, unknown>, roster?: Roster): Parsed<PlacedTile[]> {
  const tiles = new Map<Square, PlacedTile>();
  for (const side of SIDES) {
    const army = json[side];
    if (!isObject(army)) return failed({ code: 'not-object', key: side });
    const characters: Character[] = [];
    for (const [name, text] of Object.entries(army)) {
      const square = parseSquare(name);
      if (square === null) return failed({ code: 'bad-square', side, found: name });
      if (isForbidden(square)) return failed({ code: 'forbidden-square', square });
      if (tiles.has(square)) return failed({ code: 'square-twice', square });
      const tile = parseTile(text, side, square);
      if (!tile.ok) return tile;
      tiles.set(square, tile.value);
      characters.push(tile.value.character);
    }
    const surplus = surplusOf(side, characters, roster);
    if (surplus) return failed(surplus);
  }
  return { ok: true, value: [...tiles.values()] };
}

/** Reads a position in the shape of a `referee` request. Unknown keys are ignored. */
export function parsePosition(json: unknown): Parsed<Position> {
  if (!isObject(json)) return failed({ code: 'not-object', key: null });
  const head = parseFields<Pick<Position, 'mode' | 'turn'>>(
    json,
    null,
    { mode: oneOf(MODES), turn: oneOf(SIDES) },
    { turn: 'evil' },
  );
  if (!head.ok) return head;
  const rules = parseRules(json.rules);
  if (!rules.ok) return rules;
  const tiles = parseTiles(json, rules.value.roster);
  if (!tiles.ok) return tiles;
  const ring = head.value.mode === 'ring' ? parseRing(json.ring ?? {}, tiles.value, rules.value) : null;
  if (ring && !ring.ok) return ring;
  return {
    ok: true,
    value: { ...head.value, rules: rules.value, tiles: tiles.value, ring: ring?.value ?? null },
  };
}
