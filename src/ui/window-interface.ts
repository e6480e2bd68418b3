import { legalActions, makeAction, makeReport, parseSquare, type Report } from '../engine/index.ts';
import { PHASES, type Phase } from '../flow/base.ts';
import { actingView } from '../flow/choosing.ts';
import type { FlowSnapshot } from '../flow/machine.ts';
import type { Page } from './page.ts';
import type { PressGuard } from './press-guard.ts';

/** For kiosk scripts and browser tests. It tells nothing that the screen does not. */
export interface StrategoInterface {
  phase(): Phase;
  view(): Report | null;
  ready(): boolean;
  pointOf(square: string): { x: number; y: number } | null;
}

declare global {
  interface Window {
    readonly stratego: StrategoInterface;
  }
}

function reportOf({ context }: FlowSnapshot): Report | null {
  if (!context.view) return null;
  const report = makeReport(context.view);
  // A Repeat Attack on a shared screen is chosen in the public view, with its choices marked.
  const acting = context.view.repeat === null ? null : actingView(context);
  return acting ? { ...report, legal: legalActions(acting).map(makeAction) } : report;
}

const isBusy = (snapshot: FlowSnapshot): boolean =>
  snapshot.hasTag('busy') ||
  [snapshot.children.show, snapshot.children.replay].some((child) => child?.getSnapshot().hasTag('busy'));

export function exposeInterface({ flow, scene }: Page, presses: PressGuard): void {
  const stratego: StrategoInterface = {
    phase() {
      const snapshot = flow.getSnapshot();
      return snapshot.context.playback?.phase ?? PHASES.find((phase) => snapshot.hasTag(phase)) ?? 'menu';
    },
    view: () => reportOf(flow.getSnapshot()),
    ready() {
      const snapshot = flow.getSnapshot();
      const { settled, frame } = snapshot.context;
      const isReady = !isBusy(snapshot) && settled === frame.serial && (scene.current?.ready() ?? false);
      if (isReady) presses.trustNext();
      return isReady;
    },
    pointOf(name) {
      const square = parseSquare(String(name));
      return square === null ? null : (scene.current?.pointOf(square) ?? null);
    },
  };
  Object.defineProperty(window, 'stratego', { value: Object.freeze(stratego) });
}
