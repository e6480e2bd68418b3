import type { FlowSnapshot } from '../../flow/machine.ts';

/** The show is on, or is to return. */
export const isAttended = ({ context }: FlowSnapshot): boolean => Boolean(context.show ?? context.home);

/** Somebody has the screen, and the show returns if they leave it alone. */
export function isVisited(snapshot: FlowSnapshot): boolean {
  const { show, home, isPresented } = snapshot.context;
  return !isPresented && (show ? snapshot.hasTag('invited') : home !== null);
}
