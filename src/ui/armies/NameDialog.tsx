import { useEffect, useRef, useState, type ReactNode } from 'react';
import { NAME_LIMIT } from '../../storage/armies.ts';
import { cleanName } from '../../storage/settings.ts';
import { libraryWords } from '../../text/army-library.ts';
import { useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { NameInput } from '../kit/NameInput.tsx';

interface NameDialogProps {
  readonly title: string;
  readonly name: string;
  onName(name: string): void;
  onClose(): void;
}

export function NameDialog({ title, name: first, onName, onClose }: NameDialogProps): ReactNode {
  const words = useWords(libraryWords);
  const [name, setName] = useState(first);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onName(name);
        }}
      >
        <NameInput ref={field} label={words.name} limit={NAME_LIMIT} value={name} onChange={setName} />
        <Button type="submit" look="primary" disabled={!cleanName(name)}>
          {words.save}
        </Button>
      </form>
    </Dialog>
  );
}
