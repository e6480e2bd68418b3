import { Suspense, type ComponentType, type ReactNode } from 'react';
import { GameMenuSheet } from './game/GameMenuSheet.tsx';
import { TakeBackSheet } from './game/TakeBackSheet.tsx';
import { usePage } from './hooks.ts';
import { NewGameSheet } from './menu/NewGameSheet.tsx';
import { SettingsSheet } from './menu/SettingsSheet.tsx';
import { useStore } from './store.ts';

export interface SheetProps {
  onClose(): void;
}

export type SheetName = 'new-game' | 'settings' | 'game-menu' | 'take-back';

const SHEETS: Record<SheetName, ComponentType<SheetProps>> = {
  'new-game': NewGameSheet,
  settings: SettingsSheet,
  'game-menu': GameMenuSheet,
  'take-back': TakeBackSheet,
};

/** The one dialog that is open, if any. `page.sheet.set(name)` opens one. */
export function Sheets(): ReactNode {
  const { sheet } = usePage();
  const name = useStore(sheet);
  const Sheet = name && SHEETS[name];
  return <Suspense>{Sheet && <Sheet onClose={() => sheet.set(null)} />}</Suspense>;
}
