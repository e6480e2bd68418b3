import { useState, type ReactNode } from 'react';
import { isBattle } from '../../campaign/battles.ts';
import { opposite } from '../../engine/index.ts';
import { learnWords } from '../../text/learn.ts';
import { onlineWords } from '../../text/online.ts';
import { playWords } from '../../text/play.ts';
import { settingsWords } from '../../text/settings.ts';
import { StarList } from '../campaign/Stars.tsx';
import { useFlow, useHasUnsaved, useLanguage, usePage, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import type { SheetProps } from '../sheet.ts';
import { NotInKiosk } from '../NotInKiosk.tsx';
import { CancelButton } from '../online/CancelButton.tsx';
import { whileAway } from '../online/leaving.ts';
import { Question, type Asked } from './Question.tsx';

export function GameMenuSheet({ onClose }: SheetProps): ReactNode {
  const { flow, launch, sheet } = usePage();
  const table = useFlow(({ context }) => context.shown);
  const words = useWords(playWords);
  const { title: settings } = useWords(settingsWords);
  const online = useWords(onlineWords);
  const { rules } = useWords(learnWords);
  const language = useLanguage();
  const hasUnsaved = useHasUnsaved();
  const [asked, ask] = useState<Asked | null>(null);
  if (asked) return <Question {...asked} onClose={onClose} />;

  const isShared = (table?.mine.length ?? 0) > 1;
  const side =
    table?.stage === 'play' && !table.lesson ? (isShared ? table.views.public?.turn : table.mine[0]) : null;

  function offerDraw(): void {
    if (!side) return;
    const command = { type: 'offer-draw', side } as const;
    if (isShared) return ask({ title: words.offerDraw, question: words.drawAsk, yes: words.agree, command });
    // The computer answers at once, and to an offer that stands, one's own is a yes.
    if (table?.kind === 'computer' || table?.drawOffer === opposite(side))
      return ask({ title: words.offerDraw, question: words.drawEnds, yes: words.offerDraw, command });
    onClose();
    flow.send({ type: 'command', command });
  }

  function resign(): void {
    if (side)
      ask({
        title: words.resign,
        question: words.resignAsk(side),
        yes: words.resign,
        command: { type: 'resign', side },
      });
  }

  function leaveNote(): string | undefined {
    if (table?.lesson || launch.kiosk) return undefined;
    const kept = hasUnsaved ? words.leaveUnsaved : words.leaveNote;
    return table?.online ? `${whileAway(table, language)} ${hasUnsaved ? kept : ''}`.trim() : kept;
  }

  function leave(): void {
    onClose();
    flow.send({ type: 'menu' });
  }

  return (
    <Dialog title={words.gameMenu} onClose={onClose}>
      {table?.kind === 'computer' && isBattle(table.scenario) && <StarList name={table.scenario} />}
      {side && (
        <div className="row">
          <Button onClick={offerDraw}>{words.offerDraw}</Button>
          <Button look="danger" onClick={resign}>
            {words.resign}
          </Button>
        </div>
      )}
      {table && <CancelButton table={table} />}
      {table?.online?.room && (
        <NotInKiosk>
          <Button onClick={() => sheet.set('online-seat')}>
            {table.kind === 'watch' ? online.spectators : online.seatAndLinks}
          </Button>
        </NotInKiosk>
      )}
      <Button onClick={() => sheet.set('rules')}>{rules}</Button>
      <NotInKiosk>
        <Button onClick={() => sheet.set('settings')}>{settings}</Button>
      </NotInKiosk>
      <Button note={leaveNote()} onClick={leave}>
        {words.leave}
      </Button>
    </Dialog>
  );
}
