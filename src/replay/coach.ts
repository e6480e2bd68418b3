// Loaded only when a review is asked for.
import { createComputer } from '../ai/computer.ts';
import type { Finding } from '../ai/review/judgement.ts';
import { reviewGame } from '../ai/review/review.ts';
import type { Side } from '../engine/index.ts';
import type { Recording } from '../playback/recording.ts';

/** Reviews one side's choices in a worker, which is handed that side's views and nothing more. */
export async function reviewInWorker(
  { steps, viewAt }: Recording,
  side: Side,
  progress: (share: number) => void,
  signal: AbortSignal,
): Promise<Finding[]> {
  const computer = createComputer();
  try {
    return await reviewGame(
      { side, steps, viewAt: (ply) => viewAt(ply, side) },
      { judge: (request) => computer.judge(request, signal), progress },
    );
  } finally {
    computer.dispose();
  }
}
