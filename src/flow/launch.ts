import { BATTLE_NAMES } from '../campaign/battles.ts';
import { SCENARIO_NAMES } from '../campaign/scenarios.ts';
import {
  DEFAULT_RULES,
  HUNT_RULES,
  MODES,
  rulesIn,
  SIDES,
  STAKES,
  type Mode,
  type Rules,
} from '../engine/index.ts';
import { CHAPTER_NAMES } from '../table/lesson-progress.ts';
import type { GameOptions } from '../table/open.ts';
import { ARMY_SIZES, withArmies } from '../table/quick.ts';
import { LANGUAGES } from '../text/catalog.ts';

const CHOICES = {
  mode: MODES,
  stakes: STAKES,
  armies: ARMY_SIZES,
  opponent: ['computer', 'local', 'online'],
  level: ['1', '2', '3', '4', '5'],
  side: SIDES,
  setup: ['auto'],
  scenario: [...SCENARIO_NAMES, ...BATTLE_NAMES],
  learn: CHAPTER_NAMES,
  lang: LANGUAGES,
  quality: ['low', 'medium', 'high'],
  motion: ['off', 'on'],
} as const;

export interface BadParameter {
  readonly code: 'bad-parameter';
  readonly name: string;
  readonly value: string;
  readonly allowed: string;
}

/** The page's URL parameters, checked. A bad one is left out, and the first such is the `problem`. */
export type Launch = { readonly [Name in keyof typeof CHOICES]?: (typeof CHOICES)[Name][number] } & {
  readonly seed?: number;
  /** `rush` is the show at full speed, for the soak benchmark. */
  readonly show?: 'show' | 'rush' | 'tour';
  readonly kiosk?: true;
  readonly problem?: BadParameter;
};

/** Parameters that belong to one game, and leave the address with it. */
export const GAME_PARAMETERS = [
  'mode',
  'stakes',
  'armies',
  'opponent',
  'side',
  'setup',
  'scenario',
  'learn',
  'game',
  'watch',
  'code',
  'table',
  'showcase',
  'tour',
];

export function parseLaunch(search: string): Launch {
  const parameters = new URLSearchParams(search);
  const launch: Record<string, unknown> = {};
  const refuse = (name: string, value: string, allowed: string): void => {
    launch.problem ??= { code: 'bad-parameter', name, value, allowed } satisfies BadParameter;
  };
  for (const [name, allowed] of Object.entries<readonly string[]>(CHOICES)) {
    const value = parameters.get(name);
    if (value === null) continue;
    if (allowed.includes(value)) launch[name] = value;
    else refuse(name, value, allowed.join(', '));
  }
  const seed = parameters.get('seed');
  if (seed !== null && /^-?\d+$/.test(seed) && Number.isSafeInteger(Number(seed))) launch.seed = Number(seed);
  else if (seed !== null) refuse('seed', seed, '0, 1, 2, …');
  if (parameters.has('tour')) launch.show = 'tour';
  else if (parameters.has('showcase')) launch.show = parameters.get('showcase') === 'rush' ? 'rush' : 'show';
  if (parameters.has('kiosk')) launch.kiosk = true;
  return launch;
}

/** `seed` and `level` alone only preset the games that the menu starts. */
export const startsGame = (launch: Launch): boolean =>
  !launch.problem &&
  Boolean(
    launch.mode ??
    launch.stakes ??
    launch.armies ??
    launch.opponent ??
    launch.side ??
    launch.setup ??
    launch.scenario,
  );

const DEFAULT_LEVEL = 2;

export const levelOf = (launch: Launch): GameOptions['level'] | undefined =>
  launch.level && (Number(launch.level) as GameOptions['level']);

export const rulesOf = ({ stakes = DEFAULT_RULES.stakes, armies, scenario }: Launch, mode: Mode): Rules =>
  // A scenario brings its own armies.
  withArmies({ ...DEFAULT_RULES, stakes }, scenario ? undefined : armies, mode);

/** What the menu's and the show's "Quick game" start. */
export const QUICK_GAME = {
  mode: 'ring',
  rules: withArmies(HUNT_RULES, 'quick', 'ring'),
  side: 'good',
} as const satisfies Partial<GameOptions>;

/** A game's options: the defaults, then the address, then whatever the menu chose. */
export function gameOptions(launch: Launch, chosen: Partial<GameOptions> = {}): GameOptions {
  const scenario = chosen.scenario ?? launch.scenario ?? null;
  const mode = chosen.mode ?? launch.mode ?? 'ring';
  return {
    mode,
    opponent: launch.opponent ?? 'computer',
    // The Last March is for newcomers.
    level: levelOf(launch) ?? (scenario === 'last-march' ? 1 : DEFAULT_LEVEL),
    side: launch.side ?? null,
    names: ['', ''],
    seed: launch.seed ?? Math.floor(Math.random() * 2 ** 48),
    scenario,
    autoSetup: launch.setup === 'auto',
    faceToFace: false,
    handicap: 0,
    ...chosen,
    rules: rulesIn(mode, chosen.rules ?? rulesOf(launch, mode)),
  };
}
