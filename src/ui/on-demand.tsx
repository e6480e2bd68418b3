import { lazy, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { usePage } from './hooks.ts';
import type { Page } from './page.ts';

/**
 * As `lazy`, but a part that cannot be fetched brings a notice in place of the error page, and is asked for again
 * when it is next shown. `giveUp` leads away from whatever needed it.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  giveUp?: (page: Page) => void,
): ComponentType<Props> {
  function Missing(): ReactNode {
    const page = usePage();
    useEffect(() => {
      latest = attempt();
      giveUp?.(page);
      page.flow.send({ type: 'notify', notice: { code: 'not-fetched' } });
    }, [page]);
    return null;
  }
  const attempt = (): ComponentType<Props> => lazy(() => load().catch(() => ({ default: Missing })));
  let latest = attempt();
  return function OnDemand(props) {
    const [Part] = useState(() => latest);
    return <Part {...props} />;
  };
}

export const screenOnDemand = (load: () => Promise<{ default: ComponentType }>): ComponentType =>
  onDemand(load, ({ flow }) => flow.send({ type: 'menu' }));
