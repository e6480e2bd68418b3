import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { onlineWords } from '../../text/online.ts';
import { usePage, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Field } from '../kit/fields.tsx';
import { NameInput } from '../kit/NameInput.tsx';

const TYPING_MS = 500;

export function LinkField({ label, link }: { readonly label: string; readonly link: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const words = useWords(onlineWords);
  const [copied, setCopied] = useState(false);
  if (usePage().launch.kiosk) return null;

  async function copy(): Promise<void> {
    input.current?.select();
    // Plain HTTP has no clipboard, but the old command works there. Failing both, the link is left selected.
    const written = navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    setCopied((written && (await written)) || document.execCommand('copy'));
  }

  return (
    <div className="field-and-buttons">
      <Field ref={input} label={label} value={link} readOnly onFocus={(event) => event.target.select()} />
      <Button aria-live="polite" onClick={() => void copy()} onBlur={() => setCopied(false)}>
        {copied ? words.copied : words.copy}
      </Button>
      {'share' in navigator && (
        <Button onClick={() => void navigator.share({ url: link }).catch(() => undefined)}>
          {words.share}
        </Button>
      )}
    </div>
  );
}

/** Tells the server when the typing pauses, or the field goes away. */
export function NameField({ name }: { readonly name: string }): ReactNode {
  const { flow, settings } = usePage();
  const words = useWords(onlineWords);
  const [typed, setTyped] = useState(name);
  const sent = useRef(name);
  const save = useEffectEvent(() => {
    if (typed === sent.current) return;
    sent.current = typed;
    settings.change({ firstName: typed });
    flow.send({ type: 'command', command: { type: 'rename', name: typed } });
  });
  useEffect(() => {
    const timer = setTimeout(() => save(), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  useEffect(() => () => save(), []);
  return <NameInput label={words.yourName} value={typed} onChange={setTyped} />;
}
