import { BlendFunction, BloomEffect, Effect, EffectPass, VignetteEffect } from 'postprocessing';
import {
  DepthTexture,
  HalfFloatType,
  RGBFormat,
  Vector2,
  WebGLRenderTarget,
  type PerspectiveCamera,
  type Scene,
  type WebGLRenderer,
} from 'three';
import type { Focus } from '../../motion/timeline.ts';
import { TONE_CURVE } from '../tone.ts';
import { brightPass } from './guard.ts';
import { LensEffect } from './lens.ts';

export interface PostEffects {
  render(focus: Focus | null): void;
  dispose(): void;
}

const TONE = /* glsl */ `
  ${TONE_CURVE}
  void mainImage(const in vec4 light, const in vec2 uv, out vec4 shown) {
    shown = vec4(toneCurve(light.rgb), 1.0);
  }
`;

/**
 * Occlusion, shallow focus, bloom, tone mapping and a vignette, or `null` where light above white cannot be stored.
 * There is one multisampled target and no composer, whose pair of them would take most of the memory allowed.
 */
export function createPostEffects(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: PerspectiveCamera,
): PostEffects | null {
  if (!renderer.extensions.has('EXT_color_buffer_float')) return null;
  const target = new WebGLRenderTarget(1, 1, {
    samples: 4,
    type: HalfFloatType,
    format: RGBFormat,
    internalFormat: 'R11F_G11F_B10F',
    depthTexture: new DepthTexture(1, 1),
  });
  const lens = new LensEffect(camera);
  const bloom = new BloomEffect({
    blendFunction: BlendFunction.ADD,
    mipmapBlur: true,
    levels: 6,
    radius: 0.72,
    intensity: 0.75,
  });
  bloom.luminancePass.fullscreenMaterial = brightPass();
  bloom.luminancePass.resolution.scale = 0.5;
  const pass = new EffectPass(
    camera,
    lens,
    bloom,
    new Effect('Tone', TONE, { blendFunction: BlendFunction.SRC }),
    new VignetteEffect({ offset: 0.38, darkness: 0.36 }),
  );
  pass.renderToScreen = pass.dithering = true;
  pass.initialize(renderer, false, HalfFloatType);
  if (target.depthTexture) pass.setDepthTexture(target.depthTexture);

  const size = new Vector2();
  return {
    render(focus) {
      const { width, height } = renderer.getDrawingBufferSize(size);
      if (width !== target.width || height !== target.height) {
        target.setSize(width, height);
        pass.setSize(width, height);
      }
      renderer.setRenderTarget(target);
      renderer.render(scene, camera);
      lens.focusOn(focus);
      pass.render(renderer, target, null);
    },
    dispose() {
      pass.dispose();
      target.dispose();
    },
  };
}
