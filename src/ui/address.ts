import { GAME_PARAMETERS, gameOptions, parseLaunch, startsGame, type Launch } from '../flow/launch.ts';
import type { Flow } from '../flow/machine.ts';
import { remoteRequestOf } from '../flow/online.ts';
import { addressedShow } from '../flow/show-request.ts';
import { currentGame, setCurrentGame } from '../storage/current.ts';
import { storedText } from '../storage/games.ts';
import { tabStorage, type KeyValueStorage } from '../storage/key-value.ts';
import type { SettingsStore } from '../storage/settings.ts';
import { replaceEntry } from './history.ts';
import { overridesOf } from './preferences.ts';
import { isReplayLink } from './fragment.ts';

// Keeps the page's address and the flow in step.

/** Drops the parameters of the game that is being left, and sets those of the next. */
export function setGameParameters(next: Readonly<Record<string, string>> = {}): void {
  const url = new URL(location.href);
  for (const [name, value] of [...url.searchParams]) {
    // Left in, a bad value would turn every reload back to the menu.
    const isBad = parseLaunch(String(new URLSearchParams({ [name]: value }))).problem;
    if (isBad || GAME_PARAMETERS.includes(name)) url.searchParams.delete(name);
  }
  for (const [name, value] of Object.entries(next)) url.searchParams.set(name, value);
  if (url.href !== location.href) replaceEntry({}, url);
}

/** Resumes this tab's game, or starts what the address asks for. */
export function followAddress(flow: Flow, launch: Launch, storage: KeyValueStorage, name: string): void {
  const remote = remoteRequestOf(new URLSearchParams(location.search), launch, name);
  const show = addressedShow(launch);
  if (isReplayLink()) return;
  const id = currentGame(tabStorage, location.search);
  if (launch.problem) flow.send({ type: 'notify', notice: launch.problem });
  else if (remote) flow.send({ type: 'open', request: { type: 'remote', request: remote } });
  else if (launch.learn) flow.send({ type: 'open', request: { type: 'lesson', chapter: launch.learn } });
  else if (id && storedText(storage, id) !== null)
    flow.send({ type: 'open', request: { type: 'resume', id } });
  else if (show && (launch.show || !startsGame(launch))) flow.send({ type: 'show.open', request: show });
  else if (startsGame(launch))
    flow.send({ type: 'open', request: { type: 'new', options: gameOptions(launch) } });
}

/** Remembers the game on screen for a reload, and forgets it on the way back to the menu. */
export function trackCurrentGame(flow: Flow): void {
  let noted: string | null = null;
  let wasAway = false;
  flow.subscribe((snapshot) => {
    const isHome = snapshot.matches('menu') || snapshot.matches('map');
    if (isHome && wasAway) setGameParameters();
    const { shown } = snapshot.context;
    const id = shown && !shown.online ? shown.id : null;
    if (id !== noted || (isHome && wasAway)) setCurrentGame(tabStorage, id, location.search);
    noted = id;
    wasAway = !isHome;
  });
}

const PARAMETER_OF = { language: 'lang', quality: 'quality', speed: 'motion', level: 'level' } as const;

/** Once the player has changed a setting that the address gave, the address lets go of it, or a reload would undo that. */
export function dropOverruledParameters(settings: SettingsStore, launch: Launch): void {
  const given = overridesOf(launch);
  const keys = new Set(Object.keys(given) as (keyof typeof PARAMETER_OF)[]);
  settings.subscribe(() => {
    for (const key of keys) {
      if (settings.get()[key] === given[key]) continue;
      keys.delete(key);
      const game = currentGame(tabStorage, location.search);
      const url = new URL(location.href);
      // An online game keeps such parameters in the entry, out of its invitation.
      const own = new URLSearchParams((history.state as { own?: string } | null)?.own);
      for (const parameters of [url.searchParams, own]) parameters.delete(PARAMETER_OF[key]);
      replaceEntry({ own: String(own) }, url);
      if (game) setCurrentGame(tabStorage, game, location.search);
    }
  });
}
