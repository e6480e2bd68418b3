import { useEffect, useRef, type ReactNode } from 'react';
import type { Notice } from '../flow/context.ts';
import type { Language } from '../text/catalog.ts';
import { commonWords } from '../text/common.ts';
import { fileProblemText, matchProblemText } from '../text/files.ts';
import { learnWords } from '../text/learn.ts';
import { onlineWords } from '../text/online.ts';
import { quoted } from '../text/phrasing.ts';
import { problemText } from '../text/problems.ts';
import { refusalText } from '../text/refusals.ts';
import { useFlow, useLanguage, useSend } from './hooks.ts';
import { IconButton } from './kit/Button.tsx';
import { StorageWarning } from './StorageWarning.tsx';

const FLEETING_MS = 7000;
const FLEETING: readonly Notice['code'][] = [
  'refusal',
  'refused-in-public',
  'own-rows',
  'draw-declined',
  'no-hint',
  'off-lesson',
  'seats-taken',
  'rematch-declined',
];

function noticeText(language: Language, notice: Notice): string {
  const words = commonWords[language];
  switch (notice.code) {
    case 'refusal':
      return refusalText(language, notice.refusal);
    case 'problem':
      return problemText(language, notice.problem);
    case 'match-problem':
      return matchProblemText(language, notice.problem);
    case 'bad-save':
      return words.badSave(fileProblemText(language, notice.problem));
    case 'bad-parameter':
      return words.badParameter(notice.name, quoted(notice.value), notice.allowed);
    case 'error':
      return words.crashed(notice.message);
    case 'text':
      return notice.text;
    case 'not-fetched':
      return words.notFetched;
    case 'other-tab':
      return words.otherTab;
    case 'draw-declined':
      return words.drawDeclined;
    case 'computer-failed':
      return words.computerFailed;
    case 'refused-in-public':
      return words.refusedInPublic;
    case 'own-rows':
      return words.ownRows;
    case 'off-lesson':
      return learnWords[language].offLesson;
    case 'no-hint':
      return words.noHint;
    case 'online-problem':
      return onlineWords[language].problem[notice.reason];
    case 'seat-moved':
    case 'seat-lost':
    case 'seats-taken':
    case 'rematch-declined':
      return onlineWords[language].notice[notice.code];
  }
}

function LatestNotice(): ReactNode {
  const notice = useFlow(({ context }) => context.notice);
  const language = useLanguage();
  const send = useSend();
  useEffect(() => {
    if (!notice || !FLEETING.includes(notice.code)) return;
    const timer = setTimeout(() => send({ type: 'notify', notice: null }), FLEETING_MS);
    return () => clearTimeout(timer);
  }, [notice, send]);
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => void bar.current?.scrollIntoView({ block: 'nearest' }), [notice]);
  if (!notice) return null;
  return (
    <div className="notice" ref={bar}>
      <p role="alert">{noticeText(language, notice)}</p>
      <IconButton
        icon="close"
        label={commonWords[language].close}
        onClick={() => send({ type: 'notify', notice: null })}
      />
    </div>
  );
}

/** The flow's latest notice, and the warning that lasts. Each screen puts them where they cover no square. */
export const NoticeBar = (): ReactNode => (
  <>
    <StorageWarning />
    <LatestNotice />
  </>
);
