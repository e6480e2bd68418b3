import { useSelector } from '@xstate/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { SIDES, type Side, HUNT_RULES, rulesIn } from '../../engine/index.ts';
import { gameOptions, QUICK_GAME } from '../../flow/launch.ts';
import { bigTableRequest } from '../../flow/online.ts';
import type { GameOptions, TableRequest } from '../../flow/services.ts';
import type { ShowActor } from '../machine.ts';
import { tilesLeft } from '../standing.ts';
import { menuWords } from '../../text/menu.ts';
import { showWords } from '../../text/show.ts';
import { setGameParameters } from '../../ui/address.ts';
import { useFlow, useLanguage, usePage } from '../../ui/hooks.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { Crest } from '../../ui/kit/emblems.tsx';
import { OtherLanguages } from '../../ui/menu/OtherLanguages.tsx';

/** What a touch brings up. It is no modal dialog: a touch beside it, or idleness, puts it away. */
export function Invitation({
  show,
  hasServer,
}: {
  readonly show: ShowActor;
  readonly hasServer: boolean;
}): ReactNode {
  const { flow, launch } = usePage();
  const state = useSelector(show, (snapshot) => snapshot);
  const view = useFlow(({ context }) => context.view);
  const language = useLanguage();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);
  const [words, menu] = [showWords[language], menuWords[language]];
  const { from, request: shown } = state.context;
  const mode = shown.mode ?? 'ring';

  function open(request: TableRequest): void {
    // A standing show stays in the address, so that it still returns after a reload.
    if (!shown.isStanding && !launch.kiosk) setGameParameters();
    flow.send({ type: 'open', request });
  }
  const optionsFor = (chosen: Partial<GameOptions>): GameOptions =>
    gameOptions({ seed: launch.seed, level: launch.level }, chosen);
  const start = (chosen: Partial<GameOptions>): void => open({ type: 'new', options: optionsFor(chosen) });
  const takeOver = (side: Side): void =>
    from && open({ type: 'new', options: optionsFor({ mode: from.mode, rules: from.rules, side }), from });

  return (
    <section ref={panel} tabIndex={-1} className="show-invitation panel" aria-label={words.invitation}>
      <h2>{words.invitation}</h2>
      <Button look="primary" note={menu.quickNote} onClick={() => start({ ...QUICK_GAME, autoSetup: true })}>
        {words.quickGame}
      </Button>
      {from &&
        view &&
        SIDES.map((side) => (
          <Button key={side} note={words.takeOverNote(tilesLeft(view)[side])} onClick={() => takeOver(side)}>
            <Crest side={side} /> {words.takeOver(side)}
          </Button>
        ))}
      <Button note={menu.scenario['last-march'].note} onClick={() => start({ scenario: 'last-march' })}>
        {menu.scenario['last-march'].name}
      </Button>
      <Button
        note={menu.playNowNote}
        onClick={() => start({ mode: 'ring', rules: HUNT_RULES, side: 'good', autoSetup: true })}
      >
        {words.fullGame}
      </Button>
      {hasServer && (
        <Button
          note={words.bigTableNote}
          onClick={() => open({ type: 'remote', request: bigTableRequest(mode, rulesIn(mode, HUNT_RULES)) })}
        >
          {words.bigTable}
        </Button>
      )}
      <div className="row">
        <Button look="quiet" onClick={() => show.send({ type: 'dismiss' })}>
          {words.keepWatching}
        </Button>
        <Button look="quiet" onClick={() => flow.send({ type: 'menu' })}>
          {words.menu}
        </Button>
        <OtherLanguages />
        {state.matches({ control: 'presented' }) && (
          <Button look="quiet" onClick={() => show.send({ type: 'release' })}>
            {words.release}
          </Button>
        )}
      </div>
    </section>
  );
}
