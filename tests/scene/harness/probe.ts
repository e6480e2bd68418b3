export interface Probe {
  /** Draw calls in each animation frame that drew anything. */
  frames: number[];
  /** WebGL objects made and not yet deleted. */
  live: Record<string, number>;
  /** Programs linked so far. */
  linked: number;
  /** Bytes in live textures and render targets. The canvas's own buffers are not among them. */
  memory(): number;
  /** When set, the page's clock stands at this time. */
  clock: number | null;
  /** When set, draw calls are counted and not made, which spares minutes without a GPU. */
  countsOnly: boolean;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

/** Runs in the page before anything else, and counts at the WebGL2 calls, which post-processing cannot hide. */
export const PROBE = `{
  const probe = (window.probe = { frames: [], live: {}, linked: 0, clock: null, countsOnly: false });
  const watch = (owner, name, notice) => {
    const original = owner[name];
    owner[name] = function (...values) {
      notice.apply(this, values);
      return original.apply(this, values);
    };
  };
  const gl = WebGL2RenderingContext.prototype;
  let draws = 0;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced', 'drawRangeElements']) {
    const draw = gl[name];
    gl[name] = function (...values) {
      if (draws++ === 0) queueMicrotask(() => (probe.frames.push(draws), (draws = 0)));
      if (!probe.countsOnly) draw.apply(this, values);
    };
  }
  for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray']) {
    probe.live[kind] = 0;
    watch(gl, 'create' + kind, () => probe.live[kind]++);
    watch(gl, 'delete' + kind, (object) => object && probe.live[kind]--);
  }
  watch(gl, 'linkProgram', () => probe.linked++);
  const GL = WebGL2RenderingContext;
  const BYTES = { [GL.R8]: 1, [GL.RG8]: 2, [GL.R16F]: 2, [GL.DEPTH_COMPONENT16]: 2, [GL.RGBA16F]: 8, [GL.RGB16F]: 8, [GL.RGBA32F]: 16 };
  const images = new Map();
  const hold = (object, image, format, pixels) =>
    images.set(object, { ...images.get(object), [image]: pixels * (BYTES[format] ?? 4) });
  const textureAt = (context, target) =>
    context.getParameter(target === GL.TEXTURE_2D ? GL.TEXTURE_BINDING_2D : GL.TEXTURE_BINDING_CUBE_MAP);
  const allocations = {
    texStorage2D(target, levels, format, width, height) {
      const pixels = width * height * (target === GL.TEXTURE_2D ? 1 : 6);
      hold(textureAt(this, target), 'all', format, (pixels * 4 * (1 - 4 ** -levels)) / 3);
    },
    texImage2D(target, level, format, ...rest) {
      const pixels = rest.length > 3 ? rest[0] * rest[1] : rest[2].width * rest[2].height;
      hold(textureAt(this, target), target + ' ' + level, format, pixels);
    },
    renderbufferStorage(target, format, width, height) {
      hold(this.getParameter(GL.RENDERBUFFER_BINDING), 'all', format, width * height);
    },
    renderbufferStorageMultisample(target, samples, format, width, height) {
      hold(this.getParameter(GL.RENDERBUFFER_BINDING), 'all', format, width * height * Math.max(samples, 1));
    },
  };
  for (const [name, notice] of Object.entries(allocations)) watch(gl, name, notice);
  for (const name of ['deleteTexture', 'deleteRenderbuffer']) watch(gl, name, (object) => images.delete(object));
  probe.memory = () => [...images.values()].flatMap(Object.values).reduce((sum, bytes) => sum + bytes, 0);
  const now = performance.now.bind(performance);
  performance.now = () => probe.clock ?? now();
}`;
