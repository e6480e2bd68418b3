import { placeAfter } from '../cursor.ts';
import type { ShowState } from '../machine.ts';

/** The word in the corner. "Paused" answers the key, and then shows only while the table stands and waits. */
export function hintOf(state: ShowState): 'paused' | 'touch' | null {
  if (state.matches({ audience: 'invited' })) return null;
  if (state.matches({ control: 'unattended' })) return state.context.request.kind === 'show' ? 'touch' : null;
  if (state.matches({ control: { presented: 'playing' } })) return null;
  const waits = state.matches({ stepping: 'due' }) && placeAfter(state.context) !== null;
  return waits || state.matches({ control: { presented: { paused: 'announced' } } }) ? 'paused' : null;
}
