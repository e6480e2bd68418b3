import { useRef, useState, type ReactNode } from 'react';
import type { KeptAside } from '../../storage/checked.ts';
import { fileProblemText } from '../../text/files.ts';
import { gamesWords } from '../../text/games.ts';
import { useLanguage, useWords } from '../hooks.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { download } from './transfer.ts';
import './lists.css';

// What the games list and the armies list share.

export interface Message {
  readonly text: string;
  readonly isProblem?: boolean;
}

export const Messages = ({ messages }: { readonly messages: readonly Message[] }): ReactNode => (
  <div className="messages" role="status">
    {messages.map(({ text, isProblem }, index) => (
      <p key={index} className={isProblem ? 'warning' : 'note'}>
        {text}
      </p>
    ))}
  </div>
);

interface FileButtonProps {
  readonly label: string;
  readonly multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ label, multiple, onFiles }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Or the same file, once mended, could not be chosen again.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}

interface DeletableProps {
  /** The buttons that stand before "Delete", and give way to its question. */
  readonly children: ReactNode;
  onDelete(): void;
}

export function Deletable({ children, onDelete }: DeletableProps): ReactNode {
  const words = useWords(gamesWords);
  const [stage, setStage] = useState<'idle' | 'asking' | 'spared'>('idle');
  const row = useRef<HTMLDivElement>(null);
  function remove(): void {
    // The focus would vanish with this row.
    row.current?.closest<HTMLElement>('.dialog-body')?.focus({ preventScroll: true });
    onDelete();
  }
  return stage === 'asking' ? (
    <div key="asking" ref={row} className="entry-actions" role="group" aria-label={words.deleteAsk}>
      <span className="warning">{words.deleteAsk}</span>
      <Button look="danger" onClick={remove}>
        {words.delete}
      </Button>
      <Button autoFocus onClick={() => setStage('spared')}>
        {words.keep}
      </Button>
    </div>
  ) : (
    <div className="entry-actions">
      {children}
      <IconButton
        icon="delete"
        label={words.delete}
        autoFocus={stage === 'spared'}
        onClick={() => setStage('asking')}
      />
    </div>
  );
}

export function AsideEntry({ aside, onDelete }: { readonly aside: KeptAside; onDelete(): void }): ReactNode {
  const language = useLanguage();
  const words = gamesWords[language];
  return (
    <li className="entry aside">
      <div className="entry-text">
        <h3>{words.aside}</h3>
        <p className="note">{fileProblemText(language, aside.problem)}</p>
      </div>
      <Deletable onDelete={onDelete}>
        <Button onClick={() => download(`stratego-kept-${aside.id}`, 'json', aside.text)}>
          {words.download}
        </Button>
      </Deletable>
    </li>
  );
}
