import { use, type ReactElement } from 'react';
import { CanvasTexture, SRGBColorSpace } from 'three';
import { verticalGradient } from '../art/ink.ts';
import { canvasOf } from '../render/canvas.ts';
import { geometryOf, loadModel } from './model.ts';

let gold: CanvasTexture | undefined;

/** A gold ball in a candlelit room. As a matcap it makes the band shine without lights or reflections. */
function goldBall(): CanvasTexture {
  const context = canvasOf(64, 64);
  const bands = ['#f0b840', '#fff6cc', '#ffd460', '#d8921e', '#74400c', '#e09a28', '#ffc850', '#b4601a'];
  context.fillStyle = verticalGradient(context, 0, 64, bands);
  context.fillRect(0, 0, 64, 64);
  const texture = new CanvasTexture(context.canvas);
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
