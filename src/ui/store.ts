import { useSyncExternalStore } from 'react';
import type { Store } from '../storage/store.ts';

export const useStore = <Value>(store: Pick<Store<Value>, 'get' | 'subscribe'>): Value =>
  useSyncExternalStore(store.subscribe, store.get);
