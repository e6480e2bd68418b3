import type { ReactNode } from 'react';
import { CHAPTER_NAMES } from '../../flow/lesson.ts';
import { learnWords } from '../../text/learn.ts';
import { lessonWords } from '../../text/lessons.ts';
import { useFlow, usePage, useSettings, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Crest, HuntEmblem, PowerEmblem } from '../kit/emblems.tsx';
import { Icon } from '../kit/Icon.tsx';
import type { SheetProps } from '../sheet.ts';
import { openChapter } from './LearnOffer.tsx';
import { chapterMark } from './seen.ts';

export default function ChaptersSheet({ onClose }: SheetProps): ReactNode {
  const page = usePage();
  const words = useWords(lessonWords);
  const { tutorial } = useWords(learnWords);
  const { seen } = useSettings();
  const isFinished = (chapter: (typeof CHAPTER_NAMES)[number]): boolean =>
    seen.includes(chapterMark(chapter));
  const current =
    useFlow(({ context }) => context.shown?.lesson?.chapter) ??
    CHAPTER_NAMES.find((name) => !isFinished(name));
  return (
    <Dialog title={tutorial} onClose={onClose}>
      <ol className="chapters" aria-label={words.chapters}>
        {CHAPTER_NAMES.map((chapter) => (
          <li key={chapter}>
            <Button
              look={chapter === current ? 'primary' : 'plain'}
              onClick={() => openChapter(page, chapter)}
            >
              {chapter === 'moving' || chapter === 'spies' ? (
                <Crest side={chapter === 'moving' ? 'good' : 'evil'} />
              ) : chapter === 'hunt' ? (
                <HuntEmblem />
              ) : (
                <PowerEmblem power={chapter} />
              )}
              <span>{words.chapter[chapter].title}</span>
              {isFinished(chapter) && (
                <>
                  <Icon name="done" />
                  <span className="unseen">({words.finished})</span>
                </>
              )}
            </Button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
