import type { Page } from '../page.ts';
import { isReplayLink, setFragment } from './fragment.ts';

/** The moment on show is noted for a reload, but not at each step: Safari limits how often history may change. */
const NOTE_AFTER_MS = 400;

/** Opens the game that the address holds, now or when a link is pasted, and drops it once the replay is left. */
export function followReplayLinks(page: Page): void {
  function follow(): void {
    if (!isReplayLink()) return;
    import('./open.ts')
      .then(({ openLink }) => openLink(page, location.hash))
      .catch((error) =>
        page.flow.send({ type: 'notify', notice: { code: 'error', message: String(error) } }),
      );
  }
  let wasReplaying = false;
  let noting: ReturnType<typeof setTimeout> | undefined;
  page.flow.subscribe((snapshot) => {
    const { replay, viewer } = snapshot.context;
    clearTimeout(noting);
    if (replay)
      noting = setTimeout(
        () => history.replaceState({ ...history.state, moment: { ply: replay.ply, eyes: viewer } }, ''),
        NOTE_AFTER_MS,
      );
    if (wasReplaying && !snapshot.hasTag('replay')) setFragment('');
    wasReplaying = snapshot.hasTag('replay');
  });
  addEventListener('hashchange', follow);
  follow();
}
