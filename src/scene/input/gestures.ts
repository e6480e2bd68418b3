import type { Pixel } from './picker.ts';

export interface Pointer extends Pixel {
  readonly id: number;
  readonly touch: boolean;
  /** No other pointer of its kind is down. */
  readonly first?: boolean;
  /** When it happened, in milliseconds, however late the page hears of it. */
  readonly time: number;
}

/** What moving away from a press would do. `nothing` is a player's own tile that cannot move now. */
export type Pull = 'drag' | 'orbit' | 'nothing';

export interface GestureTarget {
  press(at: Pixel): Pull;
  tap(at: Pixel): void;
  /** `null` when the mouse leaves, or starts to do something else. */
  hover(at: Pixel | null): void;
  /** `null` when the long press ends. Answers whether there is anything to inspect. */
  hold(at: Pixel | null): boolean;
  grab(at: Pixel): void;
  drag(at: Pixel): void;
  /** `null` when the drag was interrupted. */
  drop(at: Pixel | null): void;
  orbit(dx: number, dy: number): void;
  zoom(factor: number, at: Pixel): void;
}

/** Pixels that a press may wander and still be a tap. */
const SLOP = { mouse: 6, touch: 10 };
export const LONG_PRESS_MS = 500;

type State =
  | { readonly name: 'idle' | 'dragging' | 'orbiting' | 'pinching' | 'spent' }
  | { readonly name: 'pressed' | 'holding'; readonly start: Pointer; readonly pull: Pull };

const apart = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Reads pointers as gestures. One gesture lasts until every finger is up, so none can turn into a tap. */
export class Gestures {
  private readonly target: GestureTarget;
  private readonly pointers = new Map<number, Pointer>();
  private state: State = { name: 'idle' };
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(target: GestureTarget) {
    this.target = target;
  }

  /** `primary` is false for a mouse's other buttons, which only orbit. */
  down(pointer: Pointer, primary = true): void {
    // A first finger proves that all earlier ones are up, even if the browser never said so.
    const isStale = ({ id, touch }: Pointer): boolean =>
      id === pointer.id || (pointer.first === true && touch === pointer.touch);
    if ([...this.pointers.values()].some(isStale)) this.cancel();
    // A tile in the hand stays there, whatever else touches the screen.
    if (this.state.name === 'dragging') return;
    this.pointers.set(pointer.id, pointer);
    if (this.pointers.size > 1) this.enter({ name: 'pinching' });
    else if (!primary) this.enter({ name: 'orbiting' });
    else {
      const pull = this.target.press(pointer);
      this.enter({ name: 'pressed', start: pointer, pull });
      if (pointer.touch)
        this.timer = setTimeout(() => {
          if (this.target.hold(pointer)) this.enter({ name: 'holding', start: pointer, pull });
        }, LONG_PRESS_MS);
    }
  }

  move(pointer: Pointer): void {
    const last = this.pointers.get(pointer.id);
    if (!last) {
      if (this.state.name === 'idle' && !pointer.touch) this.target.hover(pointer);
      return;
    }
    this.pointers.set(pointer.id, pointer);
    const { state, target } = this;
    if ('start' in state && apart(pointer, state.start) > SLOP[pointer.touch ? 'touch' : 'mouse']) {
      this.enter({ name: ({ drag: 'dragging', orbit: 'orbiting', nothing: 'spent' } as const)[state.pull] });
      target.hover(null);
      if (state.pull === 'drag') target.grab(state.start);
    }
    if (this.state.name === 'dragging') target.drag(pointer);
    if (this.state.name === 'orbiting') target.orbit(pointer.x - last.x, pointer.y - last.y);
    if (this.state.name === 'pinching') this.pinch(last, pointer);
  }

  up(pointer: Pointer): void {
    if (!this.pointers.has(pointer.id)) return;
    this.move(pointer);
    this.pointers.delete(pointer.id);
    if (this.pointers.size > 0) return;
    const { state } = this;
    if (state.name === 'dragging') this.state = { name: 'spent' };
    this.enter({ name: 'idle' });
    if (state.name === 'dragging') this.target.drop(pointer);
    // On a busy page the timer can overtake a finger that was already up.
    if (
      state.name === 'pressed' ||
      (state.name === 'holding' && pointer.time - state.start.time < LONG_PRESS_MS)
    )
      this.target.tap(state.start);
  }

  /** The browser has taken a pointer away. One that is no part of the gesture, such as a palm, ends nothing. */
  lose(id: number): void {
    if (this.pointers.has(id)) this.cancel();
  }

  /** Forgets every pointer. */
  cancel(): void {
    this.pointers.clear();
    this.enter({ name: 'idle' });
  }

  private pinch(last: Pointer, now: Pointer): void {
    const other = [...this.pointers.values()].find(({ id }) => id !== now.id);
    if (!other || this.pointers.size > 2) return;
    const middle = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
    if (apart(last, other) > 0 && apart(now, other) > 0)
      this.target.zoom(apart(now, other) / apart(last, other), middle);
    this.target.orbit((now.x - last.x) / 2, (now.y - last.y) / 2);
  }

  private enter(state: State): void {
    const left = this.state.name;
    clearTimeout(this.timer);
    this.state = state;
    if (left === 'dragging') this.target.drop(null);
    if (left === 'holding') this.target.hold(null);
  }
}
