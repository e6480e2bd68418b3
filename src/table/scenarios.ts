import type { PositionJson, Side } from '../engine/index.ts';

export interface Scenario {
  /** The side that a lone player takes. */
  readonly side: Side;
  readonly position: PositionJson;
}

export const SCENARIOS = {
  // Only weak tiles stand between Frodo and the gates, but the Ring alone will not carry him that far.
  'last-march': {
    side: 'good',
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
