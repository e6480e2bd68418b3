import { useEffect, type ReactNode } from 'react';
import { knownTileAt, makeSquare, traitsOf, HUNT_RULES } from '../../engine/index.ts';
import type { FlowContext } from '../../flow/context.ts';
import { CHAPTER_NAMES, pointerTo, type LessonProgress, type Pointer } from '../../flow/lesson.ts';
import type { Language } from '../../text/catalog.ts';
import { commonWords } from '../../text/common.ts';
import { learnWords } from '../../text/learn.ts';
import { lessonWords } from '../../text/lessons.ts';
import { playWords } from '../../text/play.ts';
import { powerWords, powerWordsFor } from '../../text/powers.ts';
import { BoardGrid } from '../access/BoardGrid.tsx';
import { setGameParameters } from '../address.ts';
import { BoardArea } from '../BoardArea.tsx';
import { Banner } from '../game/Banner.tsx';
import { useEscape } from '../game/escape.ts';
import { Log } from '../game/Log.tsx';
import { Dock, OpenTable } from '../game/OpenTable.tsx';
import { PlayPrompt } from '../game/PlayPrompt.tsx';
import { useToldGame } from '../game/told.ts';
import { useLanguage, usePage, useSnapshot, useWords } from '../hooks.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { startGame } from '../menu/start.ts';
import { NoticeBar } from '../NoticeBar.tsx';
import { openChapter } from './LearnOffer.tsx';
import { chapterMark, markSeen } from './seen.ts';
import { ExaminedCard } from './TileCard.tsx';

function pointerText(language: Language, pointer: Pointer, { view, choice }: FlowContext): string {
  const [words, buttons] = [lessonWords[language], playWords[language]];
  switch (pointer.type) {
    case 'select': {
      const tile = view && knownTileAt(view, pointer.square);
      return tile ? words.select(tile.character, makeSquare(tile.square)) : '';
    }
    case 'tap':
    case 'unpick':
      return words[pointer.type](makeSquare(pointer.square));
    case 'pick':
      return words.pick(pointer.squares.map(makeSquare));
    case 'power':
      return words.press(powerWordsFor(language, pointer.power, view?.turn ?? null).name);
    case 'stop':
      return words.press(buttons.stop);
    case 'cancel':
      return words.press(commonWords[language].cancel);
    case 'fire':
      if (choice.pending) return words.press(buttons.confirm);
      return words.press(
        (choice.power && powerWords[language][choice.power].fire?.(choice.picked.length)) ?? '',
      );
  }
}

function LessonBar({ chapter }: Pick<LessonProgress, 'chapter'>): ReactNode {
  const { flow, sheet } = usePage();
  const language = useLanguage();
  const words = lessonWords[language];
  const index = CHAPTER_NAMES.indexOf(chapter);
  return (
    <header className="top-bar panel lesson-bar">
      <div className="turn">
        <div>
          <h1>{words.chapter[chapter].title}</h1>
          <p>{words.chapterOf(index + 1, CHAPTER_NAMES.length)}</p>
        </div>
        <div
          className="lesson-progress"
          style={{ width: `${((index + 1) / CHAPTER_NAMES.length) * 100}%` }}
        />
      </div>
      <div className="tools">
        <IconButton icon="list" label={words.chapters} onClick={() => sheet.set('chapters')} />
        <IconButton icon="book" label={learnWords[language].rules} onClick={() => sheet.set('rules')} />
        <IconButton icon="menu" label={playWords[language].gameMenu} onClick={() => sheet.set('game-menu')} />
        <IconButton
          className="roomy-only"
          icon="close"
          label={playWords[language].leave}
          onClick={() => flow.send({ type: 'menu' })}
        />
      </div>
    </header>
  );
}

function Onwards({ chapter }: Pick<LessonProgress, 'chapter'>): ReactNode {
  const page = usePage();
  const words = useWords(lessonWords);
  const following = CHAPTER_NAMES.at(CHAPTER_NAMES.indexOf(chapter) + 1);
  const goOn = (): void =>
    following
      ? openChapter(page, following)
      : startGame(page, { mode: 'ring', rules: HUNT_RULES, side: 'good', level: 1, autoSetup: true });
  return (
    <div className="row">
      <Button look="primary" onClick={goOn}>
        {following ? words.next : words.play}
      </Button>
      <Button onClick={() => openChapter(page, chapter)}>{words.again}</Button>
    </div>
  );
}

function Lesson({ chapter, played, next }: LessonProgress): ReactNode {
  const { settings } = usePage();
  const snapshot = useSnapshot();
  const language = useLanguage();
  const { context } = snapshot;
  const { history } = useToldGame();
  useEscape();
  useEffect(() => setGameParameters({ learn: chapter }), [chapter]);
  useEffect(() => void (next ?? markSeen(settings, chapterMark(chapter))), [settings, chapter, next]);

  // The words for the next step wait until this one has been seen to its end.
  const isResolving = snapshot.matches({ game: { play: 'resolving' } });
  const pointer = next && snapshot.hasTag('acting') ? pointerTo(next, context.choice) : null;
  const pointsAt = pointer?.type === 'power' && traitsOf(pointer.power).wins ? 'fire' : pointer?.type;
  return (
    <OpenTable className="lesson">
      <LessonBar chapter={chapter} />
      <BoardArea>
        <Banner />
        <BoardGrid />
      </BoardArea>
      <Dock
        pointsAt={pointsAt}
        accounts={<div className="accounts">{history.length > 0 && <Log history={history} isFolded />}</div>}
      >
        <NoticeBar />
        <div className="coach">
          <div aria-live="polite">
            <p className="says">
              {lessonWords[language].chapter[chapter].says[played - Number(isResolving)]}
            </p>
            {pointer && <p className="pointer">{pointerText(language, pointer, context)}</p>}
          </div>
          {!next && !isResolving && <Onwards chapter={chapter} />}
        </div>
        <PlayPrompt />
        <ExaminedCard />
      </Dock>
    </OpenTable>
  );
}

export default function LessonScreen(): ReactNode {
  const lesson = useSnapshot().context.shown?.lesson;
  return lesson ? <Lesson {...lesson} /> : null;
}
