import {
  aimsOf,
  createGame,
  legalActions,
  parsePosition,
  parseSquare,
  play,
  reachOf,
  SIDES,
  struckByRampage,
  tileAt,
  viewOf,
  type ActionType,
  type Character,
  type Fallen,
  type Game,
  type PositionJson,
  type Side,
  type Square,
  type ViewTile,
} from '../../engine/index.ts';
import { facelessBoard } from '../../flow/present.ts';
import type { DiagramName } from '../../text/rulebook.ts';

// The engine works out every mark and outcome, so a diagram cannot disagree with the game.

interface Sketch extends Pick<PositionJson, 'good' | 'evil' | 'turn'> {
  /** The lower left and upper right squares on show. */
  readonly corners: string;
  readonly from: string;
  readonly action: ActionType;
}

const sketch = (
  corners: string,
  action: ActionType,
  from: string,
  good: Sketch['good'],
  evil: Sketch['evil'],
): Sketch => ({ corners, action, from, good, evil, turn: from in good ? 'good' : 'evil' });

const SKETCHES: Record<Exclude<DiagramName, 'board'>, Sketch> = {
  step: sketch('b3 f5', 'move', 'd4', { d4: 'boromir' }, {}),
  slide: sketch('a2 g4', 'move', 'b3', { b3: 'rider', b2: 'sam' }, { f3: 'orc' }),
  fly: sketch('b3 f8', 'fly', 'd3', { d3: 'gandalf', d4: 'boromir' }, { d7: 'orc' }),
  detect: sketch('c6 h10', 'detect', 'e8', { e8: 'aragorn' }, { g10: 'orc', d9: 'warg', h8: 'lurtz' }),
  bow: sketch('c3 g7', 'bow', 'e5', { e5: 'faramir' }, { c7: 'haradrim*', f7: 'orc' }),
  axe: sketch(
    'c7 g10',
    'axe',
    'e8',
    { e8: 'gimli' },
    { d9: 'orc', e9: 'orc', f9: 'orc', f7: 'warg', g10: 'warg' },
  ),
  rampage: sketch(
    'c1 g4',
    'rampage',
    'e3',
    { d2: 'rider', e2: 'elf', f4: 'sam', c1: 'merry' },
    { e3: 'berserker' },
  ),
  steed: sketch('c1 g5', 'steed', 'e3', { e3: 'theoden', d3: 'sam' }, { f4: 'orc' }),
  repeat: sketch('c2 g4', 'move', 'e3', { e2: 'elf', f3: 'rider' }, { e3: 'uruk-hai*' }),
  ring: sketch('c6 h10', 'ring', 'e8', { e8: 'frodo' }, { d9: 'orc', e9: 'orc', f9: 'orc', g10: 'warg' }),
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
  const { corners, action: type, from: start, ...position } = SKETCHES[name];
  const view = viewOf(gameOf({ mode: 'ring', ...position }), position.turn ?? 'good');
  const [from] = squaresOf(start);
  const aims = legalActions(view)
    .filter((action) => action.type === type)
    .flatMap((action) =>
      type === 'rampage'
        ? struckByRampage(view, from)
        : 'from' in action && action.from === from
          ? aimsOf(action)
          : [],
    );
  return {
    corners: squaresOf(corners),
    tiles: view.tiles,
    reach:
      type === 'detect' || type === 'bow' || type === 'axe' || type === 'rampage' ? reachOf(type, from) : [],
    aims: [...new Set(aims)].filter((square) => name !== 'repeat' || tileAt(view, square)),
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
