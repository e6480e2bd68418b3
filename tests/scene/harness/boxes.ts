import {
  AmbientLight,
  BoxGeometry,
  DirectionalLight,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  Scene,
  WebGLRenderer,
} from 'three';
import { Stage } from '../../../src/scene/stage.ts';
import { propsOf } from '../fixtures.ts';

// The yardstick for frame time: 80 instanced Lambert boxes on a plane, with no shadows or antialiasing, seen
// through the scene's own camera. The plane fills the picture, as the table does.
const size = { width: innerWidth, height: innerHeight };
const stage = new Stage(propsOf());
stage.update(stage.props);
stage.advance(0, size, false);

const boxes = new InstancedMesh(new BoxGeometry(0.76, 0.92, 0.3), new MeshLambertMaterial(), 80);
stage.resting.forEach(({ at: [x, , z] }, i) => boxes.setMatrixAt(i, new Matrix4().setPosition(x, 0.46, z)));
const plane = new Mesh(
  new PlaneGeometry(60, 60).rotateX(-Math.PI / 2),
  new MeshLambertMaterial({ color: 0x557744 }),
);
const scene = new Scene().add(boxes, plane, new AmbientLight(0xffffff, 1), new DirectionalLight(0xffffff, 2));

const renderer = new WebGLRenderer();
renderer.setSize(size.width, size.height);
document.getElementById('root')!.append(renderer.domElement);

declare global {
  interface Window {
    drawBoxes?(): void;
  }
}
window.drawBoxes = () => requestAnimationFrame(() => renderer.render(scene, stage.rig.camera));
