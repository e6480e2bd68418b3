import type { ReactNode } from 'react';
import { KeyHelp } from '../access/KeyHelp.tsx';
import { isFromAbove } from '../camera.ts';
import { useFlow, useSettings } from '../hooks.ts';
import { InspectedCard } from '../learn/TileCard.tsx';

/** The screen of a game or a lesson: a top bar, the board area and a dock. */
export function OpenTable({
  className = '',
  children,
}: {
  readonly className?: string;
  readonly children: ReactNode;
}): ReactNode {
  const settings = useSettings();
  const fromAbove = useFlow((snapshot) => isFromAbove(snapshot, settings));
  return (
    <main className={`screen game open-table ${fromAbove ? 'from-above' : ''} ${className}`}>{children}</main>
  );
}

interface DockProps {
  readonly accounts: ReactNode;
  /** The kind of button that a lesson asks for. */
  readonly pointsAt?: string;
  /** What is asked of the player. */
  readonly children: ReactNode;
}

/** One panel under the board on a phone, and two columns of small ones on a roomy screen. */
export const Dock = ({ accounts, pointsAt, children }: DockProps): ReactNode => (
  <div className={`dock panel ${accounts ? 'playing' : ''}`}>
    <div className="column left">
      <div className="prompt" data-points-at={pointsAt}>
        {children}
      </div>
      <KeyHelp />
    </div>
    <div className="column right">
      {accounts}
      <InspectedCard />
    </div>
  </div>
);
