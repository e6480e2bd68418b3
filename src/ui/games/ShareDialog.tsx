import { useEffect, useRef, useState, type ReactNode } from 'react';
import { makeRecordFile, type SharedRecord } from '../../storage/record-file.ts';
import { makeShareLink } from '../../storage/share-link.ts';
import { gamesWords } from '../../text/games.ts';
import { useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Field } from '../kit/fields.tsx';
import { isLoopback } from '../online/links.ts';
import { Messages, type Message } from './parts.tsx';
import { download, fileStem } from './transfer.ts';

export function ShareDialog({
  record,
  onClose,
}: {
  readonly record: SharedRecord;
  onClose(): void;
}): ReactNode {
  const words = useWords(gamesWords);
  const field = useRef<HTMLInputElement>(null);
  const [link, setLink] = useState('');
  const [messages, setMessages] = useState<Message[]>([]);
  useEffect(() => void makeShareLink(location.href, record).then(setLink), [record]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setMessages([{ text: words.copied }]);
    } catch {
      // There is no clipboard on a plain http address.
      field.current?.select();
      setMessages([{ text: words.copyByHand }]);
    }
  }

  return (
    <Dialog title={words.shareTitle} onClose={onClose}>
      <p>{words.shareNote}</p>
      <Field ref={field} label={words.link} value={link} readOnly onFocus={({ target }) => target.select()} />
      {isLoopback() && <p className="note">{words.localOnly}</p>}
      <div className="row">
        <Button look="primary" disabled={!link} onClick={() => void copy()}>
          {words.copy}
        </Button>
        {'share' in navigator && (
          <Button disabled={!link} onClick={() => void navigator.share({ url: link }).catch(() => undefined)}>
            {words.send}
          </Button>
        )}
        <Button
          data-once
          onClick={() =>
            download(fileStem(record.mode, record.updated ?? Date.now()), 'json', makeRecordFile(record))
          }
        >
          {words.saveFile}
        </Button>
      </div>
      <Messages messages={messages} />
    </Dialog>
  );
}
