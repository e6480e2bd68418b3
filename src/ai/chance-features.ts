// What the chance of winning is read from. Every feature is signed so that more is better for Good, and the fit
// allows no negative weight, so that a chance never rises for a reason that a player would call bad.
import {
  ADJACENT,
  armyOf,
  bearerOf,
  fallenRing,
  FLAG_RANK,
  GATES,
  isGate,
  isHobbit,
  isHunt,
  isKnown,
  isMobile,
  isNazgul,
  rankOf,
  ROSTER,
  rowOf,
  SAPPER_RANK,
  SIDES,
  SPY_RANK,
  stepsBetween,
  stepsToGates,
  STRONGHOLD_RANK,
  tileAt,
  TOP_RANK,
  type Character,
  type Side,
  type Square,
  type View,
  type ViewTile,
} from '../engine/index.ts';

export type Features = Readonly<Record<string, number>>;

interface Army {
  /** Which characters stand is public, since every removed tile has been seen. */
  readonly standing: readonly Character[];
  /** By rank: how many stand. */
  readonly counts: readonly number[];
  readonly tiles: readonly ViewTile[];
  /** Those that are not known to be fixed. */
  readonly movers: readonly ViewTile[];
}

const FAR = 20;

const sum = <Item>(items: readonly Item[], of: (item: Item, index: number) => number): number =>
  items.reduce((total, item, index) => total + of(item, index), 0);
const nearest = (tiles: readonly ViewTile[], to: Square): number =>
  tiles.reduce((least, { square }) => Math.min(least, stepsBetween(square, to)), FAR);
const within = (limit: number, value: number): number => Math.max(-limit, Math.min(limit, value));

function armyIn(view: View, side: Side): Army {
  const standing = armyOf(side, view.rules.roster);
  for (const gone of view.removed)
    if (gone.side === side) standing.splice(standing.indexOf(gone.character), 1);
  const counts = Array<number>(STRONGHOLD_RANK + 1).fill(0);
  for (const character of standing) counts[rankOf(character)]++;
  const tiles = view.tiles.filter((tile) => tile.side === side);
  return {
    standing,
    counts,
    tiles,
    movers: tiles.filter((tile) => !isKnown(tile) || isMobile(tile.character)),
  };
}

/** Ratios decide games, so strengths are compared by their logarithms. */
const strength = ({ counts }: Army, worth: (rank: number) => number): number =>
  Math.log(
    0.5 + sum(counts, (count, rank) => (rank >= SPY_RANK && rank <= TOP_RANK ? count * worth(rank) : 0)),
  );

const steepStrength = (army: Army): number => strength(army, (rank) => 1.4 ** rank / 4);

/** How safe a Flag is. Where the view does not show it, it may be any tile that has not moved, and likelier one at the back. */
function flagFeatures(own: Army, foe: Army): Features {
  if (own.counts[FLAG_RANK] === 0) return {};
  const flag = own.tiles.find((tile) => isKnown(tile) && tile.character === 'flag');
  const places = own.tiles.filter((tile) => !tile.moved && !tile.revealed);
  const isSapped = foe.counts[SAPPER_RANK] > 0;
  const known = {
    flagHidden: -1 / (1 + places.length),
    flagSealed: Number(!isSapped && own.counts[STRONGHOLD_RANK] >= 2),
  };
  if (!flag) {
    const likelihood = ({ square }: ViewTile): number => (rowOf(square) % 9 === 0 ? 1 : 0.05);
    const nearness = sum(places, (tile) => likelihood(tile) / nearest(foe.movers, tile.square));
    return { ...known, flagNeared: -nearness / (sum(places, likelihood) || 1) };
  }
  const walls = ADJACENT[flag.square].map((square) => tileAt(own, square));
  const isWalled = walls.every((tile) => tile && isKnown(tile) && tile.character === 'stronghold');
  if (isWalled && !isSapped) return known;
  const threat = nearest(foe.movers, flag.square);
  return {
    ...known,
    [isWalled ? 'wallApproached' : 'flagApproached']: -1 / threat,
    flagUnguarded: threat <= nearest(own.movers, flag.square) ? -1 / Math.sqrt(threat) : 0,
  };
}

