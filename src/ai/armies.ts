import {
  armyOf,
  armySquare,
  countOf,
  DEFAULT_RULES,
  HOME_SQUARES,
  isGate,
  isHunt,
  isMobile,
  mayStandOn,
  rankOf,
  RIDER_RANK,
  ROSTER,
  SAPPER_RANK,
  shuffled,
  SPY_RANK,
  TOP_RANK,
  type Army,
  type Character,
  type Draft,
  type Mode,
  type Random,
  type Rules,
  type Side,
} from '../engine/index.ts';

// A place is an index into an army: the front row is 0–9 and the back row 30–39.
type Place = number;
const PLACES: readonly Place[] = Array.from({ length: HOME_SQUARES }, (_, place) => place);
const depthOf = (place: Place): number => Math.floor(place / 10);
const columnOf = (place: Place): number => place % 10;
const apart = (a: Place, b: Place): number =>
  Math.abs(depthOf(a) - depthOf(b)) + Math.abs(columnOf(a) - columnOf(b));
const beside = (place: Place): Place[] => PLACES.filter((other) => apart(place, other) === 1);
const facesLane = (place: Place): boolean => columnOf(place) % 4 < 2;
const isMiddling = (character: Character): boolean => rankOf(character) >= 4 && rankOf(character) <= 6;

/** By rank, how well each row suits it, from the front to the back. */
const ROW_WEIGHTS: readonly (readonly number[])[] = [
  [0, 0, 0, 1],
  [0, 5, 4, 0.2],
  [5, 3, 1.5, 1.2],
  [0.1, 1, 4, 5],
  [1, 1.5, 3, 4],
  [3, 2, 2, 1],
  [6, 2, 1.5, 0.3],
  [2, 5, 2, 0.1],
  [3, 5, 1, 0.02],
  [3, 6, 0.5, 0],
  [3, 6, 0.5, 0],
  [0.5, 1.5, 3, 2],
];
const FLAG_COLUMNS = [5, 2, 3, 3, 2, 2, 3, 3, 2, 5];
/** The tiles that care most where they stand choose first. */
const RANK_ORDER = [0, 11, 10, 9, 1, 8, 7, 2, 3, 6, 5, 4];
const WALLED_SHARE = 0.92;

class ArmyBuilder {
  readonly places: (Character | null)[] = PLACES.map(() => null);
  private readonly side: Side;
  private readonly mode: Mode;
  private readonly random: Random;
  private readonly isHunt: boolean;

  constructor(side: Side, mode: Mode, random: Random, rules: Rules) {
    this.isHunt = isHunt({ mode, rules });
    this.side = side;
    this.mode = mode;
    this.random = random;
  }

  where(test: (character: Character) => boolean): Place[] {
    return PLACES.filter((place) => {
      const character = this.places[place];
      return character !== null && test(character);
    });
  }

  guardsGate(place: Place): boolean {
    return this.mode === 'ring' && isGate(armySquare(this.side, place));
  }

  put(character: Character, weigh: (place: Place) => number): Place {
    const free = PLACES.filter(
      (place) => !this.places[place] && mayStandOn(this.mode, character, armySquare(this.side, place)),
    );
    const weights = free.map((place) => weigh(place) + 1e-9);
    let draw = this.random() * weights.reduce((sum, weight) => sum + weight);
    const place = free.find((_, index) => (draw -= weights[index]) < 0) ?? free[0];
    this.places[place] = character;
    return place;
  }

  /** Whether every place without a Stronghold or the Flag could still walk out, were this one blocked. */
  staysOpen(blocked: Place): boolean {
    const walls = new Set([blocked, ...this.where((character) => !isMobile(character))]);
    const reached = new Set(PLACES.filter((place) => place < 10 && facesLane(place) && !walls.has(place)));
    for (const place of reached) for (const next of beside(place)) if (!walls.has(next)) reached.add(next);
    return reached.size + walls.size === PLACES.length;
  }

  /** Ringwraiths need a short road out to sweep, and Frodo needs a 9 or an 8 nearby who can face one. */
  private huntFactor(character: Character, place: Place): number {
    if (character === 'ringwraith') return depthOf(place) < 2 && facesLane(place) ? 15 : 1;
    const [frodo] = this.where((other) => other === 'frodo');
    const isChampion = (other: Character): boolean => [8, 9].includes(rankOf(other));
    if (frodo === undefined || !isChampion(character)) return 1;
    const isNear = (at: Place): boolean => apart(at, frodo) <= 2;
    return isNear(place) && !this.where(isChampion).some(isNear) ? 30 : 1;
  }

