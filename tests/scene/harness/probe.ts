export interface Probe {
  /** Draw calls in each animation frame that drew anything. */
  frames: number[];
  /** WebGL objects made and not yet deleted. */
  live: Record<string, number>;
  /** Programs linked so far. */
  linked: number;
  /** When set, the page's clock stands at this time. */
  clock: number | null;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

/** Runs in the page before anything else, and counts at the WebGL2 calls, which post-processing cannot hide. */
export const PROBE = `{
  const probe = (window.probe = { frames: [], live: {}, linked: 0, clock: null });
  const watch = (owner, name, notice) => {
    const original = owner[name];
    owner[name] = function (...values) {
      notice(...values);
      return original.apply(this, values);
    };
  };
  const gl = WebGL2RenderingContext.prototype;
  let draws = 0;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced', 'drawRangeElements'])
    watch(gl, name, () => {
      if (draws++ === 0) queueMicrotask(() => (probe.frames.push(draws), (draws = 0)));
    });
  for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray']) {
    probe.live[kind] = 0;
    watch(gl, 'create' + kind, () => probe.live[kind]++);
    watch(gl, 'delete' + kind, (object) => object && probe.live[kind]--);
  }
  watch(gl, 'linkProgram', () => probe.linked++);
  const now = performance.now.bind(performance);
  performance.now = () => probe.clock ?? now();
}`;
