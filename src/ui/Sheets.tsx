import { Suspense, type ComponentType, type ReactNode } from 'react';
import { GameMenuSheet } from './game/GameMenuSheet.tsx';
import { TakeBackSheet } from './game/TakeBackSheet.tsx';
import { usePage } from './hooks.ts';
import { MoreSheet } from './menu/MoreSheet.tsx';
import { NewGameSheet } from './menu/NewGameSheet.tsx';
import { SettingsSheet } from './menu/SettingsSheet.tsx';
import { onDemand } from './on-demand.tsx';
import type { SheetName, SheetProps } from './sheet.ts';
import { useStore } from './store.ts';

const fetched = (load: () => Promise<{ default: ComponentType<SheetProps> }>): ComponentType<SheetProps> =>
  onDemand(load, ({ sheet }) => sheet.set(null));

const SHEETS: Record<SheetName, ComponentType<SheetProps>> = {
  'new-game': NewGameSheet,
  more: MoreSheet,
  settings: SettingsSheet,
  'game-menu': GameMenuSheet,
  'take-back': TakeBackSheet,
  chapters: fetched(() => import('./learn/ChaptersSheet.tsx')),
  rules: fetched(() => import('./learn/RulesSheet.tsx')),
  credits: fetched(() => import('./learn/CreditsSheet.tsx')),
  online: fetched(() => import('./online/OnlineSheet.tsx')),
  // From the panel's file, which is already loaded should the server be down.
  'online-seat': fetched(async () => ({ default: (await import('./online/OnlinePanel.tsx')).SeatSheet })),
  games: fetched(() => import('./games/GamesSheet.tsx')),
  results: fetched(() => import('./games/ResultsSheet.tsx')),
  armies: fetched(() => import('./armies/ArmiesSheet.tsx')),
  share: fetched(() => import('./games/ShareSheet.tsx')),
};

/** The one dialog that is open, if any. `page.sheet.set(name)` opens one. */
export function Sheets(): ReactNode {
  const { sheet } = usePage();
  const name = useStore(sheet);
  const Sheet = name && SHEETS[name];
  return <Suspense>{Sheet && <Sheet onClose={() => sheet.set(null)} />}</Suspense>;
}
