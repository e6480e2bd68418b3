export const SIDES = ['good', 'evil'] as const;
export type Side = (typeof SIDES)[number];
export const opposite = (side: Side): Side => (side === 'good' ? 'evil' : 'good');

export const TILE_POWERS = ['fly', 'detect', 'bow', 'axe', 'rampage', 'steed', 'repeat'] as const;
export type TilePower = (typeof TILE_POWERS)[number];
export const BEARER_POWERS = ['ring', 'climb'] as const;
/** The printed powers, then the Ringbearer's. */
export const POWERS = [...TILE_POWERS, ...BEARER_POWERS] as const;
export type Power = (typeof POWERS)[number];

export const isTilePower = (power: Power): power is TilePower => TILE_POWERS.some((other) => other === power);

export const FLAG_RANK = 0;
export const SPY_RANK = 1;
export const RIDER_RANK = 2;
export const SAPPER_RANK = 3;
export const TOP_RANK = 10;
export const STRONGHOLD_RANK = 11;

interface Entry {
  /** `null` when both armies have it. */
  readonly side: Side | null;
  readonly rank: number;
  readonly count: number;
  readonly powers: readonly Power[];
}

const entry = (side: Side | null, rank: number, count = 1, ...powers: Power[]): Entry => ({
  side,
  rank,
  count,
  powers,
});

export const ROSTER = {
  gandalf: entry('good', 10, 1, 'fly'),
  aragorn: entry('good', 9, 1, 'detect'),
  legolas: entry('good', 8, 1, 'detect', 'bow'),
  gimli: entry('good', 8, 1, 'axe'),
  faramir: entry('good', 7, 1, 'bow'),
  theoden: entry('good', 7, 1, 'steed'),
  eomer: entry('good', 7),
  boromir: entry('good', 6),
  arwen: entry('good', 6),
  haldir: entry('good', 6),
  treebeard: entry('good', 6),
  elf: entry('good', 5, 4, 'bow'),
  frodo: entry('good', 4),
  sam: entry('good', 4),
  merry: entry('good', 4),
  pippin: entry('good', 4),
  soldier: entry('good', 3, 5),
  rider: entry('good', 2, 8),
  eowyn: entry('good', SPY_RANK),
  'witch-king': entry('evil', 10, 1, 'fly'),
  saruman: entry('evil', 9, 1, 'detect'),
  ringwraith: entry('evil', 8, 2),
  gothmog: entry('evil', 7),
  lurtz: entry('evil', 7),
  sharku: entry('evil', 7),
  'uruk-hai': entry('evil', 6, 4, 'repeat'),
  berserker: entry('evil', 5, 4, 'rampage'),
  haradrim: entry('evil', 4, 4, 'bow'),
  orc: entry('evil', 3, 5),
  warg: entry('evil', 2, 8),
  grima: entry('evil', SPY_RANK),
  stronghold: entry(null, STRONGHOLD_RANK, 6),
  flag: entry(null, FLAG_RANK),
} as const;

export type Character = keyof typeof ROSTER;
export const CHARACTERS = Object.keys(ROSTER) as readonly Character[];

export const HOBBITS = ['frodo', 'sam', 'merry', 'pippin'] as const;
export const NAZGULS = ['witch-king', 'ringwraith'] as const;
/** Those who can have the Ring. Outside the Hunt, only the first two. */
export const BEARERS = [...HOBBITS, ...NAZGULS] as const;
export type Bearer = (typeof BEARERS)[number];
export const isHobbit = (character: Character): boolean => HOBBITS.some((other) => other === character);
export const isNazgul = (character: Character): boolean => NAZGULS.some((other) => other === character);

export const isCharacter = (text: string): text is Character => Object.hasOwn(ROSTER, text);
export const rankOf = (character: Character): number => ROSTER[character].rank;
export const isMobile = (character: Character): boolean => character !== 'flag' && character !== 'stronghold';
export const serves = (character: Character, side: Side): boolean =>
  ROSTER[character].side !== opposite(side);

/** Each character of a side once, in roster order. */
export const charactersOf = (side: Side): Character[] => CHARACTERS.filter((c) => serves(c, side));

/** How many of each character the two armies of one game have: at most what the box holds. */
export type Roster = Readonly<Record<Side, Readonly<Partial<Record<Character, number>>>>>;

/** How many of a character a side starts with. Without a roster, the armies are full. */
export const countOf = (side: Side, character: Character, roster?: Roster): number =>
  roster ? (roster[side][character] ?? 0) : serves(character, side) ? ROSTER[character].count : 0;

const listArmy = (side: Side, roster?: Roster): Character[] =>
  charactersOf(side).flatMap((character) =>
    Array<Character>(countOf(side, character, roster)).fill(character),
  );
const ARMIES = { good: listArmy('good'), evil: listArmy('evil') };

/** All forty tiles of a side, in roster order. */
export const fullArmy = (side: Side): Character[] => [...ARMIES[side]];

/** The tiles that a side starts a game with, in roster order. */
export const armyOf = (side: Side, roster?: Roster): Character[] =>
  roster ? listArmy(side, roster) : fullArmy(side);

/** The side's tiles that are left once `used` are taken out, in roster order. */
export function armyWithout(side: Side, used: Iterable<Character | null>, roster?: Roster): Character[] {
  const left = armyOf(side, roster);
  for (const character of used) {
    const index = character ? left.indexOf(character) : -1;
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** The printed powers that a side's army has. */
export const powersOfSide = (side: Side): TilePower[] =>
  TILE_POWERS.filter((power) => charactersOf(side).some((c) => ROSTER[c].powers.includes(power)));

/** A rank as tiles and setup files print it. */
export const makeRank = (rank: number): string =>
  rank === FLAG_RANK ? 'F' : rank === STRONGHOLD_RANK ? 'B' : rank === SPY_RANK ? 'S' : String(rank);
