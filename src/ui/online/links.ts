import type { OnlineRoom } from '../../flow/online.ts';

export const isLoopback = (): boolean =>
  /^(localhost|127\.[\d.]+|\[::1?\]|0\.0\.0\.0)$/.test(location.hostname);

/** Whether a link made here leads anywhere on another device. */
export const isReachable = (room: OnlineRoom): boolean => !isLoopback() || room.address !== null;

/** The page's address as another device must write it. */
export function linkTo(room: OnlineRoom, parameters: Record<string, string> = {}): string {
  const url = new URL((isLoopback() && room.address) || location.origin + location.pathname);
  url.search = String(new URLSearchParams(parameters));
  return url.href;
}

/** As short as it can be typed. */
export const typedAddress = (room: OnlineRoom): string => linkTo(room).replace(/^https?:\/\/|\/$/g, '');
