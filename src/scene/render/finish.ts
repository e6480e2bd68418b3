import { BloomEffect, Effect, EffectComposer, EffectPass, RenderPass, VignetteEffect } from 'postprocessing';
import { HalfFloatType, Vector2, type Camera, type Scene, type WebGLRenderer } from 'three';
import { TONE_CURVE } from './tone.ts';

const TONE = `${TONE_CURVE} void mainImage(const in vec4 light, const in vec2 uv, out vec4 shown) { shown = vec4(toneCurve(light.rgb), 1.0); }`;

export interface Finish {
  render(): void;
  dispose(): void;
}

/** Bloom on whatever is brighter than white, and a vignette. Only `high` loads this module. */
export function createFinish(renderer: WebGLRenderer, scene: Scene, camera: Camera): Finish {
  const { autoClear } = renderer;
  const composer = new EffectComposer(renderer, { frameBufferType: HalfFloatType, multisampling: 4 });
  const bloom = new BloomEffect({ mipmapBlur: true, levels: 6, luminanceThreshold: 1, intensity: 0.9 });
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(
    new EffectPass(
      camera,
      bloom,
      new Effect('Tone', TONE),
      new VignetteEffect({ offset: 0.35, darkness: 0.42 }),
    ),
  );
  const size = new Vector2();
  return {
    render() {
      const { width, height } = renderer.getDrawingBufferSize(size);
      if (width !== composer.inputBuffer.width || height !== composer.inputBuffer.height)
        composer.setSize(renderer.getSize(size).width, size.height, false);
      composer.render();
    },
    dispose() {
      composer.dispose();
      renderer.autoClear = autoClear;
    },
  };
}
