import {
  createGame,
  fullArmy,
  legalActions,
  parsePosition,
  pick,
  play,
  seededRandom,
  shuffled,
  startingPosition,
  viewOf,
  type Eyes,
  type Game,
  type GameEvent,
  type Mode,
  type PositionJson,
} from '../../src/engine/index.ts';
import type { Frame, SceneProps } from '../../src/scene/props.ts';

let serial = 0;

export const frameOf = (
  game: Game,
  eyes: Eyes,
  events: readonly GameEvent[] = [],
  entrance: Frame['entrance'] = 'cut',
): Frame => ({ serial: ++serial, board: viewOf(game, eyes), events, entrance });

/** Eighty tiles, each army shuffled by its own seed. */
export const opening = (goodSeed = 1, evilSeed = 1, mode: Mode = 'ring'): Game =>
  createGame(
    startingPosition(mode, {
      good: shuffled(fullArmy('good'), seededRandom(goodSeed)),
      evil: shuffled(fullArmy('evil'), seededRandom(evilSeed)),
    }),
  );

export function gameOf(json: PositionJson): Game {
  const position = parsePosition(json);
  if (!position.ok) throw new Error(JSON.stringify(position));
  return createGame(position.value);
}

export function after(game: Game, action: Parameters<typeof play>[1]) {
  const played = play(game, action);
  if (!played.ok) throw new Error(`${JSON.stringify(action)}: ${played.refusal.code}`);
  return { game: played.game, events: played.step.events };
}

/** Random play that prefers actions in which something happens. */
export function* randomPlay(start: Game, seed: number, limit: number) {
  const random = seededRandom(seed);
  for (let game = start; game.turn && game.ply < limit;) {
    const actions = legalActions(viewOf(game, game.turn));
    const tries = [0, 1, 2].map(() => after(game, pick(actions, random)));
    const next = tries.find(({ events }) => events.length > 1) ?? tries[0];
    yield next;
    game = next.game;
  }
}

export const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

export const SCREENS = {
  phone: { width: 390, height: 844, insets: { ...NO_INSETS, top: 56, bottom: 190 } },
  sideways: { width: 844, height: 390, insets: { ...NO_INSETS, right: 230 } },
  tablet: { width: 820, height: 1180, insets: { ...NO_INSETS, top: 56, bottom: 190 } },
  laptop: { width: 1366, height: 768, insets: { ...NO_INSETS, top: 48 } },
  ultrawide: { width: 3440, height: 1440, insets: { ...NO_INSETS, top: 90 } },
  '4k': { width: 3840, height: 2160, insets: { ...NO_INSETS, top: 135 } },
};

const ignore = () => undefined;

export const propsOf = (changes: Partial<SceneProps> = {}): SceneProps => ({
  frame: frameOf(opening(), 'good'),
  mode: 'ring',
  seat: 'good',
  camera: 'seat',
  closeShots: 'great',
  insets: NO_INSETS,
  marks: {},
  grabbable: [],
  guesses: {},
  hands: null,
  language: 'en',
  quality: 'low',
  speed: 0,
  volume: 0,
  onTap: ignore,
  onGrab: ignore,
  onDrop: ignore,
  onInspect: ignore,
  onHand: ignore,
  onSettled: ignore,
  ...changes,
});

const act = (turn: 'good' | 'evil', action: string, good: object, evil: object, terms = {}) => ({
  action,
  game: gameOf({
    mode: 'ring',
    turn,
    ...terms,
    good: { a1: 'flag', b2: 'soldier', h3: 'rider', ...good },
    evil: { j10: 'flag', i9: 'orc', b8: 'warg~', ...evil },
  }),
});

/** In the Hunt. `ring` says who has it, or where it lies. */
const hunt = (turn: 'good' | 'evil', action: string, good: object, evil: object, ring = {}) =>
  act(turn, action, good, evil, { rules: { stakes: 'hunt' }, ring: { mithril: false, ...ring } });

/** One action for each animation. */
export const ACTS = {
  step: act('good', 'e4-e5', { e4: 'boromir' }, {}),
  slide: act('evil', 'e9-e3', {}, { e9: 'warg' }),
  battle: act('good', 'e5-e6', { e5: 'aragorn' }, { e6: 'lurtz' }),
  charge: act('good', 'e2-e7', { e2: 'rider' }, { e7: 'stronghold' }),
  fly: act('good', 'fly c3 c8', { c3: 'gandalf', c4: 'elf' }, { c7: 'orc' }),
  detect: act('good', 'detect e5 f7', { e5: 'aragorn' }, { f7: 'saruman' }),
  bow: act('good', 'bow e4 f6', { e4: 'legolas' }, { f6: 'haradrim' }),
  glance: act('good', 'bow a6 a8', { a6: 'legolas' }, { a8: 'stronghold' }),
  axe: act('good', 'axe e7 d8 e8 f7', { e7: 'gimli' }, { d8: 'orc', e8: 'berserker', f7: 'warg' }),
  rampage: act('evil', 'rampage e4', { d3: 'merry', e3: 'rider', f4: 'soldier' }, { e4: 'berserker' }),
  steed: act('good', 'steed e5 f6', { e5: 'theoden', e6: 'elf' }, {}),
  ride: act('good', 'steed e5 e7', { e5: 'theoden' }, { e7: 'orc' }),
  repeat: ((first) => ({ action: 'e4-f4', game: after(first.game, first.action).game }))(
    act('evil', 'e5-e4', { e4: 'merry', f4: 'pippin' }, { e5: 'uruk-hai' }),
  ),
  wear: act('good', 'ring e7 f9', { e7: 'frodo' }, { e8: 'gothmog' }),
  mithril: act('evil', 'e8-e7', { e7: 'frodo' }, { e8: 'gothmog' }),
  sam: act('good', 'e7-e8', { e7: 'frodo', g7: 'sam' }, { e8: 'gothmog' }),
  lost: act('good', 'e7-e8', { e7: 'frodo' }, { e8: 'gothmog' }),
  beast: act('evil', 'fly c8 h8', {}, { c8: 'witch-king', e8: 'lurtz' }),
  outshot: act('good', 'bow e4 e5', { e4: 'elf' }, { e5: 'lurtz' }),
  fell: hunt('good', 'e7-e8', { e7: 'frodo' }, { e8: 'gothmog' }),
  guarded: hunt('evil', 'e8-e7', { e7: 'frodo' }, { e8: 'gothmog' }),
  seized: hunt('evil', 'e8-e7', { e7: 'frodo' }, { e8: 'ringwraith', f9: 'ringwraith*' }),
  picked: hunt('good', 'e6-e7', { e6: 'merry' }, {}, { bearer: null, at: 'e7' }),
  felt: hunt('evil', 'g8-g7', { e6: 'frodo' }, { g8: 'ringwraith' }),
  flag: act('good', 'j9-j10', { j9: 'eowyn' }, {}),
  climb: act('good', 'climb d10', { d10: 'frodo' }, { e10: 'orc' }),
};
