import { memo, useEffect, useId, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { makeSquare, type Eyes, type Square } from '../../engine/index.ts';
import { offeredActions, offeredPowers } from '../../flow/choosing.ts';
import { NO_CHOICE } from '../../flow/context.ts';
import type { FlowSnapshot } from '../../flow/machine.ts';
import { passesScreen } from '../../flow/viewers.ts';
import type { Marks } from '../../scene/props.ts';
import { accessWords } from '../../text/access.ts';
import { useKeys, useLanguage, usePage, useSnapshot } from '../hooks.ts';
import { guessesOf } from '../learn/guesses.ts';
import { grabbableOf, marksOf } from '../marks.ts';
import { keysOf } from './KeyHelp.tsx';
import { cursorAfter, nextChoice, rowsFrom, squareLabel } from './squares.ts';

/** The middle of each side's front row: e4 and f7. */
const FIRST_SQUARE = { good: 34, evil: 65 };

interface CellProps {
  readonly square: Square;
  readonly label: string;
  readonly isCursor: boolean;
  readonly isSelected: boolean;
}

const Cell = memo(function Cell({ square, label, isCursor, isSelected }: CellProps) {
  return (
    <span
      role="gridcell"
      data-square={square}
      tabIndex={isCursor ? 0 : -1}
      aria-label={label}
      aria-selected={isSelected}
    >
      {makeSquare(square)}
    </span>
  );
});

const squareOf = (target: EventTarget): Square | null =>
  target instanceof HTMLElement && target.dataset.square ? Number(target.dataset.square) : null;

/** The marked squares, or with none the tiles that have something to do. */
function choicesOf(snapshot: FlowSnapshot, { moves = [], attacks = [], targets = [] }: Marks): Square[] {
  const marked = [...moves, ...attacks, ...targets];
  if (marked.length > 0) return marked;
  const { context } = snapshot;
  return grabbableOf(snapshot).filter(
    (selected) =>
      !context.view || offeredActions({ ...context, choice: { ...NO_CHOICE, selected } }).length > 0,
  );
}

/** The board for keyboards and screen readers. It is unseen: the scene draws its cursor. */
export function BoardGrid({ takesArrows = true }: { readonly takesArrows?: boolean }): ReactNode {
  const { flow, scene, cursor: drawnCursor } = usePage();
  const snapshot = useSnapshot();
  const language = useLanguage();
  const grid = useRef<HTMLDivElement>(null);
  const helpId = useId();
  const { context } = snapshot;
  const { frame, mode, seat, viewer } = context;
  // Where one player left the cursor is not for the next to see.
  const [cursors, setCursors] = useState<Partial<Record<Eyes, Square>>>({});
  const cursor = cursors[viewer] ?? FIRST_SQUARE[seat];
  const rows = useMemo(() => rowsFrom(seat), [seat]);
  const marks = marksOf(snapshot);
  const sight = { board: frame.board, mode, marks, guesses: guessesOf(context) };

  const goTo = (square: Square): void =>
    grid.current?.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus({ preventScroll: true });

  useEffect(() => () => drawnCursor.set(null), [drawnCursor]);
  useKeys((event) => {
    const scrolls = event.target instanceof Element && event.target.matches('.log, [role="slider"], select');
    if (!takesArrows || !event.key.startsWith('Arrow') || event.altKey || event.metaKey || scrolls) return;
    event.preventDefault();
    goTo(cursor);
  });

  function tap(square: Square | null): void {
    if (square === null) return;
    // As with a pointer, a tap ends the animation first: but not where the same key would go on to end a handover.
    if (!context.shown || !passesScreen(context.shown)) scene.current?.skip();
    flow.send({ type: 'tap', square });
  }

  function cyclePower(): void {
    const powers = offeredPowers(context);
    const { power } = context.choice;
    const next = powers[power ? powers.indexOf(power) + 1 : 0];
    if (next) flow.send({ type: 'aim', power: next });
    else if (power) flow.send({ type: 'cancel' });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, repeat } = event;
    const square = squareOf(event.target);
    if (square === null || event.ctrlKey || event.altKey || event.metaKey) return;
    const moved = cursorAfter(key, square, seat);
    if (moved !== null) goTo(moved);
    else if (key === 'Enter' && snapshot.hasTag('handover')) return;
    else if (key === 'Enter' || key === ' ') tap(repeat ? null : square);
    else if (key.toLowerCase() === 'p') cyclePower();
    else if (key.toLowerCase() === 'n')
      goTo(nextChoice(choicesOf(snapshot, marks), square, shiftKey ? rows.flat().reverse() : rows.flat()));
    else if ((key === 'Delete' || key === 'Backspace') && snapshot.hasTag('setup'))
      flow.send({ type: 'drop', from: square, to: null });
    else return;
    event.preventDefault();
  }

  return (
    <>
      <div
        ref={grid}
        role="grid"
        className="board-grid unseen"
        aria-label={accessWords[language].board}
        aria-describedby={helpId}
        onKeyDown={onKeyDown}
        onClick={({ target }) => tap(squareOf(target))}
        onFocus={({ target }) => {
          const square = squareOf(target) ?? cursor;
          setCursors({ ...cursors, [viewer]: square });
          drawnCursor.set(square);
        }}
        onBlur={() => drawnCursor.set(null)}
      >
        {rows.map((row) => (
          <div key={Math.min(...row)} role="row">
            {row.map((square) => (
              <Cell
                key={square}
                square={square}
                label={squareLabel(language, square, sight)}
                isCursor={square === cursor}
                isSelected={square === marks.selected}
              />
            ))}
          </div>
        ))}
      </div>
      <p id={helpId} hidden>
        {accessWords[language][keysOf(snapshot)]}
      </p>
    </>
  );
}
