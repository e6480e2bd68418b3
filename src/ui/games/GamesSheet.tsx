import { useEffect, useState, type ReactNode } from 'react';
import { keptSeats } from '../../flow/online.ts';
import { BACKUP_LIMIT, isBackup, makeBackup, restoreBackup } from '../../storage/backup.ts';
import { failed } from '../../storage/checked.ts';
import { isKept, listGames } from '../../storage/game-list.ts';
import { deleteGame, newGameId, saveGame, watchGames } from '../../storage/games.ts';
import { readGameFile, sharedOf, type SharedRecord } from '../../storage/record-file.ts';
import type { KeyValueStorage } from '../../storage/key-value.ts';
import type { Language } from '../../text/catalog.ts';
import { fileProblemText, fileWords } from '../../text/files.ts';
import { gamesWords } from '../../text/games.ts';
import { useLanguage, usePage } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import type { SheetProps } from '../sheet.ts';
import { GameEntry } from './GameEntry.tsx';
import { AsideEntry, FileButton, Messages, type Message } from './parts.tsx';
import { SeatEntry } from './SeatEntry.tsx';
import { ShareDialog } from './ShareDialog.tsx';
import { bytesOf, download, fileStem } from './transfer.ts';

const PAGE = 30;

function importBackup(
  storage: KeyValueStorage,
  file: File,
  bytes: Uint8Array,
  language: Language,
): Message[] {
  const words = gamesWords[language];
  const read = restoreBackup(storage, bytes);
  if (!read.ok)
    return [{ text: `${file.name}: ${fileProblemText(language, read.problem)}`, isProblem: true }];
  const { games, results, skipped } = read.value;
  const problems = skipped.map(({ key, problem }) => `${key}: ${fileProblemText(language, problem)}`);
  if (storage.unsaved().length > 0) problems.push(words.notSaved);
  return [
    { text: words.restored(file.name, games, results) },
    ...problems.slice(0, PAGE).map((text) => ({ text, isProblem: true })),
  ];
}

function importGame(
  storage: KeyValueStorage,
  file: File,
  bytes: Uint8Array | null,
  language: Language,
): Message {
  const words = gamesWords[language];
  const read = bytes ? readGameFile(bytes, newGameId()) : failed({ code: 'unreadable' });
  if (!read.ok) return { text: `${file.name}: ${fileProblemText(language, read.problem)}`, isProblem: true };
  if (read.value.record && isKept(storage, read.value.record)) return { text: words.alreadyKept(file.name) };
  return saveGame(storage, read.value) === 'saved'
    ? { text: words.imported(file.name) }
    : { text: `${file.name}: ${words.notSaved}`, isProblem: true };
}

export default function GamesSheet({ onClose }: SheetProps): ReactNode {
  const { storage } = usePage();
  const language = useLanguage();
  const words = gamesWords[language];
  const [limit, setLimit] = useState(PAGE);
  const [{ games, aside, more }, setList] = useState(() => listGames(storage, limit));
  const [seats] = useState(() =>
    keptSeats(storage).flatMap(({ game, updated, listing }) =>
      listing ? { game, updated, ...listing } : [],
    ),
  );
  const [messages, setMessages] = useState<Message[]>([]);
  const [shared, share] = useState<SharedRecord | null>(null);
  useEffect(() => watchGames(storage, () => setList(listGames(storage, limit))), [storage, limit]);

  function remove(id: string): void {
    deleteGame(storage, id);
    setList(listGames(storage, limit));
    setMessages([{ text: words.deleted }]);
  }

  async function importAll(files: readonly File[]): Promise<void> {
    const said: Message[] = [];
    for (const file of files) {
      const bytes = await bytesOf(file, BACKUP_LIMIT);
      if (bytes && isBackup(bytes)) said.push(...importBackup(storage, file, bytes, language));
      else said.push(importGame(storage, file, bytes, language));
    }
    setList(listGames(storage, limit));
    setMessages(said);
  }

  function showMore(): void {
    setLimit(limit + PAGE);
    setList(listGames(storage, limit + PAGE));
  }

  return (
    <>
      <Dialog
        wide
        title={fileWords[language].games}
        onClose={onClose}
        footer={
          <>
            <Messages messages={messages} />
            <FileButton multiple label={words.import} onFiles={(files) => void importAll(files)} />
            <Button
              data-once
              onClick={() => download(fileStem('backup', Date.now()), 'json', makeBackup(storage))}
            >
              {words.exportAll}
            </Button>
          </>
        }
      >
        {games.length + seats.length + aside.length === 0 ? (
          <p className="note">{words.none}</p>
        ) : (
          <ul className="entries">
            {aside.map((kept) => (
              <AsideEntry key={kept.id} aside={kept} onDelete={() => remove(kept.id)} />
            ))}
            {[...games, ...seats]
              .sort((a, b) => b.updated - a.updated)
              .map((entry) =>
                'game' in entry ? (
                  <SeatEntry key={`seat:${entry.game}`} {...entry} />
                ) : (
                  <GameEntry
                    key={entry.id}
                    game={entry}
                    onShare={() => share(entry.record && sharedOf(entry.record, entry))}
                    onDelete={() => remove(entry.id)}
                  />
                ),
              )}
          </ul>
        )}
        {more > 0 && <Button onClick={showMore}>{words.more(Math.min(more, PAGE))}</Button>}
      </Dialog>
      {shared && <ShareDialog record={shared} onClose={() => share(null)} />}
    </>
  );
}
