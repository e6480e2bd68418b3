import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { usePage } from './hooks.ts';

/** The part of a screen that panels leave free. The camera fits the board into it. */
export function BoardArea({ children }: { readonly children?: ReactNode }): ReactNode {
  const { insets } = usePage();
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return;
    const measure = (): void => {
      const { top, left, right, bottom } = element.getBoundingClientRect();
      const next = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
      if (JSON.stringify(next) !== JSON.stringify(insets.get())) insets.set(next);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [insets]);
  return (
    <div className="board-area" ref={area}>
      {children}
    </div>
  );
}
