import type { Power, Side } from '../../engine/index.ts';
import type { ChapterName } from '../../flow/lesson.ts';
import type { SettingsStore } from '../../storage/settings.ts';

// The entries of the `seen` setting.

export const chapterMark = (chapter: ChapterName | Power): string => `lesson:${chapter}`;

/** Kept by side: on a shared device, a tip that failed to come would tell what the other player could do. */
export const tipMark = (side: Side, power: Power): string => `tip:${side}:${power}`;

export const HUNT_OFFER = 'offer:hunt';

export function markSeen(settings: SettingsStore, mark: string): void {
  const { seen } = settings.get();
  if (!seen.includes(mark)) settings.change({ seen: [...seen, mark] });
}
