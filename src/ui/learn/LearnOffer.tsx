import { useMemo, type ReactNode } from 'react';
import { CHAPTER_NAMES, type ChapterName } from '../../flow/lesson.ts';
import { gameIds } from '../../storage/games.ts';
import { learnWords } from '../../text/learn.ts';
import { setGameParameters } from '../address.ts';
import { usePage, useSettings, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import type { Page } from '../page.ts';
import { chapterMark } from './seen.ts';

export function openChapter({ flow, sheet }: Page, chapter: ChapterName): void {
  sheet.set(null);
  if (flow.getSnapshot().context.shown?.lesson)
    return flow.send({ type: 'command', command: { type: 'chapter', chapter } });
  setGameParameters({ learn: chapter });
  flow.send({ type: 'open', request: { type: 'lesson', chapter } });
}

/** The tutorial, beside "Play now", for someone who has neither finished it nor played a game here. */
export function LearnOffer(): ReactNode {
  const page = usePage();
  const words = useWords(learnWords);
  const { seen } = useSettings();
  const hasPlayed = useMemo(() => gameIds(page.storage).length > 0, [page]);
  if (hasPlayed || seen.includes(chapterMark('ring'))) return null;
  const chapter = CHAPTER_NAMES.find((name) => !seen.includes(chapterMark(name))) ?? 'moving';
  return (
    <Button className="learn-offer" note={words.learnNote} onClick={() => openChapter(page, chapter)}>
      {words.learn}
    </Button>
  );
}
