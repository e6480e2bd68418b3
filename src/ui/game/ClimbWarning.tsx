import type { ReactNode } from 'react';
import { bearerOf, makeSquare, opposite, threatensToClimb } from '../../engine/index.ts';
import { playWords } from '../../text/play.ts';
import { useFlow, useWords } from '../hooks.ts';

/** For the player to act, when all can see that the opponent's next turn would win. */
export function ClimbWarning(): ReactNode {
  const words = useWords(playWords);
  const view = useFlow((snapshot) => (snapshot.hasTag('acting') ? snapshot.context.view : null));
  const bearer = view?.turn && threatensToClimb(view, opposite(view.turn)) && bearerOf(view);
  if (!bearer) return null;
  return (
    <div className="notice" role="alert">
      <p>{words.climbThreat(bearer.character, makeSquare(bearer.square))}</p>
    </div>
  );
}