  suitability(character: Character, place: Place): number {
    const rank = rankOf(character);
    const front = depthOf(place) === 0;
    let weight = ROW_WEIGHTS[rank][depthOf(place)];
    if (character === 'flag')
      return beside(place).some((next) => this.guardsGate(next)) ? 0 : weight * FLAG_COLUMNS[columnOf(place)];
    if (character === 'stronghold')
      return this.staysOpen(place) ? weight * (front && facesLane(place) ? 0.3 : 1) : 0;
    // Frodo cannot force a gate that is held by his own rank or more.
    if (this.guardsGate(place)) return isMiddling(character) ? 30 : 0;

    const distanceTo = (test: (other: number) => boolean): number =>
      Math.min(
        9,
        ...this.where((other) => isMobile(other) && test(rankOf(other))).map((at) => apart(at, place)),
      );
    if (rank >= 7)
      weight *=
        Math.min(
          distanceTo((other) => other >= Math.min(rank, 9)),
          4,
        ) ** 2;
    if (rank >= 8 && front && facesLane(place)) weight *= 0.4;
    // A sapper that breaks the Flag's wall should meet something stronger behind it.
    const [fromFlag = Infinity] = this.where((other) => other === 'flag').map((flag) => apart(flag, place));
    if (isMiddling(character) && fromFlag === 2) weight *= 8;
    if (rank <= SAPPER_RANK && fromFlag <= 2) weight *= 0.1;
    if (rank === RIDER_RANK && facesLane(place)) weight *= 2;
    if (rank === SAPPER_RANK)
      weight *= Math.min(
        distanceTo((other) => other === SAPPER_RANK),
        3,
      );
    if (rank === SPY_RANK)
      weight *= (facesLane(place) ? 0.4 : 1) / distanceTo((other) => other === TOP_RANK - 1) ** 3;
    if (this.mode === 'classic') return weight;
    if (this.isHunt) weight *= this.huntFactor(character, place);
    // Flight needs no open road, and the other powers want to be near the fighting.
    if (rank === TOP_RANK) return weight + 2;
    return ROSTER[character].powers.length > 0 && depthOf(place) < 2 ? weight * 2 : weight;
  }
}

/** A sound army that differs every time: the computer's own, and the one offered to players. */
export function generateDraft(side: Side, mode: Mode, random: Random, rules: Rules = DEFAULT_RULES): Draft {
  const builder = new ArmyBuilder(side, mode, random, rules);
  const waiting = shuffled(armyOf(side, rules.roster), random).sort(
    (a, b) => RANK_ORDER.indexOf(rankOf(a)) - RANK_ORDER.indexOf(rankOf(b)),
  );
  const put = (
    character: Character,
    weigh = (place: Place) => builder.suitability(character, place),
  ): Place => builder.put(waiting.splice(waiting.indexOf(character), 1)[0], weigh);

  let gaps: Place[] = [];
  if (waiting.includes('flag')) {
    const bricks = countOf(side, 'stronghold', rules.roster);
    // With few Strongholds, only a corner can be walled in.
    const fits = (place: Place): number => (bricks < 2 || beside(place).length <= bricks ? 1 : 0.15);
    const wall = beside(put('flag', (place) => builder.suitability('flag', place) * fits(place)));
    // A smaller army leaves files open, down which a rank 2 would take a bare Flag on the first turn.
    if (random() < WALLED_SHARE || rules.roster)
      for (const brick of wall.slice(0, bricks)) put('stronghold', (place) => Number(place === brick));
    gaps = wall.slice(bricks);
  }
  while (waiting[0] === 'stronghold') put('stronghold');
  if (mode === 'ring' && waiting.includes('frodo')) {
    // A Nazgûl who flies into a gap in the front row feels the Ring in all rows but the last.
    const rows = isHunt({ mode, rules }) ? [0, 0, 1, 2] : [0, 2, 3, 0];
    const frodo = put('frodo', (place) => rows[depthOf(place)]);
    if (waiting.includes('sam'))
      put('sam', (place) => (depthOf(place) > 0 ? 1 / apart(place, frodo) ** 4 : 0));
  }
  for (const gate of PLACES.filter((place) => builder.guardsGate(place))) {
    const guards = waiting.filter((character) => builder.suitability(character, gate) > 0);
    if (guards.length > 0)
      put(guards[Math.floor(random() * guards.length)], (place) => Number(place === gate));
  }
  // Where the Strongholds ran out, a tile that a rank 2 cannot beat completes the wall.
  for (const gap of gaps.filter((place) => !builder.places[place])) {
    const sturdy = waiting.filter((character) => rankOf(character) > RIDER_RANK);
    const guard = sturdy.find(isMiddling) ?? sturdy.sort((a, b) => rankOf(a) - rankOf(b)).at(0);
    if (guard) put(guard, (place) => Number(place === gap));
  }
  while (waiting.length > 0) put(waiting[0]);
  return builder.places;
}

/** A full army, which leaves no place empty. */
export const generateArmy = (side: Side, mode: Mode, random: Random, stakes = DEFAULT_RULES.stakes): Army =>
  generateDraft(side, mode, random, { ...DEFAULT_RULES, stakes }).filter((character) => character !== null);
