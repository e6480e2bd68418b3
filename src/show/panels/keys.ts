import type { ShowEvent, ShowState } from '../machine.ts';

/** Clickers send the page keys or the arrows, a full stop or B to blank, and F5 to start. */
const KEYS: readonly (readonly [readonly string[], ShowEvent])[] = [
  [['PageDown', 'ArrowRight', 'ArrowDown', 'MediaTrackNext'], { type: 'jump', jump: 'next' }],
  [['PageUp', 'ArrowLeft', 'ArrowUp', 'MediaTrackPrevious'], { type: 'jump', jump: 'previous' }],
  [['End', 'F5'], { type: 'jump', jump: 'finale' }],
  [['Home'], { type: 'jump', jump: 'first' }],
  [[' ', '.', 'b', 'B', 'Pause', 'MediaPlayPause'], { type: 'pause' }],
];

export function eventsOfKey(key: string, state: ShowState, isKiosk: boolean): ShowEvent[] {
  const isInvited = state.matches({ audience: 'invited' });
  if (key === 'Enter') return [{ type: isInvited ? 'dismiss' : 'invite' }];
  if (key === 'Escape') {
    // Some clickers send Escape on every second press of their start button, so it never ends a presentation.
    const isPresentation = state.context.request.kind === 'tour' || state.matches({ control: 'presented' });
    return [{ type: isInvited || isKiosk || isPresentation ? 'dismiss' : 'leave' }];
  }
  const command = KEYS.find(([keys]) => keys.includes(key))?.[1];
  return command ? [{ type: 'dismiss' }, command] : [];
}
