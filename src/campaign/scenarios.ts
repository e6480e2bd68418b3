import type { Level } from '../ai/levels.ts';
import type { PositionJson, Side } from '../engine/index.ts';

// Two short games outside the war. They never vary, and are played at any level.

export interface Scenario {
  /** The side that a lone player takes. */
  readonly side: Side;
  readonly position: PositionJson;
  /** Evil's tiles that are added or replaced when the computer plays above level 1. */
  readonly guards?: PositionJson['evil'];
}

export const SCENARIOS = {
  // Only weak tiles stand between Frodo and the gates, but the Ring alone will not carry him that far.
  'last-march': {
    side: 'good',
    // Each outranks Frodo, so the escort has to open a gate.
    guards: { d10: 'uruk-hai', e10: 'berserker', f10: 'uruk-hai', g10: 'berserker' },
    position: {
      mode: 'ring',
      turn: 'good',
      good: {
        e2: 'frodo~',
        f2: 'sam~',
        f5: 'aragorn*',
        e5: 'gandalf*',
        d4: 'legolas~',
        g4: 'gimli~',
        b4: 'rider~',
        i4: 'rider~',
        g2: 'eowyn',
        e1: 'flag',
        d1: 'stronghold',
        f1: 'stronghold',
      },
      evil: {
        e8: 'orc~',
        f8: 'orc~',
        c8: 'warg~',
        h8: 'haradrim~',
        b7: 'uruk-hai*',
        i7: 'berserker~',
        f10: 'orc',
        j8: 'ringwraith*',
        a9: 'grima',
        a10: 'flag',
        b10: 'stronghold',
        h10: 'stronghold',
      },
    },
  },
  skirmish: {
    side: 'good',
    position: {
      mode: 'powers',
      turn: 'good',
      good: {
        a4: 'gandalf',
        b5: 'theoden',
        e5: 'gimli',
        f4: 'legolas',
        i5: 'aragorn',
        j4: 'elf',
        j5: 'soldier',
        e4: 'merry',
        i4: 'pippin',
        d3: 'rider',
        g3: 'eowyn',
        e1: 'flag',
        d1: 'stronghold',
        f1: 'stronghold',
      },
      evil: {
        a8: 'witch-king',
        b7: 'haradrim',
        f6: 'orc',
        e6: 'warg',
        e7: 'berserker',
        f7: 'uruk-hai',
        j6: 'uruk-hai',
        i7: 'saruman',
        h7: 'haradrim',
        d8: 'ringwraith',
        g8: 'grima',
        f10: 'flag',
        e10: 'stronghold',
        g10: 'stronghold',
      },
    },
  },
} as const satisfies Record<string, Scenario>;

export type ScenarioName = keyof typeof SCENARIOS;
export const SCENARIO_NAMES = Object.keys(SCENARIOS) as readonly ScenarioName[];
export const isScenario = (name: string | null): name is ScenarioName =>
  name !== null && Object.hasOwn(SCENARIOS, name);

/** `level` is the computer's, or `null` between two people. */
export function scenarioPosition(name: ScenarioName, level: Level | null): PositionJson {
  const { position, guards }: Scenario = SCENARIOS[name];
  return level !== null && level > 1 ? { ...position, evil: { ...position.evil, ...guards } } : position;
}
