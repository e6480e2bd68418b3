import { useSelector } from '@xstate/react';
import { createContext, use } from 'react';
import type { SnapshotFrom } from 'xstate';
import { useFlow } from '../../ui/hooks.ts';
import { isSuspense } from '../../ui/game/told.ts';
import type { ReplayActor } from '../machine.ts';

export const ReplayContext = createContext<ReplayActor | null>(null);

export function useReplayActor(): ReplayActor {
  const replay = use(ReplayContext);
  if (!replay) throw new Error('A panel of the replay is outside it.');
  return replay;
}

/** How many actions the panels may tell of. The last waits until its tiles have turned. */
export const useToldPly = (): number => useReplay().context.ply - Number(useFlow(isSuspense));

export const useReplay = (): SnapshotFrom<ReplayActor> => useSelector(useReplayActor(), (state) => state);
