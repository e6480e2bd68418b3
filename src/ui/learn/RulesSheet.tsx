import { useId, type ReactNode } from 'react';
import {
  CHARACTERS,
  charactersOf,
  HUNT_RULES,
  rulesIn,
  makeRank,
  rankOf,
  ROSTER,
  SIDES,
  TILE_POWERS,
  type Character,
  type Switches,
} from '../../engine/index.ts';
import { commonWords } from '../../text/common.ts';
import { learnWords } from '../../text/learn.ts';
import { menuWords } from '../../text/menu.ts';
import { names } from '../../text/names.ts';
import { playWords } from '../../text/play.ts';
import { powerWords } from '../../text/powers.ts';
import { rulebookWords, type SectionName } from '../../text/rulebook.ts';
import { useFlow, useLanguage, usePage, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { PowerEmblem } from '../kit/emblems.tsx';
import type { SheetProps } from '../sheet.ts';
import { Diagram, Duels } from './Diagram.tsx';
import { RANKS } from './guesses.ts';
import { openChapter } from './LearnOffer.tsx';
import { HOUSE_RULES, SECTIONS, type Passage } from './rule-sections.ts';
import './rules.css';

const SECTION_NAMES = Object.keys(SECTIONS) as SectionName[];

function Rule({ text, isHouse }: { readonly text: string; readonly isHouse: boolean }): ReactNode {
  const words = useWords(rulebookWords);
  if (!isHouse) return <p>{text}</p>;
  return (
    <p className="house">
      <small>{words.house}</small> {text}
    </p>
  );
}

function Rules({ rules, diagram, children }: Passage & { readonly children?: ReactNode }): ReactNode {
  const words = useWords(rulebookWords);
  return (
    <div className="passage">
      <div className="stack">
        {children}
        {rules.map((rule) => (
          <Rule key={rule} text={words.rule[rule]} isHouse={HOUSE_RULES.includes(rule)} />
        ))}
      </div>
      {diagram && <Diagram name={diagram} />}
    </div>
  );
}

function Powers(): ReactNode {
  const page = usePage();
  const language = useLanguage();
  const words = rulebookWords[language];
  const powers = powerWords[language];
  // From a game, the tutorial would take the player away from it.
  const isFree = useFlow(({ context: { shown } }) => !shown || Boolean(shown.lesson));
  return TILE_POWERS.map((power) => (
    <Rules key={power} rules={[]} diagram={power}>
      <h4>
        <PowerEmblem power={power} />
        {names[language].power[power]}
        {isFree && (
          <Button look="quiet" onClick={() => openChapter(page, power)}>
            {words.tryIt}
          </Button>
        )}
      </h4>
      <p className="note">
        {words.usedBy}:{' '}
        {CHARACTERS.filter((character) => ROSTER[character].powers.includes(power))
          .map(names[language].character)
          .join(', ')}
      </p>
      <Rule text={powers[power].rule} isHouse={false} />
      {powers[power].houseRule && <Rule text={powers[power].houseRule} isHouse />}
    </Rules>
  ));
}

function Armies(): ReactNode {
  const language = useLanguage();
  const entry = (character: Character): string => {
    const { count } = ROSTER[character];
    return names[language].character(character) + (count > 1 ? ` ×${count}` : '');
  };
  return (
    <table className="roster">
      <thead>
        <tr>
          {[playWords[language].rank, ...SIDES.map((side) => names[language].side[side])].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {RANKS.map((rank) => (
          <tr key={rank}>
            <th scope="row">{makeRank(rank)}</th>
            {SIDES.map((side) => (
              <td key={side}>
                {charactersOf(side)
                  .filter((character) => rankOf(character) === rank)
                  .map(entry)
                  .join(', ')}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The switches that the game on the table has changed, which a guest never saw being set. */
function Changes(): ReactNode {
  const language = useLanguage();
  const rules = useFlow(({ context }) => context.shown?.rules) ?? HUNT_RULES;
  const mode = useFlow(({ context }) => context.shown?.mode) ?? 'ring';
  const [menu, { on, off }] = [menuWords[language], commonWords[language]];
  const values: Record<keyof Switches, string | number> = {
    shuttle: rules.shuttle || off,
    chase: rules.chase ? on : off,
    quiet: rules.quiet,
    bow: menu.bows[rules.bow],
    stakes: menu.stakesOf[rules.stakes],
  };
  const changed = (Object.keys(values) as (keyof Switches)[]).filter(
    (name) => rules[name] !== rulesIn(mode, HUNT_RULES)[name],
  );
  if (changed.length === 0) return null;
  return (
    <section className="house">
      <h3>{rulebookWords[language].thisGame}</h3>
      {changed.map((name) => (
        <p key={name}>
          {menu[name]}: <strong>{values[name]}</strong>
        </p>
      ))}
    </section>
  );
}

const EXTRAS: Partial<Record<SectionName, ReactNode>> = {
  fighting: <Duels />,
  armies: <Armies />,
  powers: <Powers />,
};

export default function RulesSheet({ onClose }: SheetProps): ReactNode {
  const words = useWords(rulebookWords);
  const id = useId();
  function turnTo(section: SectionName): void {
    const heading = document.getElementById(id + section);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }
  return (
    <Dialog wide title={useWords(learnWords).rules} onClose={onClose}>
      <nav className="contents" aria-label={words.contents}>
        {SECTION_NAMES.map((section) => (
          <Button key={section} look="quiet" onClick={() => turnTo(section)}>
            {words.section[section]}
          </Button>
        ))}
      </nav>
      <Changes />
      <p className="note">{words.sources}</p>
      {SECTION_NAMES.map((section) => (
        <section key={section} className="rule-section">
          <h3 id={id + section} tabIndex={-1}>
            {words.section[section]}
          </h3>
          {SECTIONS[section].map((passage) => (
            <Rules key={passage.rules[0]} {...passage} />
          ))}
          {EXTRAS[section]}
        </section>
      ))}
    </Dialog>
  );
}
