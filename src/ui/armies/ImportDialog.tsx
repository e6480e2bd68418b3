import { useState, type ReactNode } from 'react';
import type { Side } from '../../engine/index.ts';
import { NAME_LIMIT, type NamedArmy } from '../../storage/armies.ts';
import { cleanName } from '../../storage/settings.ts';
import { readSetup, SETUP_LIMIT, sideOfSetup, turnedRound } from '../../storage/setup-file.ts';
import { setupFileWords, setupProblemText } from '../../text/armies.ts';
import { libraryWords } from '../../text/army-library.ts';
import { fileProblemText } from '../../text/files.ts';
import { FileButton } from '../games/parts.tsx';
import { bytesOf } from '../games/transfer.ts';
import { useLanguage } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { NameInput } from '../kit/NameInput.tsx';
import { ArmyGrid } from './ArmyGrid.tsx';

const EXAMPLE = '2 6 2 5 2 6 5 2 6 2\n5 2 7 B 7 10 2 9 8 7\nB 4 B 3 2 4 S 8 6 5\n4 B 3 B 4 3 B 3 F 3';

interface ImportDialogProps {
  readonly side: Side;
  /** Whether an army whose names are the other side's is taken as that side's. */
  readonly eitherSide: boolean;
  onImport(army: Omit<NamedArmy, 'id'>): void;
  onClose(): void;
}

export function ImportDialog({ side, eitherSide, onImport, onClose }: ImportDialogProps): ReactNode {
  const language = useLanguage();
  const words = libraryWords[language];
  const [name, setName] = useState('');
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const [doubtful, setDoubtful] = useState<Omit<NamedArmy, 'id'> | null>(null);

  function take(bytes: Uint8Array | null, fileName = ''): void {
    const refuse = (cause: string): void => setProblem(fileName ? `${fileName}: ${cause}` : cause);
    if (!bytes) return refuse(fileProblemText(language, { code: 'unreadable' }));
    const chosen = cleanName(name, NAME_LIMIT) || fileName.replace(/\.\w+$/, '');
    const owner = eitherSide ? sideOfSetup(bytes, side) : side;
    // The gates are checked when the army is used, since it may be meant for another mode.
    const read = readSetup(bytes, owner, 'classic');
    if (!read.ok) return refuse(setupProblemText(language, read.problem));
    (read.mayBeUpsideDown ? setDoubtful : onImport)({ name: chosen, side: owner, army: read.army });
  }

  if (doubtful)
    return (
      <Dialog
        title={words.importTitle(doubtful.side)}
        onClose={() => setDoubtful(null)}
        key="doubtful"
        footer={
          <>
            <Button onClick={() => onImport(doubtful)}>{words.keepAsIs}</Button>
            <Button
              look="primary"
              onClick={() => onImport({ ...doubtful, army: turnedRound(doubtful.army) })}
            >
              {words.turnRound}
            </Button>
          </>
        }
      >
        <p role="alert">{setupFileWords[language].upsideDown}</p>
        <ArmyGrid side={doubtful.side} army={doubtful.army} label={words.frontFirst} />
      </Dialog>
    );

  return (
    <Dialog
      title={words.importTitle(side)}
      onClose={onClose}
      footer={
        <Button look="primary" disabled={!text.trim()} onClick={() => take(new TextEncoder().encode(text))}>
          {words.add}
        </Button>
      }
    >
      <NameInput label={words.name} limit={NAME_LIMIT} value={name} onChange={setName} />
      <FileButton
        label={words.chooseFile}
        onFiles={([file]) => void bytesOf(file, SETUP_LIMIT).then((bytes) => take(bytes, file.name))}
      />
      <label className="field">
        <span>{words.paste}</span>
        <textarea
          className="army-text"
          rows={5}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          placeholder={EXAMPLE}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      {problem ? (
        <p className="warning army-problem" role="alert">
          {problem}
        </p>
      ) : (
        <p className="note">{words.pasteNote}</p>
      )}
    </Dialog>
  );
}
