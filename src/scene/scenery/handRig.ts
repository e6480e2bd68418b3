import {
  Bone,
  MathUtils,
  Matrix4,
  Skeleton,
  SkinnedMesh,
  Vector3,
  type BufferGeometry,
  type Material,
} from 'three';
import { boneOf, DIGITS } from './handBones.ts';

export function rigHand(geometry: BufferGeometry, material: Material): SkinnedMesh {
  const bones = [new Bone()];
  DIGITS.forEach(({ joints }, digit) =>
    joints.slice(0, 3).forEach((joint, index) => {
      const bone = new Bone();
      bone.position.set(...joint);
      if (index > 0) bone.position.sub(new Vector3(...joints[index - 1]));
      const knuckle = bone.clone();
      bones[boneOf(digit, index - 1)].add(bone, knuckle);
      bones.push(bone, knuckle);
    }),
  );
  const hand = new SkinnedMesh(geometry, material).add(bones[0]);
  hand.updateMatrixWorld(true);
  hand.bind(new Skeleton(bones), new Matrix4());
  hand.frustumCulled = false;
  return hand;
}

/** 1 is a fist and 0 a cupped hand. */
export function clench(hand: SkinnedMesh, grip: number): void {
  DIGITS.forEach(({ fist, cupped }, digit) =>
    fist.forEach((shut, joint) => {
      const [x, y, z] = shut.map((angle, axis) => MathUtils.lerp(cupped[joint][axis], angle, grip));
      const [bone, knuckle] = hand.skeleton.bones.slice(boneOf(digit, joint));
      bone.rotation.set(x, y, z);
      knuckle.quaternion.identity().slerp(bone.quaternion, 0.5);
    }),
  );
}
