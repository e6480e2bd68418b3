import { useEffect, useRef, useState, type ReactNode } from 'react';
import { NAME_LIMIT } from '../../storage/armies.ts';
import { libraryWords } from '../../text/army-library.ts';
import { useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Field } from '../kit/fields.tsx';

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
        <Field
          ref={field}
          label={words.name}
          maxLength={NAME_LIMIT}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" look="primary" disabled={!name.trim()}>
          {words.save}
        </Button>
      </form>
    </Dialog>
  );
}
