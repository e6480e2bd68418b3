import type { ReactNode } from 'react';
import { playWords } from '../../text/play.ts';
import { useWords } from '../hooks.ts';
import type { SheetProps } from '../sheet.ts';
import { Question } from './Question.tsx';

export function TakeBackSheet({ onClose }: SheetProps): ReactNode {
  const { takeBack, takeBackAsk, agree } = useWords(playWords);
  return (
    <Question
      title={takeBack}
      question={takeBackAsk}
      yes={agree}
      command={{ type: 'take-back' }}
      onClose={onClose}
    />
  );
}
