/** Gives numbers in [0, 1). */
export type Random = () => number;

/** A counter passed through an integer hash. Further arguments pick independent streams of one seed. */
export function seededRandom(...seeds: number[]): Random {
  let state = 0;
  const next = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  };
  for (const seed of seeds) state = next() ^ seed ^ Math.imul(seed / 2 ** 32, 0x85ebca6b);
  return () => next() / 2 ** 32;
}

export const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)];

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
