import { createContext, createRef, type RefObject } from 'react';
import { createActor } from 'xstate';
import { parseLaunch, type Launch } from '../flow/launch.ts';
import { flowMachine, type Flow } from '../flow/machine.ts';
import type { PlaybackCharts } from '../flow/playback.ts';
import { localServices, openTable, secureRandom, type LocalServices } from '../flow/services.ts';
import type { Insets, SceneHandle } from '../scene/props.ts';
import { openSettings, type SettingsStore } from '../storage/settings.ts';
import { browserStorage } from '../storage/key-value.ts';
import { createStore, type Store } from '../storage/store.ts';
import { dropOverruledParameters, followAddress, trackCurrentGame } from './address.ts';
import { closeSheetWithScreen, followBack } from './back.ts';
import { keepStored } from './keep-stored.ts';
import { fullSearch, trackOnlineAddress } from './online/address.ts';
import { overridesOf, speedOf } from './preferences.ts';
import type { SheetName } from './sheet.ts';
import { kioskStorage } from './kiosk-storage.ts';

/** Everything that lives as long as the page. Its stores are only about the screen: phases live in `flow`. */
export interface Page extends LocalServices {
  readonly launch: Launch;
  readonly settings: SettingsStore;
  readonly flow: Flow;
  readonly scene: RefObject<SceneHandle | null>;
  /** What panels cover, as the screen on show has measured it. */
  readonly insets: Store<Insets>;
  /** The dialog that is open over the screen. */
  readonly sheet: Store<SheetName | null>;
  /** How to close each dialog on the screen, the top one last. A sheet may have opened more of them. */
  readonly dialogs: Store<readonly (() => void)[]>;
  /** The square under a resting mouse or a long press. */
  readonly inspected: Store<number | null>;
  /** The keyboard's square, while the board has the focus. */
  readonly cursor: Store<number | null>;
  /** The tile that a tip is about. */
  readonly pointedOut: Store<number | null>;
  /** While `isRepaired`, a screen that has crashed is built anew, and `build` counts the times. */
  readonly health: Store<{
    readonly build: number;
    readonly hasCrashed: boolean;
    readonly isRepaired: boolean;
  }>;
}

export const PageContext = createContext<Page | null>(null);

export function openPage(charts: PlaybackCharts): Page {
  const launch = parseLaunch(fullSearch());
  const storage = launch.kiosk ? kioskStorage() : browserStorage;
  const settings = openSettings(storage, overridesOf(launch));
  const services = localServices(storage, launch.seed !== undefined);
  const flow = createActor(flowMachine.provide({ actors: charts }), {
    input: {
      open: (request) => openTable(request, services),
      confirmsMoves: () => settings.get().confirmMoves,
      animates: () => speedOf(settings.get()) > 0,
      random: secureRandom,
    },
  });
  trackCurrentGame(flow);
  trackOnlineAddress(flow);
  flow.start();
  followAddress(flow, launch, services.storage, settings.get().firstName);
  const page: Page = {
    ...services,
    launch,
    settings,
    flow,
    scene: createRef(),
    insets: createStore<Insets>({ top: 0, right: 0, bottom: 0, left: 0 }),
    sheet: createStore<SheetName | null>(null),
    dialogs: createStore<readonly (() => void)[]>([]),
    inspected: createStore<number | null>(null),
    cursor: createStore<number | null>(null),
    pointedOut: createStore<number | null>(null),
    health: createStore({ build: 0, hasCrashed: false, isRepaired: false }),
  };
  closeSheetWithScreen(page);
  if (!launch.kiosk) {
    followBack(page);
    dropOverruledParameters(settings, launch);
    keepStored(storage);
  }
  return page;
}
