import type { Flow } from '../../flow/machine.ts';
import { replaceEntry } from '../history.ts';

// In an online game the address is the invitation, so it holds nothing else. The parameters that only style
// this screen move into the history entry, which outlasts a reload and is not copied with the link.

const OWN_PARAMETERS = ['lang', 'quality', 'motion', 'kiosk'];

/** The query string, with the parameters that were moved out of it. */
export function fullSearch(): string {
  const moved: unknown = (history.state as { own?: unknown } | null)?.own;
  return typeof moved === 'string' && moved ? `${location.search || '?'}&${moved}` : location.search;
}

export function trackOnlineAddress(flow: Flow): void {
  flow.subscribe(({ context: { shown } }) => {
    const search = shown?.online?.room && shown.online.search;
    if (!search || search === location.search) return;
    const parameters = [...new URLSearchParams(fullSearch())].filter(([name]) =>
      OWN_PARAMETERS.includes(name),
    );
    replaceEntry({ own: String(new URLSearchParams(parameters)) }, search);
  });
}
