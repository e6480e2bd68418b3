// What the sentences of every language are built with.
import { isMobile, makeRank, rankOf, type Figure } from '../engine/index.ts';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const QUOTE_LIMIT = 40;

/** A user's value, short enough for a message. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? '[…]' : '{…}';
  const text = JSON.stringify(value) ?? '';
  return text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text;
}

export const plan = (name: string, idea: string): { name: string; idea: string } => ({ name, idea });

/** A chapter's title, what is said before each of the learner's actions, and what is said at its end. */
interface Chapter<Says> {
  readonly title: string;
  readonly says: Says;
}
type Two = [string, string];

export const fourSteps = (title: string, ...says: [...Two, ...Two, string]): Chapter<typeof says> => ({
  title,
  says,
});
export const threeSteps = (title: string, ...says: [...Two, ...Two]): Chapter<[...Two, ...Two]> => ({
  title,
  says,
});

export const ranked = (name: string, { character }: Figure): string =>
  isMobile(character) ? `${name} (${makeRank(rankOf(character))})` : name;

export function ranks({
  attacker,
  defender,
}: Record<'attacker' | 'defender', Figure>): [higher: number, lower: number] {
  const [a, d] = [rankOf(attacker.character), rankOf(defender.character)];
  return [Math.max(a, d), Math.min(a, d)];
}
