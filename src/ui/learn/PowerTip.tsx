import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { makeSquare } from '../../engine/index.ts';
import { usablePowers, type UsablePower } from '../../flow/lesson.ts';
import type { FlowSnapshot } from '../../flow/machine.ts';
import { learnWords } from '../../text/learn.ts';
import { powerWordsFor } from '../../text/powers.ts';
import { useFlow, useLanguage, usePage, useSettings } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { PowerEmblem } from '../kit/emblems.tsx';
import { chapterMark, markSeen, tipMark } from './seen.ts';

/** A tip names a hidden tile, so it needs the player's own view, and a screen that the other is not facing. */
function privateTurnOf(snapshot: FlowSnapshot): FlowSnapshot['context']['view'] {
  const { view, shown } = snapshot.context;
  return snapshot.hasTag('acting') && view?.eyes === view?.turn && !shown?.faceToFace ? view : null;
}

const isIdle = (snapshot: FlowSnapshot): boolean =>
  snapshot.matches({ game: { play: { turn: { choosing: 'idle' } } } }) &&
  snapshot.context.examined === null &&
  !snapshot.context.hint;

function Tip({ power, user }: UsablePower): ReactNode {
  const { flow, settings, pointedOut } = usePage();
  const language = useLanguage();
  const words = learnWords[language];
  const { square, side } = user;
  const { name, how } = powerWordsFor(language, power, side);
  useEffect(() => {
    pointedOut.set(square);
    return () => pointedOut.set(null);
  }, [pointedOut, square]);
  const dismiss = (): void => markSeen(settings, tipMark(side, power));
  function show(): void {
    dismiss();
    flow.send({ type: 'select', square });
    flow.send({ type: 'aim', power });
  }
  return (
    <div className="tip">
      <p role="status">
        <PowerEmblem power={power} />
        <strong>{words.newPower(name)}.</strong> {how} {words.usableBy(user.character, makeSquare(square))}
      </p>
      <div className="row">
        <Button onClick={show}>{words.showMe}</Button>
        <Button onClick={dismiss}>{words.gotIt}</Button>
      </div>
    </div>
  );
}

/** Points out each power when it first becomes usable, one at a time. A tip lasts no longer than its turn. */
export function PowerTip(): ReactNode {
  const { flow, settings } = usePage();
  const { seen } = useSettings();
  const view = useFlow(privateTurnOf);
  const idle = useFlow(isIdle);
  // The first turn with a Ring belongs to the plan, which a tip would hide on a phone.
  const usable = useMemo(() => (!view || (view.ring && view.ply < 2) ? [] : usablePowers(view)), [view]);
  const tip = usable.find(
    ({ power, user }) => !seen.includes(tipMark(user.side, power)) && !seen.includes(chapterMark(power)),
  );
  const mark = tip && tipMark(tip.user.side, tip.power);
  const lastShown = useRef<string>(undefined);
  useEffect(() => {
    if (idle && mark) lastShown.current = mark;
  }, [idle, mark]);
  useEffect(() => {
    // The flow is asked directly: a fast computer can answer before React draws the turn in between.
    const subscription = flow.subscribe((snapshot) => {
      if (lastShown.current && snapshot.matches({ game: { play: 'sending' } }))
        markSeen(settings, lastShown.current);
    });
    return () => subscription.unsubscribe();
  }, [flow, settings]);
  return tip && idle ? <Tip key={tip.power} {...tip} /> : null;
}
