import { createGame, endGame, playAll, viewOf } from '../engine/index.ts';
import type { Eyes, Result, Step, View } from '../engine/index.ts';
import { positionOfStart, type GameRecord } from '../host/record.ts';

/** A position is kept every so many actions, so that any moment of a long game is near at hand. */
const KEYFRAME_GAP = 32;

/** A record that the engine has played through. Any moment of it can be seen with anyone's eyes. */
export interface Recording {
  readonly record: GameRecord;
  readonly steps: readonly Step[];
  /** `null` while the game is unfinished. */
  readonly result: Result | null;
  /** `ply` counts the actions played. */
  viewAt(ply: number, eyes: Eyes): View;
}

/** Throws if the record does not play. Files and links are checked before they get here. */
export function openRecording(record: GameRecord): Recording {
  const position = positionOfStart(record);
  if (!position.ok) throw new Error(`The record has a bad start: ${position.problem.code}.`);
  const keyframes = [createGame(position.value)];
  const steps: Step[] = [];
  for (let at = 0; at < record.actions.length; at += KEYFRAME_GAP) {
    const played = playAll(keyframes[keyframes.length - 1], record.actions.slice(at, at + KEYFRAME_GAP));
    if (!played.ok)
      throw new Error(`The record is refused at ${record.actions[at + played.at]}: ${played.refusal.code}.`);
    keyframes.push(played.game);
    steps.push(...played.steps);
  }
  const result = keyframes[keyframes.length - 1].result ?? record.result;

  // Most reading goes forwards, one action at a time.
  let latest = keyframes[0];
  function viewAt(ply: number, eyes: Eyes): View {
    const keyframe = keyframes[Math.floor(ply / KEYFRAME_GAP)];
    const from = keyframe.ply < latest.ply && latest.ply <= ply ? latest : keyframe;
    const since = steps.slice(from.ply, ply).map(({ action }) => action);
    latest = playAll(from, since).game;
    return viewOf(result && ply === steps.length ? endGame(latest, result) : latest, eyes);
  }
  return { record, steps, result, viewAt };
}
