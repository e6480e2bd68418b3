import { useSelector } from '@xstate/react';
import { createContext, use } from 'react';
import type { SnapshotFrom } from 'xstate';
import type { ReplayActor } from '../machine.ts';

export const ReplayContext = createContext<ReplayActor | null>(null);

export function useReplayActor(): ReplayActor {
  const replay = use(ReplayContext);
  if (!replay) throw new Error('A panel of the replay is outside it.');
  return replay;
}

export const useReplay = (): SnapshotFrom<ReplayActor> => useSelector(useReplayActor(), (state) => state);
