import type { ReactElement } from 'react';
import type { Side } from '../../engine/index.ts';
import { signOf } from '../layout.ts';

/**
 * Lights for whatever moves; the scenery's own light is baked. The key hangs to the viewer's left, since a tile
 * would hide a shadow that fell behind it.
 */
export function Lights({ seat, shadows }: { readonly seat: Side; readonly shadows: boolean }): ReactElement {
  return (
    <>
      <hemisphereLight args={['#fff4e4', '#8a6c52', 1.35]} />
      <directionalLight
        color="#fff0d8"
        intensity={2.2}
        position={[-10 * signOf(seat), 12, 0]}
        castShadow={shadows}
        shadow-mapSize={[2048, 2048]}
        shadow-radius={3}
        shadow-normalBias={0.03}
      >
        <orthographicCamera attach="shadow-camera" args={[-10, 10, 10, -10, 4, 28]} />
      </directionalLight>
    </>
  );
}
