import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { fileOf, type Square } from '../../engine/index.ts';
import { usePage, useSnapshot } from '../hooks.ts';
import { marksOf } from '../marks.ts';
import { placeBy, type Point } from './placement.ts';
import { useIsRoomy } from '../media.ts';

const FOLLOW_MS = 100;

/** Buttons that stand by the chosen tile, clear of the squares that it can reach. A phone keeps them in its dock. */
export function ByTile({ children }: { readonly children: ReactNode }): ReactNode {
  const { scene } = usePage();
  const snapshot = useSnapshot();
  const isRoomy = useIsRoomy();
  const box = useRef<HTMLDivElement>(null);
  const { choice, view } = snapshot.context;
  const square = view?.repeat ?? choice.selected;
  const { moves = [], attacks = [], targets = [], picked = [] } = marksOf(snapshot);
  const aimList = [...new Set([...moves, ...attacks, ...targets, ...picked])].sort().join();

  useLayoutEffect(() => {
    const element = box.current;
    if (!element || !isRoomy || square === null) return;
    const pointsOf = (squares: readonly Square[]): Point[] =>
      squares.flatMap((each) => scene.current?.pointOf(each) ?? []);
    let placedFor = '';
    // The camera may be turned or on its way, and tells nobody.
    const follow = (): void => {
      const [tile, beside] = pointsOf([square, square + (fileOf(square) < 5 ? 1 : -1)]);
      const { offsetWidth: width, offsetHeight: height } = element;
      if (!beside) return;
      const state = [beside.x / 8, beside.y / 8, width, height].map(Math.round).join();
      if (state === placedFor) return;
      placedFor = state;
      const { x, y } = placeBy(
        { width, height },
        {
          screen: { width: innerWidth, height: innerHeight },
          tile,
          pitch: Math.max(24, Math.hypot(beside.x - tile.x, beside.y - tile.y)),
          aims: pointsOf(aimList ? aimList.split(',').map(Number) : []),
          others: pointsOf(view?.tiles.map((each) => each.square) ?? []),
          panels: [...document.querySelectorAll('.turn, .tools, .prompt, .accounts')].map((panel) =>
            panel.getBoundingClientRect(),
          ),
        },
      );
      Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
    };
    follow();
    const timer = setInterval(follow, FOLLOW_MS);
    return () => clearInterval(timer);
  }, [scene, isRoomy, square, aimList, view]);

  return (
    <div className="row by-tile" ref={box}>
      {children}
    </div>
  );
}
