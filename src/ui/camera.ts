import type { FlowSnapshot } from '../flow/machine.ts';
import type { Settings } from '../storage/settings.ts';

export function isFromAbove(snapshot: FlowSnapshot, { overhead }: Settings): boolean {
  const { shown } = snapshot.context;
  return (
    !snapshot.matches({ game: 'draw' }) &&
    (overhead || (shown?.faceToFace === true && shown.stage === 'play'))
  );
}
