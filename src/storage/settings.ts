import * as z from 'zod/mini';
import { DEFAULT_RULES, HUNT_RULES, MODES, parseRules, SIDES, type Rules } from '../engine/index.ts';
import { LANGUAGES } from '../text/catalog.ts';
import { ARMY_SIZES, LEVELS, OPPONENTS } from './saved-game.ts';
import type { KeyValueStorage } from './key-value.ts';
import { createStore } from './store.ts';

export { cleanName, cutName } from '../host/names.ts';

const SETTINGS_VERSION = 1;
export const NAME_LIMIT = 24;
/** Minutes each, and seconds added each turn. */
export const CLOCKS = ['5+3', '10+5', '20+10', '45+15'] as const;
const FOLDS = ['log', 'ledger'] as const;
export type Fold = (typeof FOLDS)[number];
const KEY = 'settings';

const flag = (fallback: boolean) => z.catch(z.boolean(), fallback);
const name = z.catch(z.string(), '');
const houseRules = z.pipe(
  z.optional(z.unknown()),
  z.transform((json): Rules => {
    const parsed = parseRules(json);
    return parsed.ok ? parsed.value : DEFAULT_RULES;
  }),
);

// Each setting falls back alone, so one bad value costs no other.
const schema = z.object({
  /** `null` follows the browser. */
  language: z.catch(z.nullable(z.enum(LANGUAGES)), null),
  quality: z.catch(z.enum(['auto', 'low', 'medium', 'high']), 'auto'),
  /** 0 is no motion. `null` is normal speed, or none where the system asks for reduced motion. */
  speed: z.catch(z.nullable(z.number().check(z.gte(0), z.lte(4))), null),
  volume: z.catch(z.number().check(z.gte(0), z.lte(1)), 0.35),
  /** The hearth and the mountain. `null` follows `volume`, so a table that was turned down stays quiet. */
  roomVolume: z.catch(z.nullable(z.number().check(z.gte(0), z.lte(1))), null),
  muted: flag(false),
  overhead: flag(false),
  /** `null` is great moments only, or never where the system asks for reduced motion. */
  closeShots: z.catch(z.nullable(z.enum(['always', 'great', 'never'])), null),
  confirmMoves: flag(false),
  unfolded: z.catch(z.array(z.enum(FOLDS)), []),
  /** The menu's last choices. */
  mode: z.catch(z.enum(MODES), 'ring'),
  armies: z.catch(z.enum(ARMY_SIZES), 'full'),
  opponent: z.catch(z.enum(OPPONENTS), 'computer'),
  level: z.catch(z.literal(LEVELS), 2),
  side: z.catch(z.nullable(z.enum(SIDES)), null),
  faceToFace: flag(false),
  clock: z.catch(z.nullable(z.enum(CLOCKS)), null),
  bigTable: flag(false),
  firstName: name,
  secondName: name,
  rules: houseRules,
  /** Tips and lessons that this player has already met. */
  seen: z.catch(z.array(z.string()), []),
});

export type Settings = Readonly<z.infer<typeof schema>>;

export interface SettingsStore {
  get(): Settings;
  change(changes: Partial<Settings>): void;
  subscribe(listener: () => void): () => void;
}

/** A new player starts with the Hunt. Settings that were stored without rules keep the stakes that they had. */
function readStored(storage: KeyValueStorage): object {
  try {
    const text = storage.get(KEY);
    if (text !== null) return { ...JSON.parse(text) };
  } catch {
    // Damaged settings start afresh.
  }
  return { rules: HUNT_RULES };
}

/** `overrides` come from the address. They are not stored, and give way when the player changes that setting. */
export function openSettings(storage: KeyValueStorage, overrides: Partial<Settings> = {}): SettingsStore {
  const { get, set, subscribe } = createStore<Settings>({
    ...schema.parse(readStored(storage)),
    ...overrides,
  });
  return {
    get,
    subscribe,
    change(changes) {
      // Read afresh, to keep what another tab or a later release has stored.
      storage.set(KEY, JSON.stringify({ version: SETTINGS_VERSION, ...readStored(storage), ...changes }));
      set({ ...get(), ...changes });
    },
  };
}
