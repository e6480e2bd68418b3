import type { ReactNode } from 'react';
import { usePage } from './hooks.ts';

/** For whatever leads to settings, files or another site, none of which a kiosk's visitor may reach. */
export function NotInKiosk({ children }: { readonly children: ReactNode }): ReactNode {
  return usePage().launch.kiosk ? null : children;
}
