import { Vector3 } from 'three';
import type { SceneProps } from '../../src/scene/props.ts';
import type { Point } from '../../src/scene/scenery/landmarks.ts';
import { Stage } from '../../src/scene/stage.ts';
import { propsOf, type SCREENS } from './fixtures.ts';

export type Screen = (typeof SCREENS)['phone'];

/** A stage that has drawn its first picture. */
export function stageOn(screen: Screen, changes: Partial<SceneProps> = {}): Stage {
  const stage = new Stage(propsOf({ insets: screen.insets, ...changes }));
  stage.update(stage.props);
  stage.advance(0, screen, false);
  return stage;
}

export function pixelOf({ rig }: Stage, point: Point) {
  const { x, y } = new Vector3(...point).project(rig.camera);
  return { x: ((x + 1) / 2) * rig.size.width, y: ((1 - y) / 2) * rig.size.height };
}
