import { useEffect, useState, type ReactNode } from 'react';
import { makeSquare, type Step } from '../../engine/index.ts';
import { offeredPowers } from '../../flow/choosing.ts';
import { PHASES } from '../../flow/base.ts';
import type { FlowSnapshot } from '../../flow/machine.ts';
import { plyOf } from '../../flow/services.ts';
import { sideToArrange } from '../../flow/viewers.ts';
import { accessWords } from '../../text/access.ts';
import type { Language } from '../../text/catalog.ts';
import { stepLines } from '../../text/narration.ts';
import { playWords } from '../../text/play.ts';
import { powerWordsFor } from '../../text/powers.ts';
import { setupWords } from '../../text/setup.ts';
import { useFlow, useLanguage, usePage } from '../hooks.ts';
import { marksOf } from '../marks.ts';
import { squareLabel } from './squares.ts';

/** Enough for a run of Repeat Attacks to be read to its end. */
const KEPT = 8;
const CHOICES = ['moves', 'attacks', 'targets', 'picked'] as const;

interface News {
  readonly serial: number;
  /** `null` is a takeback. */
  readonly step: Step | null;
}

function selectionText(snapshot: FlowSnapshot, language: Language, selected: number): string {
  const { context } = snapshot;
  const words = accessWords[language];
  const marks = marksOf(snapshot);
  const sight = { board: context.frame.board, mode: context.mode, marks: {}, guesses: {} };
  const powers = context.choice.power ? [] : offeredPowers(context);
  const lists: [string, readonly string[]][] = [
    ...CHOICES.map((kind): [string, string[]] => [words.choices[kind], marks[kind]?.map(makeSquare) ?? []]),
    [words.powers, powers.map((power) => powerWordsFor(language, power, context.view?.turn ?? null).name)],
  ];
  return [
    words.selected(squareLabel(language, selected, sight)),
    ...lists.flatMap(([title, items]) => (items.length > 0 ? `${title}: ${items.join(', ')}.` : [])),
  ].join(' ');
}

/** Where things stand. It is made afresh from the screen's state, so no secret lingers into a handover. */
function standingOf(snapshot: FlowSnapshot, language: Language): string {
  const { shown, view, choice } = snapshot.context;
  const words = playWords[language];
  if (!shown) return '';
  switch (PHASES.find((phase) => snapshot.hasTag(phase))) {
    case 'draw':
      return shown.picks && !shown.opened ? setupWords[language].pickHand : '';
    case 'setup': {
      const side = sideToArrange(shown);
      return side ? setupWords[language].arrange(side) : '';
    }
    case 'play':
      if (!snapshot.hasTag('acting') || !view?.turn) return '';
      if (choice.selected !== null) return selectionText(snapshot, language, choice.selected);
      return shown.mine.length === 1 ? words.yourTurn : words.turnOf(view.turn);
    default:
      return '';
  }
}

/** Tells a screen reader each action, from its public events, and then whose turn it is. */
export function Announcer(): ReactNode {
  const { flow } = usePage();
  const language = useLanguage();
  const standing = useFlow((snapshot) => standingOf(snapshot, language));
  const [news, setNews] = useState<readonly News[]>([]);

  useEffect(() => {
    let before = flow.getSnapshot().context.shown;
    let serial = 0;
    const subscription = flow.subscribe(({ context: { shown } }) => {
      const earlier = before;
      before = shown;
      if (shown?.id !== earlier?.id) setNews([]);
      else if (shown && earlier && plyOf(shown) !== plyOf(earlier)) {
        const added = plyOf(shown) - plyOf(earlier);
        const steps = added > 0 ? shown.history.slice(-added) : [];
        const fresh = (steps.length > 0 ? steps : [null]).map((step) => ({ serial: ++serial, step }));
        setNews((told) => [...told, ...fresh].slice(-KEPT));
      }
    });
    return () => subscription.unsubscribe();
  }, [flow]);

  return (
    <div className="announcer unseen" aria-live="polite">
      {news.map(({ serial, step }) => (
        <p key={serial}>{step ? stepLines(language, step).join(' ') : accessWords[language].takenBack}</p>
      ))}
      <p key={`${news.at(-1)?.serial} ${standing}`}>{standing}</p>
    </div>
  );
}