function armyFeatures(view: View, own: Army, foe: Army): Features {
  const above = (rank: number): number => sum(foe.counts.slice(rank + 1, TOP_RANK + 1), (count) => count);
  const fighters = own.standing.filter(isMobile);
  const all = 1 + fighters.length + foe.standing.filter(isMobile).length;
  const might = strength(own, (rank) => 6 / (1 + above(rank) + foe.counts[rank] / 2));
  const armed = view.mode === 'classic' ? 0 : sum(fighters, (each) => Number(ROSTER[each].powers.length > 0));
  const shown = sum(own.tiles, (tile) =>
    tile.revealed && isKnown(tile) && isMobile(tile.character) ? rankOf(tile.character) ** 2 : 0,
  );
  return {
    might,
    // The Ring is a second way to win, so without it strength counts for more.
    steepWithoutRing: view.ring?.bearer ? 0 : steepStrength(own),
    mightWithPowers: view.mode === 'classic' ? 0 : might,
    unbeaten: Math.sqrt(sum(fighters, (each) => Number(above(rankOf(each) - 1) === 0))),
    spy: own.counts[SPY_RANK] > 0 && foe.counts[TOP_RANK] > 0 ? 1 / Math.sqrt(all / 4) : 0,
    powers: Math.log(1 + armed),
    secrets: -shown / (1 + sum(fighters, (each) => rankOf(each) ** 2)),
    ...flagFeatures(own, foe),
  };
}

/** A hobbit has the Ring. His place counts only where the view shows him. */
function questFeatures(view: View, evil: Army): Features {
  const { wears = 0, mithril = false } = view.ring ?? {};
  const guards = sum(GATES, (gate) => Number(tileAt(evil, gate) !== undefined));
  const hunters = strength(evil, (rank) => Number(rank >= rankOf('frodo')));
  const known = {
    quest: 1,
    wears: wears / 3,
    mithril: Number(mithril),
    gatesOpen: 1 - guards / GATES.length,
    fewHunters: -hunters,
    bearerStaked: view.rules.stakes === 'all' ? -1 : 0,
  };
  const bearer = bearerOf(view);
  if (!bearer) return known;
  const steps = stepsToGates(bearer.square);
  const open = GATES.filter((gate) => !tileAt(evil, gate));
  const walk = Math.min(FAR, ...open.map((gate) => stepsBetween(gate, bearer.square)));
  const turns = Math.max(Math.ceil(walk / 3), walk - 2 * wears);
  const danger = 1 / nearest(evil.movers, bearer.square);
  return {
    ...known,
    bearerForward: 1 / (2 + steps) - 0.1,
    bearerNearOpenGate: 0.7 ** turns,
    bearerOnGate: Number(isGate(bearer.square)),
    bearerPressed: bearer.revealed ? -danger : 0,
    bearerPressedForAll: view.rules.stakes === 'all' ? -danger : 0,
  };
}

/** Only in the Hunt. */
function huntFeatures(view: View, good: Army, evil: Army): Features {
  const takers = {
    hobbits: Math.log(1 + good.standing.filter(isHobbit).length),
    nazguls: -Math.log(1 + evil.standing.filter(isNazgul).length),
  };
  const [fallen, bearer] = [fallenRing(view), bearerOf(view)];
  if (fallen !== null) {
    const race = ({ movers }: Army, takes: (character: Character) => boolean): number =>
      nearest(
        movers.filter((tile) => !isKnown(tile) || takes(tile.character)),
        fallen,
      );
    const lead = within(6, race(evil, isNazgul) - race(good, isHobbit)) / 6;
    return { ...takers, ringFallen: -1, ringRace: lead };
  }
  if (!view.ring?.bearer || isHobbit(view.ring.bearer)) return takers;
  if (!bearer) return { ...takers, ringSeized: -1 };
  return {
    ...takers,
    ringSeized: -1,
    carrierNearGate: -(0.75 ** stepsToGates(bearer.square)),
  };
}

/** A feature that does not apply is left out, and counts as 0. */
export function featuresOf(view: View): Features {
  const [good, evil] = SIDES.map((side) => armyIn(view, side));
  const [ours, theirs] = [armyFeatures(view, good, evil), armyFeatures(view, evil, good)];
  const features: Record<string, number> = { goodPowers: Number(view.mode !== 'classic') };
  for (const name in { ...ours, ...theirs }) features[name] = (ours[name] ?? 0) - (theirs[name] ?? 0);
  // A lead that has come to nothing for long may well end in the quiet draw.
  features.stalled =
    view.rules.quiet > 0
      ? -within(1, steepStrength(good) - steepStrength(evil)) * (view.quiet / view.rules.quiet)
      : 0;
  if (view.ring?.bearer && isHobbit(view.ring.bearer)) Object.assign(features, questFeatures(view, evil));
  return isHunt(view) ? Object.assign(features, huntFeatures(view, good, evil)) : features;
}
