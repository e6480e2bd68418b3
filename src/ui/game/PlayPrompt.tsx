import type { ReactNode } from 'react';
import { matchesState, type StateValue } from 'xstate';
import { BATTLES, isBattle } from '../../campaign/battles.ts';
import {
  FOLLOW_UP_POWER,
  isMobile,
  knownTileAt,
  traitsOf,
  type Action,
  type Power,
  type Square,
  type View,
  isHunt,
} from '../../engine/index.ts';
import { offeredActions, offeredPowers, preparedAction } from '../../flow/choosing.ts';
import { commonWords } from '../../text/common.ts';
import { computerWords } from '../../text/computer.ts';
import { names } from '../../text/names.ts';
import { actionLabel, playWords } from '../../text/play.ts';
import { powerWords, powerWordsFor } from '../../text/powers.ts';
import { useLanguage, useSend, useSnapshot, useWords } from '../hooks.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { PowerEmblem, PowerMedal, TileChip } from '../kit/emblems.tsx';
import { ByTile } from './ByTile.tsx';
import { ringAdvice } from './ring-advice.ts';
import { isSuspense } from './told.ts';

/** Advice that a player needs only in the first turns. */
const routine = (view: View): string => (view.ply < 8 ? '' : 'routine');

function Selection({ view, square }: { readonly view: View; readonly square: Square }): ReactNode {
  const { context } = useSnapshot();
  const send = useSend();
  const language = useLanguage();
  const words = playWords[language];
  const tile = knownTileAt(view, square);
  const powers = offeredPowers(context);
  const stuck = tile && !isMobile(tile.character) ? words.fixed : words.stuck;
  const advice =
    powers.length > 0 ? words.moveOrPower : offeredActions(context).length > 0 ? words.move : stuck;
  return (
    <>
      <div className={`subject ${advice === stuck ? '' : routine(view)}`}>
        {tile && <TileChip side={tile.side} character={tile.character} />}
        <div>
          <h2>{tile ? names[language].character(tile.character) : words.faceDown}</h2>
          <p className="note">{advice}</p>
        </div>
        <IconButton icon="close" label={words.putDown} onClick={() => send({ type: 'cancel' })} />
      </div>
      {powers.length > 0 && (
        <ByTile>
          {powers.map((power) => (
            <Button
              key={power}
              look={traitsOf(power).wins ? 'primary' : 'plain'}
              onClick={() => send({ type: 'aim', power })}
            >
              <PowerEmblem power={power} />
              {powerWordsFor(language, power, view.turn).name}
            </Button>
          ))}
        </ByTile>
      )}
    </>
  );
}

function PowerBrief({ view, power }: { readonly view: View; readonly power: Power }): ReactNode {
  const language = useLanguage();
  const words = powerWords[language][power];
  return (
    <div role="status" className="brief">
      <PowerMedal power={power} side={view.turn} />
      <strong>{words.name}</strong> <p>{words.how}</p> <em className="risk">{words.risk(view.rules)}</em>
    </div>
  );
}

function Aiming({ view, power }: { readonly view: View; readonly power: Power }): ReactNode {
  const { context } = useSnapshot();
  const send = useSend();
  const { cancel } = useWords(commonWords);
  const fire = useWords(powerWords)[power].fire?.(context.choice.picked.length);
  return (
    <>
      <PowerBrief view={view} power={power} />
      <div className="row">
        <Button onClick={() => send({ type: 'cancel' })}>{cancel}</Button>
      </div>
      {fire && (
        <ByTile>
          <Button
            look="primary"
            disabled={!preparedAction(context)}
            onClick={() => send({ type: 'confirm' })}
          >
            {fire}
          </Button>
        </ByTile>
      )}
    </>
  );
}

function Confirming({ action }: { readonly action: Action }): ReactNode {
  const send = useSend();
  const language = useLanguage();
  const words = playWords[language];
  return (
    <>
      <p role="status">
        {words.confirmAsk} <strong>{actionLabel(language, action)}</strong>
      </p>
      <div className="row">
        <Button look="primary" onClick={() => send({ type: 'confirm' })}>
          {words.confirm}
        </Button>
        <Button onClick={() => send({ type: 'cancel' })}>{commonWords[language].cancel}</Button>
      </div>
    </>
  );
}

function Repeating({ view }: { readonly view: View }): ReactNode {
  const send = useSend();
  const { stop } = useWords(playWords);
  return (
    <>
      <PowerBrief view={view} power={FOLLOW_UP_POWER} />
      <ByTile>
        <Button onClick={() => send({ type: 'stop' })}>{stop}</Button>
      </ByTile>
    </>
  );
}

function Idle({ view }: { readonly view: View }): ReactNode {
  const { hint, shown } = useSnapshot().context;
  const language = useLanguage();
  const words = playWords[language];
  if (hint)
    return (
      <p role="status">
        <strong>
          {words.hint}: {actionLabel(language, hint.action)}.
        </strong>{' '}
        {computerWords[language].hint(hint)}
      </p>
    );
  const advice = ringAdvice(view, shown?.history ?? [], language);
  if (advice) return <p role="status">{advice}</p>;
  const battle = shown?.scenario ?? null;
  if (isBattle(battle))
    return (
      <p className={`advice ${view.ply < 6 ? '' : routine(view)}`}>
        {view.ply < 2 && words.pickTile}{' '}
        {view.turn === BATTLES[battle].side && BATTLES[battle].words[language].goal}
      </p>
    );
  const isQuestNew = view.ring?.bearer && (view.ply < 6 || shown?.scenario);
  return (
    <p className={`advice ${isQuestNew ? '' : routine(view)}`}>
      {view.ply < 2 || !isQuestNew ? words.pickTile : ''}{' '}
      {isQuestNew &&
        view.turn &&
        (view.turn === 'evil' && isHunt(view) ? words.hunt : words.quest[view.turn])}
    </p>
  );
}

/** One prompt for each state of `game.play.turn`. */
export function PlayPrompt(): ReactNode {
  const snapshot = useSnapshot();
  const words = useWords(playWords);
  const { view, choice } = snapshot.context;
  const isIn = (turn: StateValue): boolean => matchesState({ game: { play: { turn } } }, snapshot.value);
  if (!view) return null;
  const skip = matchMedia('(pointer: coarse)').matches ? words.skipByTouch : words.skip;
  if (isSuspense(snapshot)) return <p className={`advice ${routine(view)}`}>{skip}</p>;
  if (isIn('confirming')) return choice.pending && <Confirming action={choice.pending} />;
  if (isIn('repeating')) return <Repeating view={view} />;
  if (isIn({ choosing: 'aiming' })) return choice.power && <Aiming view={view} power={choice.power} />;
  if (isIn({ choosing: 'selected' }))
    return choice.selected !== null && <Selection view={view} square={choice.selected} />;
  if (isIn({ choosing: 'hinting' })) return <p role="status">{words.hinting}</p>;
  return isIn({ choosing: 'idle' }) && <Idle view={view} />;
}
