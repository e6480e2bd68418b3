import { BlendFunction, Effect, EffectAttribute, ShaderPass } from 'postprocessing';
import {
  Matrix4,
  RedFormat,
  Uniform,
  Vector3,
  WebGLRenderTarget,
  type PerspectiveCamera,
  type Texture,
  type WebGLRenderer,
} from 'three';
import type { Focus } from '../../motion/timeline.ts';
import { FINITE, screenMaterial } from './guard.ts';

/** Samples turn with the pixel's place in a block of four by four, and `LENS` averages such a block. */
const OCCLUSION = /* glsl */ `
  uniform highp sampler2D depth;
  uniform mat4 projection, unprojection;
  varying vec2 vUv;
  const float REACH = 0.42;
  const int SAMPLES = 10;
  vec3 seenAt(vec2 uv) {
    vec2 size = vec2(textureSize(depth, 0));
    uv = (floor(uv * size) + 0.5) / size;
    vec4 point = unprojection * (vec4(uv, textureLod(depth, uv, 0.0).r, 1.0) * 2.0 - 1.0);
    return point.xyz / point.w;
  }
  // Of the two neighbours, the nearer in depth is on the same surface.
  vec3 slope(vec3 here, vec2 by) {
    vec3 ahead = seenAt(vUv + by) - here, behind = here - seenAt(vUv - by);
    return abs(ahead.z) < abs(behind.z) ? ahead : behind;
  }
  void main() {
    vec2 texel = 1.0 / vec2(textureSize(depth, 0));
    vec3 here = seenAt(vUv);
    vec3 facing = cross(slope(here, vec2(texel.x, 0.0)), slope(here, vec2(0.0, texel.y)));
    facing /= max(length(facing), 1e-12);
    vec2 block = mod(floor(gl_FragCoord.xy), 4.0);
    float turn = mod((block.x + 4.0 * block.y) * 7.0, 16.0) / 16.0;
    vec2 span = 0.5 * REACH * vec2(projection[0][0], projection[1][1]) / -here.z;
    float hidden = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
      float angle = float(i) * 2.39996 + turn * 6.2832;
      vec3 to = seenAt(vUv + span * vec2(cos(angle), sin(angle)) * (float(i) + 0.5 + turn) / float(SAMPLES)) - here;
      float far = length(to);
      hidden += max(dot(to, facing) / (far + 0.012) - 0.2, 0.0) * (1.0 - smoothstep(0.6 * REACH, 1.3 * REACH, far));
    }
    gl_FragColor = vec4(1.0 - min(2.1 * hidden / float(SAMPLES), 0.7));
  }
`;

const LENS = /* glsl */ `
  uniform sampler2D openness;
  uniform vec3 focus; // The distance that is sharp, the widest blur as a share of the screen's height, and the sharp depth.
  const int TAPS = 36;
  ${FINITE}
  float blurAt(vec2 uv, out float far) {
    far = -getViewZ(textureLod(depthBuffer, uv, 0.0).r);
    return focus.y * clamp(max(abs(far - focus.x) - focus.z, 0.0) * 4.5 / far, 0.0, 1.0);
  }
  void mainImage(const in vec4 inputColor, const in vec2 uv, const in float depth, out vec4 outputColor) {
    vec3 light = finite(inputColor.rgb);
    if (focus.y > 0.0) {
      float far, tapFar, weight = 1.0;
      float own = blurAt(uv, far);
      float turn = 6.2832 * fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584))));
      for (int i = 0; i < TAPS; i++) {
        float radius = focus.y * (float(i) + 0.5) / float(TAPS), angle = float(i) * 2.39996 + turn;
        vec2 tap = uv + radius * vec2(cos(angle) / aspect, sin(angle));
        float blur = blurAt(tap, tapFar);
        // What lies behind never smears over something sharper.
        if (tapFar > far) blur = min(blur, 1.5 * own);
        float share = smoothstep(0.7 * radius, 1.1 * radius, blur) * sqrt(float(i) + 1.0);
        light += share * finite(textureLod(inputBuffer, tap, 0.0).rgb);
        weight += share;
      }
      light /= weight;
    }
    float open = 0.0;
    for (int i = 0; i < 4; i++) open += 0.25 * texture2D(openness, uv + texelSize * (vec2(i & 1, i >> 1) * 2.0 - 0.5)).r;
    // What glows is not shaded.
    outputColor = vec4(light * mix(open, 1.0, smoothstep(0.9, 1.5, light.r)), 1.0);
  }
`;

const WIDEST_BLUR = 0.011;
const point = new Vector3();

/** Darkens crevices and softens what is out of focus, both from depth, with one byte a pixel of its own. */
export class LensEffect extends Effect {
  private readonly camera: PerspectiveCamera;
  private readonly focus: Vector3;
  private readonly openness: WebGLRenderTarget;
  private readonly view = {
    depth: new Uniform<Texture | null>(null),
    projection: new Uniform(new Matrix4()),
    unprojection: new Uniform(new Matrix4()),
  };
  private readonly occlusion = new ShaderPass(screenMaterial(OCCLUSION, this.view));

  constructor(camera: PerspectiveCamera) {
    const [focus, openness] = [
      new Vector3(),
      new WebGLRenderTarget(1, 1, { format: RedFormat, depthBuffer: false }),
    ];
    super('Lens', LENS, {
      blendFunction: BlendFunction.SRC,
      attributes: EffectAttribute.CONVOLUTION | EffectAttribute.DEPTH,
      uniforms: new Map<string, Uniform>([
        ['focus', new Uniform(focus)],
        ['openness', new Uniform(openness.texture)],
      ]),
    });
    [this.camera, this.focus, this.openness] = [camera, focus, openness];
  }

  focusOn(focus: Focus | null): void {
    if (!focus) this.focus.set(0, 0, 0);
    else
      this.focus.set(
        -point.set(...focus.at).applyMatrix4(this.camera.matrixWorldInverse).z,
        focus.blur * WIDEST_BLUR,
        focus.depth,
      );
  }

  override setDepthTexture(depth: Texture): void {
    this.view.depth.value = depth;
  }

  override setSize(width: number, height: number): void {
    this.openness.setSize(width, height);
  }

  override update(renderer: WebGLRenderer): void {
    this.view.projection.value.copy(this.camera.projectionMatrix);
    this.view.unprojection.value.copy(this.camera.projectionMatrix).invert();
    this.occlusion.render(renderer, null, this.openness);
  }
}
