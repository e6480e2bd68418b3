import type { Order, WorkerNews } from './order.ts';
import { pickGame } from './pick.ts';

const HEARTBEAT_MS = 1000;
let lastTold = -Infinity;

function tell(news: WorkerNews): void {
  if (news.type === 'working' && performance.now() - lastTold < HEARTBEAT_MS) return;
  lastTold = performance.now();
  postMessage(news);
}

addEventListener('message', ({ data }: MessageEvent<Order>) =>
  tell({ type: 'picked', record: pickGame(data, tell) }),
);
