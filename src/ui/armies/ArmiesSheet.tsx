import { useState, type ReactNode } from 'react';
import { waitFor } from 'xstate';
import { armyProblem, MODES, SIDES, type Mode } from '../../engine/index.ts';
import { isWhole } from '../../flow/base.ts';
import { makeSetup } from '../../storage/setup-file.ts';
import { libraryWords } from '../../text/army-library.ts';
import { fileWords } from '../../text/files.ts';
import { gamesWords } from '../../text/games.ts';
import { menuWords } from '../../text/menu.ts';
import { names } from '../../text/names.ts';
import { problemText } from '../../text/problems.ts';
import { AsideEntry, Deletable, Messages } from '../games/parts.tsx';
import { download } from '../games/transfer.ts';
import { useFlow, useLanguage, usePage, useSettings } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Choice } from '../kit/fields.tsx';
import { startGame } from '../menu/start.ts';
import type { Page } from '../page.ts';
import type { SheetProps } from '../sheet.ts';
import { ArmyGrid } from './ArmyGrid.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { useLibrary, type Library, type ListedArmy } from './library.ts';
import { NameDialog } from './NameDialog.tsx';
import './armies.css';

/** Starts a game against the computer, with the menu's last choices, whose setup opens on this army. */
async function playWith(page: Page, { side, army }: ListedArmy, mode: Mode): Promise<void> {
  const { rules, level } = page.settings.get();
  startGame(page, { mode, rules, level, side });
  await waitFor(page.flow, (snapshot) => !snapshot.matches('opening'));
  page.flow.send({ type: 'setup.load', draft: army });
}

function ArmyLists({ library }: { readonly library: Library }): ReactNode {
  const words = libraryWords[useLanguage()];
  const group = (legend: string, armies: readonly ListedArmy[]): ReactNode => (
    <fieldset className="field">
      <legend>{legend}</legend>
      {armies.length === 0 && <p className="note">{words.noneOwn}</p>}
      <div className="army-names">
        {armies.map(({ id, name }) => (
          <label key={id}>
            <input
              type="radio"
              className="covering-radio"
              name="army"
              checked={id === library.chosen.id}
              onChange={() => library.choose(id)}
            />
            <bdi>{name}</bdi>
          </label>
        ))}
      </div>
    </fieldset>
  );
  return (
    <div className="army-lists stack">
      {group(words.own, library.own)}
      {group(words.builtIn, library.builtIn)}
    </div>
  );
}

export default function ArmiesSheet({ onClose }: SheetProps): ReactNode {
  const page = usePage();
  const language = useLanguage();
  const words = libraryWords[language];
  const settings = useSettings();
  const isAtMenu = useFlow((snapshot) => snapshot.hasTag('menu'));
  const arranging = useFlow(({ context }) => context.arranging);
  const tableMode = useFlow(({ context }) => context.mode);
  const library = useLibrary(arranging?.side ?? settings.side ?? 'good');
  const [asking, ask] = useState<'import' | 'rename' | 'save' | null>(null);
  const { side, chosen } = library;
  const [wanted, want] = useState(settings.mode);
  const modes = MODES.filter((each) => !armyProblem(chosen.army, side, each));
  const mode = !isAtMenu ? tableMode : modes.includes(wanted) ? wanted : (modes.at(0) ?? wanted);
  const problem = armyProblem(chosen.army, side, mode);
  const ruledOut = isAtMenu ? MODES.find((each) => !modes.includes(each)) : undefined;
  const whyNot = ruledOut && armyProblem(chosen.army, side, ruledOut);
  const onTable = arranging && isWhole(arranging.draft) ? arranging.draft : null;

  const save: Library['save'] = (army) => {
    library.save(army);
    ask(null);
  };

  function use(): void {
    if (isAtMenu) return void playWith(page, chosen, mode);
    page.flow.send({ type: 'setup.load', draft: chosen.army });
    onClose();
  }

  const common = (
    <>
      <Button onClick={library.mirror}>{words.mirror}</Button>
      <Button data-once onClick={() => download(chosen.name, 'txt', makeSetup(chosen.army))}>
        {gamesWords[language].export}
      </Button>
    </>
  );

  return (
    <>
      <Dialog
        wide
        title={isAtMenu ? fileWords[language].armies : words.titleOf(side)}
        onClose={onClose}
        footer={
          <>
            <Messages messages={library.messages} />
            <Button onClick={() => ask('import')}>{words.import}</Button>
            {onTable && <Button onClick={() => ask('save')}>{words.saveCurrent}</Button>}
            <Button look="primary" disabled={problem !== null || !(isAtMenu || arranging)} onClick={use}>
              {isAtMenu ? words.play : words.use}
            </Button>
          </>
        }
      >
        {isAtMenu && (
          <Choice
            label={words.side}
            options={SIDES}
            value={side}
            nameOf={(each) => names[language].side[each]}
            onChange={library.setSide}
          />
        )}
        <div className="army-library">
          <ArmyLists library={library} />
          <section className="army-detail stack">
            <div>
              <h3>
                <bdi>{chosen.name}</bdi>
              </h3>
              <p className={problem ? 'warning' : 'note'}>
                {problem ? problemText(language, problem) : (chosen.idea ?? words.frontFirst)}
              </p>
            </div>
            <ArmyGrid side={side} army={chosen.army} label={`${chosen.name}. ${words.frontFirst}`} />
            {isAtMenu && (
              <Choice
                label={menuWords[language].mode}
                options={modes}
                value={mode}
                note={
                  ruledOut && whyNot
                    ? `${names[language].mode[ruledOut]}: ${problemText(language, whyNot)}`
                    : undefined
                }
                nameOf={(each) => names[language].mode[each]}
                onChange={(each: Mode) => want(each)}
              />
            )}
            {chosen.idea ? (
              <div className="entry-actions">
                {common}
                <Button onClick={() => library.save({ name: chosen.name, side, army: chosen.army })}>
                  {words.copy}
                </Button>
              </div>
            ) : (
              <Deletable key={chosen.id} onDelete={() => library.remove(chosen.id)}>
                {common}
                <Button onClick={() => ask('rename')}>{words.rename}</Button>
              </Deletable>
            )}
          </section>
        </div>
        {library.aside.length > 0 && (
          <ul className="entries">
            {library.aside.map((kept) => (
              <AsideEntry key={kept.id} aside={kept} onDelete={() => library.remove(kept.id)} />
            ))}
          </ul>
        )}
      </Dialog>
      {asking === 'import' && (
        <ImportDialog side={side} eitherSide={isAtMenu} onImport={save} onClose={() => ask(null)} />
      )}
      {asking === 'rename' && (
        <NameDialog
          title={words.rename}
          name={chosen.name}
          onName={(name) => save({ ...chosen, name })}
          onClose={() => ask(null)}
        />
      )}
      {asking === 'save' && onTable && (
        <NameDialog
          title={words.saveCurrent}
          name={words.unnamed}
          onName={(name) => save({ name, side, army: onTable })}
          onClose={() => ask(null)}
        />
      )}
    </>
  );
}
