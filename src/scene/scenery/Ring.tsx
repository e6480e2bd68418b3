import { use, useMemo, type ReactElement } from 'react';
import { CanvasTexture, RepeatWrapping, type IUniform, type Material, type Texture } from 'three';
import { paintInscription } from '../art/inscription.ts';
import { canvasOf } from '../render/canvas.ts';
import { useDisposal } from '../render/disposal.ts';
import { useQuality } from '../render/look.ts';
import { surfaceMaterial } from '../render/surface.ts';
import type { Quality } from '../props.ts';
import { geometryOf, loadModel } from './model.ts';

function inscriptionTexture(): Texture {
  const context = canvasOf(1536, 128);
  paintInscription(context, 1536, 128);
  return Object.assign(new CanvasTexture(context.canvas), { wrapS: RepeatWrapping, anisotropy: 4 });
}

/** Gold keeps its colour when the world loses its own, so most of it is given as glow: a bright room, mirrored. */
const gold = (quality: Quality, inscription: Texture, heat: IUniform<number>): Material =>
  surfaceMaterial(quality, {
    colour: 0xf2a92c,
    metalness: 1,
    roughness: 0.17,
    uniforms: { inscription: { value: inscription }, heat },
    shader: {
      shared: 'uniform sampler2D inscription; uniform float heat; varying vec3 vFacing;',
      vertex: 'vFacing = mat3(modelMatrix) * normal;',
      fragment: /* glsl */ `
        vec3 mirrored = reflect(normalize(vPoint - cameraPosition), normalize(vFacing));
        float sheen = 0.5 + 0.5 * sin(4.6 * mirrored.y + 1.3 * sin(2.6 * mirrored.x + 1.7 * mirrored.z) - 0.6);
        vec3 room = mix(vec3(0.2, 0.09, 0.01), vec3(0.9, 0.6, 0.13), sheen * sheen);
        room += vec3(0.2, 0.3, 0.42) * smoothstep(0.86, 1.0, sheen);
        #ifdef LIT_BY_PIXEL
          room *= 0.86;
        #else
          paint.rgb *= 0.1;
        #endif
        // Red is the letters, and green the warmth around them.
        vec2 words = texture2D(inscription, vPaintUv).rg;
        rough += 0.4 * words.r;
        glow = room * (1.0 - 0.6 * words.r) * (1.0 - 0.75 * heat * words.g);
        paint.rgb *= (1.0 - 0.6 * words.r) * (1.0 - 0.6 * heat * words.g);
        glow += heat * (vec3(1.6, 0.95, 0.4) * words.r + vec3(0.5, 0.05, 0.0) * words.g);
      `,
    },
  });

const COLD: IUniform<number> = { value: 0 };

/** The One Ring: radius 1, lying flat around the origin. Its words burn as `heat` rises to 1. */
export function RingModel({ heat = COLD }: { readonly heat?: IUniform<number> }): ReactElement {
  const model = use(loadModel('ring'));
  const quality = useQuality();
  const inscription = useDisposal(useMemo(() => inscriptionTexture(), []));
  const material = useDisposal(useMemo(() => gold(quality, inscription, heat), [quality, inscription, heat]));
  return <mesh geometry={geometryOf(model, quality === 'low' ? 'plain' : 'fine')} material={material} />;
}
