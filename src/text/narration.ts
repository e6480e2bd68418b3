import { aimsOf, makeSquare, powerOf, traitsOf, type GameEvent, type Step } from '../engine/index.ts';
import { catalog, type Language } from './catalog.ts';
import type { Narrator } from './en/narration.ts';
import { momentOf } from './moments.ts';

export const narrator = catalog('narration');

function eventLine(
  words: Narrator,
  event: GameEvent,
  { action, events }: Step,
  explains: boolean,
): string | null {
  switch (event.type) {
    case 'power': {
      // A battle's own sentence names the user.
      if (events.some((other) => other.type === 'battle')) return `${words.powerName[event.power]}:`;
      return words.power(event, traitsOf(event.power).moves ? makeSquare(event.aims[0]) : null);
    }
    case 'reveal': {
      const power = powerOf(action);
      const isSought =
        power && traitsOf(power).combat === 'reveal' && aimsOf(action).includes(event.tile.square);
      return isSought ? words.detected(event.tile) : null;
    }
    case 'move': {
      if (event.manner !== 'step' && event.manner !== 'slide') return null;
      const [first] = events;
      return first.type === 'reveal'
        ? words.slide(first.tile, makeSquare(event.to))
        : words.move(event.side, makeSquare(event.from), makeSquare(event.to));
    }
    case 'battle': {
      const moment = momentOf(event);
      return moment ? words.moment[moment](makeSquare(event.defender.square)) : words.battle(event, explains);
    }
    case 'mithril':
      return words.mithril;
    case 'ring-passed':
      return words.ringPassed;
    case 'ring-lost':
      return words.ringLost;
    case 'ring-fell':
      return words.ringFell(makeSquare(event.square));
    case 'ring-picked':
      return words.ringPicked(event.tile);
    case 'ring-felt':
      return words.ringFelt(event);
    default:
      return null;
  }
}

/** What everyone saw of one action, from public events alone. Without `explains`, a plain win by rank gives no reason. */
export function stepLines(language: Language, step: Step, explains = true): string[] {
  if (step.action.type === 'stop') return [narrator[language].stop];
  return step.events.flatMap((event) => eventLine(narrator[language], event, step, explains) ?? []);
}
