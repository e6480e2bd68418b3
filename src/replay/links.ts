import type { Flow } from '../flow/machine.ts';
import { setGameParameters } from '../ui/address.ts';
import { isReplayLink, setFragment } from '../ui/fragment.ts';
import { replaceEntry } from '../ui/history.ts';
import type { Page } from '../ui/page.ts';
import { languageOf } from '../ui/preferences.ts';
import { fileProblemText } from '../text/files.ts';
import type { ReplayActor } from './machine.ts';

/** The moment on show is noted for a reload, but not at each step: Safari limits how often history may change. */
const NOTE_AFTER_MS = 400;

const shareLinks = (): Promise<typeof import('../storage/share-link.ts')> =>
  import('../storage/share-link.ts');

const replayOf = (flow: Flow): ReplayActor | undefined => flow.getSnapshot().children.replay;

async function openLink({ flow, settings }: Page): Promise<void> {
  const [fragment, { ply, eyes, reviewed }] = [location.hash, history.state?.moment ?? {}];
  const read = await (await shareLinks()).readShareLink(fragment);
  if (!read.ok || !read.value.record.result) {
    setFragment('');
    const text = fileProblemText(languageOf(settings.get()), read.ok ? { code: 'unfinished' } : read.problem);
    return flow.send({ type: 'notify', notice: { code: 'text', text } });
  }
  const { record } = read.value;
  const [seat, review] = [reviewed === 'evil' ? 'evil' : 'good', Boolean(reviewed)] as const;
  flow.send({ type: 'replay.open', record, seat, review, level: record.options?.level });
  if (eyes === 'good' || eyes === 'evil') replayOf(flow)?.send({ type: 'eyes', eyes });
  if (Number.isInteger(ply)) replayOf(flow)?.send({ type: 'go', ply });
}

/** With the game and its moment in the address, a reload comes back to them. */
async function keepInAddress({ flow, storage }: Page, replay: ReplayActor): Promise<void> {
  const isOn = (): boolean => replayOf(flow) === replay;
  let noting: ReturnType<typeof setTimeout> | undefined;
  replay.subscribe(({ context: { ply, eyes, reviewed } }) => {
    clearTimeout(noting);
    noting = setTimeout(() => isOn() && replaceEntry({ moment: { ply, eyes, reviewed } }), NOTE_AFTER_MS);
  });
  setGameParameters();
  const { record } = replay.getSnapshot().context.recording;
  const [{ makeShareLink }, { withOrigin }] = await Promise.all([
    shareLinks(),
    import('../storage/game-list.ts'),
  ]);
  const link = await makeShareLink(location.href, withOrigin(storage, record));
  if (isOn()) setFragment(new URL(link).hash);
}

/** Opens the game that the address holds, now or when a link is pasted, and drops it once the replay is left. */
export function followReplayLinks(page: Page): void {
  const { flow, sheet } = page;
  const report = (error: unknown): void =>
    flow.send({ type: 'notify', notice: { code: 'error', message: String(error) } });
  let current: ReplayActor | undefined;
  flow.subscribe(() => {
    const replay = replayOf(flow);
    if (replay === current) return;
    current = replay;
    if (replay?.getSnapshot().status !== 'active') return setFragment('');
    sheet.set(null);
    keepInAddress(page, replay).catch(report);
  });
  function follow(): void {
    if (isReplayLink()) openLink(page).catch(report);
  }
  // A step back changes the fragment only for a moment, since it carries the address along.
  addEventListener('hashchange', ({ newURL }) => newURL === location.href && follow());
  follow();
}
