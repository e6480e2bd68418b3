import { useFrame } from '@react-three/fiber';
import { useMemo, type ReactElement } from 'react';
import {
  FramebufferTexture,
  InstancedMesh,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Uniform,
  Vector2,
  Vector3,
  WebGLRenderTarget,
  GreaterDepth,
  LessDepth,
  Group,
  Camera,
  type IUniform,
  type Texture,
  type WebGLRenderer,
} from 'three';
import type { Focus } from '../motion/timeline.ts';
import type { Stage } from '../stage.ts';
import { useDisposal } from './disposal.ts';
import { screenMaterial } from './post/guard.ts';

/** The blurred copy has about this many pixels on any screen. */
const PIXELS = 384 * 216;
/** The picture is copied a band at a time, since a whole copy would take too much memory. */
const BANDS = 8;
/** Veils on each side of the focus. */
const VEILS = 4;
/** Over the solid things and the fires, and under the sparks, which stay sharp. */
const ORDER = 5;

const SHRINK = /* glsl */ `
  uniform sampler2D source;
  uniform vec2 pixel;
  varying vec2 vUv;
  void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 9; i++) sum += texture2D(source, vUv + pixel * vec2(i % 3 - 1, i / 3 - 1) / 3.0);
    gl_FragColor = sum / 9.0;
  }
`;

/** A disc, in which bright things count for more, as they do in a lens. */
const BLUR = /* glsl */ `
  uniform sampler2D source;
  uniform vec2 pixel;
  varying vec2 vUv;
  void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 16; i++) {
      float angle = float(i) * 2.39996;
      vec3 tap = texture2D(source, vUv + pixel * 0.5 * sqrt(float(i) + 0.5) * vec2(cos(angle), sin(angle))).rgb;
      sum += tap * tap;
    }
    gl_FragColor = vec4(sqrt(sum / 16.0), 1.0);
  }
`;

/** Sheets across the view that show the blurred copy. The depth test keeps each to what lies farther from the focus. */
function veils(
  way: 1 | -1,
  uniforms: Record<string, IUniform>,
): InstancedMesh<PlaneGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({
    uniforms: { ...uniforms, way: { value: way } },
    transparent: true,
    depthWrite: false,
    depthFunc: way > 0 ? LessDepth : GreaterDepth,
    vertexShader: /* glsl */ `
      uniform vec3 focus; // Its distance, the depth that is sharp on either side, and the strength.
      uniform float way;
      varying vec3 vVeil;
      void main() {
        float veil = float(gl_InstanceID);
        vec4 seen = projectionMatrix * vec4(0.0, 0.0, -max(focus.x + way * (focus.y + 0.13 * veil), 0.6), 1.0);
        vVeil = vec3(uv, focus.z / (${VEILS}.0 - veil));
        gl_Position = vec4(position.xy, seen.z / seen.w, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D blurred;
      varying vec3 vVeil;
      void main() { gl_FragColor = vec4(texture2D(blurred, vVeil.xy).rgb, vVeil.z); }`,
  });
  const mesh = new InstancedMesh(new PlaneGeometry(2, 2), material, VEILS);
  return Object.assign(mesh, { frustumCulled: false, renderOrder: ORDER + 0.1 * way });
}

const [size, corner, point, anyCamera] = [new Vector2(), new Vector2(), new Vector3(), new Camera()];

/** Shallow focus without the targets of `high`: a small blurred copy of the picture is laid over what is out of focus. */
class Veiling {
  readonly group = new Group();
  private readonly focus = new Vector3();
  private readonly targets = [0, 1].map(() => new WebGLRenderTarget(1, 1, { depthBuffer: false }));
  private readonly input = { source: new Uniform<Texture | null>(null), pixel: new Uniform(new Vector2()) };
  private readonly passes = [SHRINK, BLUR].map((shader) =>
    Object.assign(new Mesh(new PlaneGeometry(2, 2), screenMaterial(shader, this.input)), {
      frustumCulled: false,
    }),
  );
  private readonly sheets = ([-1, 1] as const).map((way) =>
    veils(way, { focus: { value: this.focus }, blurred: { value: this.targets[1].texture } }),
  );
  private band = new FramebufferTexture(1, 1);

  constructor() {
    this.group.add(...this.sheets);
    this.sheets[0].onBeforeRender = (renderer) => this.blur(renderer);
  }

  focusOn(focus: Focus | null, camera: Camera): void {
    this.group.visible = focus !== null && focus.blur > 0.02;
    if (!focus) return void this.focus.setZ(0);
    const far = -point.set(...focus.at).applyMatrix4(camera.matrixWorldInverse).z;
    this.focus.set(far, focus.depth, focus.blur ** 2);
  }

  private blur(renderer: WebGLRenderer): void {
    const { width, height } = renderer.getDrawingBufferSize(size);
    const tall = Math.floor(height / BANDS);
    if (this.band.width !== width || this.band.height !== tall) {
      this.band.dispose();
      this.band = Object.assign(new FramebufferTexture(width, tall), {
        minFilter: LinearFilter,
        magFilter: LinearFilter,
      });
    }
    const rows = Math.round(Math.sqrt((PIXELS * height) / width) / BANDS);
    const columns = Math.round(PIXELS / rows / BANDS);
    for (const target of this.targets) target.setSize(columns, rows * BANDS);

    const { autoClear } = renderer;
    renderer.autoClear = false;
    const draw = (pass: number, source: Texture, sourceRows: number): void => {
      this.input.source.value = source;
      this.input.pixel.value.set(1 / columns, 1 / sourceRows);
      renderer.setRenderTarget(this.targets[pass]);
      renderer.render(this.passes[pass], anyCamera);
      renderer.setRenderTarget(null);
    };
    for (let band = 0; band < BANDS; band++) {
      renderer.copyFramebufferToTexture(this.band, corner.set(0, Math.round((band * height) / BANDS)));
      this.targets[0].viewport.set(0, band * rows, columns, rows);
      draw(0, this.band, rows);
    }
    draw(1, this.targets[0].texture, rows * BANDS);
    renderer.autoClear = autoClear;
  }

  dispose(): void {
    for (const thing of [this.band, ...this.targets]) thing.dispose();
    for (const { geometry, material } of [...this.passes, ...this.sheets]) {
      geometry.dispose();
      material.dispose();
    }
  }
}

export function SoftFocus({ stage }: { readonly stage: Stage }): ReactElement {
  const veiling = useDisposal(useMemo(() => new Veiling(), []));
  useFrame(() => veiling.focusOn(stage.picture.focus, stage.rig.camera));
  return <primitive object={veiling.group} />;
}
