import { expect, test, vi } from 'vitest';
import { awaitRematch } from '../../src/table/online-rematch.ts';

test('the wait for a rematch ends with a new game, not with a lost connection, and closes its table', async () => {
  const room = { place: 'good', rematchOffer: null };
  const table = {
    state: () => ({ stage: 'waiting', online: { room: null } }),
    subscribe: vi.fn(),
    close: vi.fn(),
  };
  const listener = { offered: vi.fn(), begun: vi.fn() };
  const leave = awaitRematch(Promise.resolve({ ok: true, table } as never), listener);
  await vi.waitFor(() => expect(table.subscribe).toHaveBeenCalled());
  const [{ state }] = table.subscribe.mock.calls[0];
  state({ stage: 'over', online: { connected: false, room } });
  expect(listener.begun).not.toHaveBeenCalled();
  for (const stage of ['setup', 'play']) state({ stage, online: { connected: true, room } });
  expect(listener.begun).toHaveBeenCalledOnce();
  leave();
  await vi.waitFor(() => expect(table.close).toHaveBeenCalled());
});
