import { use, type ReactElement } from 'react';
import { CanvasTexture, SRGBColorSpace } from 'three';
import { verticalGradient } from '../art/ink.ts';
import { geometryOf, loadModel } from './model.ts';

let gold: CanvasTexture | undefined;

/** A gold ball in a candlelit room. As a matcap it makes the band shine without lights or reflections. */
function goldBall(): CanvasTexture {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = 64;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  const bands = ['#f0b840', '#fff6cc', '#ffd460', '#d8921e', '#74400c', '#e09a28', '#ffc850', '#b4601a'];
  context.fillStyle = verticalGradient(context, 0, 64, bands);
  context.fillRect(0, 0, 64, 64);
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}

/** The One Ring: radius 1, lying flat around the origin. */
export function RingModel(): ReactElement {
  return (
    <mesh geometry={geometryOf(use(loadModel('ring')), 'ring')}>
      <meshMatcapMaterial matcap={(gold ??= goldBall())} toneMapped={false} />
    </mesh>
  );
}
