import {
  createGame,
  legalActions,
  parsePosition,
  parseSquare,
  play,
  reachOf,
  SIDES,
  targetsOf,
  TILE_POWERS,
  tileAt,
  traitsOf,
  viewOf,
  type Character,
  type Fallen,
  type Game,
  type PositionJson,
  type Power,
  type Side,
  type Square,
  type ViewTile,
} from '../../engine/index.ts';
import { facelessBoard } from '../../flow/present.ts';
import { POWER_LESSONS, type Layout } from '../../flow/power-lessons.ts';
import { byPower } from '../../text/power-words.ts';
import type { DiagramName } from '../../text/rulebook.ts';

// The engine works out every mark and outcome, so a diagram cannot disagree with the game.

interface Sketch extends Layout {
  /** The lower left and upper right squares on show. */
  readonly corners: string;
  /** Without one, it shows ordinary moves. */
  readonly power?: Power;
}

const SKETCHES: Record<Exclude<DiagramName, 'board'>, Sketch> = {
  step: { from: 'd4', good: { d4: 'boromir' }, evil: {}, corners: 'b3 f5' },
  slide: { from: 'b3', good: { b3: 'rider', b2: 'sam' }, evil: { f3: 'orc' }, corners: 'a2 g4' },
  ...byPower(TILE_POWERS, (power) => ({ ...POWER_LESSONS[power].diagram, power })),
  ring: {
    from: 'e8',
    good: { e8: 'frodo' },
    evil: { d9: 'orc', e9: 'orc', f9: 'orc', g10: 'warg' },
    corners: 'c6 h10',
    power: 'ring',
  },
};

export interface Drawing {
  readonly corners: readonly Square[];
  readonly tiles: readonly ViewTile[];
  readonly reach: readonly Square[];
  readonly aims: readonly Square[];
}

function gameOf(json: PositionJson): Game {
  const position = parsePosition(json);
  if (!position.ok) throw new Error(`A diagram is wrong: ${JSON.stringify(position.problem)}`);
  return createGame(position.value);
}

const squaresOf = (text: string): Square[] => text.split(' ').flatMap((name) => parseSquare(name) ?? []);

export function drawingOf(name: DiagramName): Drawing {
  if (name === 'board') return { corners: [0, 99], tiles: facelessBoard().tiles, reach: [], aims: [] };
  const { corners, power, from: start, good, evil } = SKETCHES[name];
  const turn = start in good ? 'good' : 'evil';
  const view = viewOf(gameOf({ mode: 'ring', turn, good, evil }), turn);
  const [from] = squaresOf(start);
  const traits = power && traitsOf(power);
  const followsUp = traits?.aim === 'follow-up';
  const type = !power || followsUp ? 'move' : power;
  const aims = legalActions(view)
    .filter((action) => action.type === type && 'from' in action && action.from === from)
    .flatMap((action) => targetsOf(view, action));
  return {
    corners: squaresOf(corners),
    tiles: view.tiles,
    reach: power && !followsUp && !traits?.moves ? reachOf(power, from) : [],
    aims: [...new Set(aims)].filter((square) => !followsUp || tileAt(view, square)),
  };
}

export interface Duel {
  readonly attacker: { readonly side: Side; readonly character: Character };
  readonly defender: Duel['attacker'];
  readonly fallen: Fallen;
}

const DUELS: readonly (readonly [Side, Character, Character])[] = [
  ['good', 'aragorn', 'lurtz'],
  ['evil', 'orc', 'soldier'],
  ['good', 'eowyn', 'witch-king'],
  ['evil', 'witch-king', 'eowyn'],
  ['good', 'gandalf', 'stronghold'],
  ['good', 'soldier', 'stronghold'],
];

export const duels = (): Duel[] =>
  DUELS.flatMap(([turn, attacker, defender]) => {
    const [good, evil] = SIDES.map((side): Sketch['good'] =>
      side === turn ? { e5: attacker } : { e6: defender },
    );
    const played = play(gameOf({ mode: 'classic', turn, good, evil }), 'e5-e6');
    return played.ok ? played.step.events.filter((event) => event.type === 'battle') : [];
  });
