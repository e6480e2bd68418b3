// The page's one way to its entry in the browser's history. Its steps back close things and lead to no other
// address, so what was written last is remembered, and carried to the entry that is stepped to.

let latest: { readonly state: object; readonly href: string } | null = null;

/** Adds `changes` to what the current entry holds, and gives it another address if one is named. */
export function replaceEntry(changes: object, url?: string | URL): void {
  history.replaceState({ ...history.state, ...changes }, '', url);
  latest = { state: history.state, href: location.href };
}

/** After a step through history: gives this entry what the one that was left had, apart from `kept`. */
export const carryEntry = (kept: object): void => replaceEntry({ ...latest?.state, ...kept }, latest?.href);
