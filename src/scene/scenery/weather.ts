import { Vector2, Vector3, Vector4, type Camera, type IUniform } from 'three';
import { stepsToGates, type Mode } from '../../engine/index.ts';
import { squareUnder } from '../layout.ts';
import { distance, phase } from '../motion/curves.ts';
import { mordorAtRest, type Mordor } from '../motion/mordor.ts';
import { drain } from '../render/surface.ts';
import type { Stage } from '../stage.ts';
import type { Actor } from '../tiles/actor.ts';
import { middleOf } from '../tiles/pose.ts';
import { BOARD_HALF, BRAZIERS, FRAME_HALF } from './landmarks.ts';

/** All that changes in the scenery, as uniforms which its materials share. */
export interface Weather extends Record<string, IUniform> {
  readonly time: IUniform<number>;
  /** 0 while the mountain sleeps, 1 when the Ring is in play, and more in an eruption. */
  readonly fire: IUniform<number>;
  readonly eruption: IUniform<number>;
  readonly blast: IUniform<number>;
  readonly ruin: IUniform<number>;
  readonly dominion: IUniform<number>;
  readonly finale: IUniform<number>;
  /** The foot of a tile that is on a stair, and 1 if there is one. */
  readonly climber: IUniform<Vector4>;
  /** 0 when shut, 1 on watch, and up to 2. */
  readonly eye: IUniform<number>;
  /** Where the beam falls, and its strength. */
  readonly gaze: IUniform<Vector4>;
  /** Each brazier's place, and how high it burns. */
  readonly braziers: IUniform<Vector4[]>;
  /** 1 while they burn green, for a Nazgûl. */
  readonly wraith: IUniform<number>;
  /** How much of Mordor and of Gondor is shown. A land gives way to a camera that looks out over it. */
  readonly lands: IUniform<Vector2>;
}

export const WEATHER = /* glsl */ `
  uniform float time, fire, eruption, blast, ruin, dominion, finale, eye, wraith;
  uniform vec2 lands;
  uniform vec4 gaze, climber, braziers[${BRAZIERS.length}];
`;

export const makeWeather = (): Weather => ({
  time: { value: 0 },
  fire: { value: 0 },
  eruption: { value: 0 },
  blast: { value: 0 },
  ruin: { value: 0 },
  dominion: { value: 0 },
  finale: { value: 0 },
  climber: { value: new Vector4() },
  eye: { value: 1 },
  gaze: { value: new Vector4() },
  braziers: { value: BRAZIERS.map(({ at }) => new Vector4(...at, 0)) },
  wraith: { value: 0 },
  lands: { value: new Vector2(1, 1) },
});

/** An action's animation leads up to its board, so an ending shows only once that has played. */
export const mordorOf = ({ playing, picture, props: { frame } }: Stage): Mordor =>
  playing && frame.events.length > 0 ? picture.mordor : mordorAtRest(frame.board);

export const eyeOpening = ({ ruin, glare }: Mordor): number => (1 + glare) * phase(ruin, 0.42, 0.24);

/** A tile whose face is blank never counts, so the braziers tell a viewer nothing that he cannot see. */
const bearerAmong = (actors: readonly Actor[]): Actor | undefined =>
  actors.find(({ bearsRing, face }) => bearsRing && face !== null);

/** How high each brazier burns: 0 is out, 1 alight, and more as the bearer passes it. */
export function brazierFlames(actors: readonly Actor[], { vigil }: Mordor): number[] {
  const bearer = bearerAmong(actors);
  if (!bearer)
    return BRAZIERS.map(({ road }) => Number(vigil !== null && (road === 'both' || road === vigil)));
  const middle = middleOf(bearer);
  const square = squareUnder(middle[0], middle[2]) ?? (middle[2] < -BOARD_HALF ? null : bearer.square);
  const steps = square === null ? 0 : stepsToGates(square);
  return BRAZIERS.map(({ at, within, road }) =>
    steps <= within && (road === 'both' || road === bearer.side)
      ? 1 + 0.7 * phase(distance(at, middle), 1.3, 0.6)
      : 0,
  );
}

const heading = new Vector3();

/** Brings the weather up to the stage's picture. `drift` is how many seconds ambient motion has run, if it runs. */
export function followStage(
  weather: Weather,
  stage: Stage,
  camera: Camera,
  mode: Mode,
  drift: number | null,
): void {
  const mordor = mordorOf(stage);
  const eruption = stage.eruption.current;
  weather.time.value = drift ?? mordor.clock;
  weather.eruption.value = eruption;
  weather.fire.value = (mode === 'ring' ? 1 : 0) + eruption * 1.5;
  weather.blast.value = mordor.blast;
  weather.ruin.value = mordor.ruin;
  weather.dominion.value = mordor.dominion;
  weather.finale.value = mordor.finale;
  weather.eye.value = eyeOpening(mordor);
  weather.gaze.value.set(...(mordor.gaze?.at ?? ([0, 0, 0] as const)), mordor.gaze?.strength ?? 0);

  const { actors } = stage.picture;
  const climber = actors.find(({ at }) => at[2] < -FRAME_HALF);
  weather.climber.value.set(...(climber?.at ?? ([0, 0, 0] as const)), climber ? 1 : 0);
  brazierFlames(actors, mordor).forEach((flame, index) => weather.braziers.value[index].setW(flame));
  weather.wraith.value = Number((mordor.vigil ?? bearerAmong(actors)?.side) === 'evil');

  const { z } = camera.getWorldDirection(heading);
  const shown = (side: number): number =>
    1 - phase(-side * z, 0.3, 0.45) * phase(side * camera.position.z, 1, 3);
  weather.lands.value.set(shown(-1), shown(1));
}

/** Whether no ending is under way, and the camera is where no scenery can come between it and the board. */
export function isCalm(
  { eruption, blast, ruin, dominion, lands }: Weather,
  { position: { x, z } }: Camera,
): boolean {
  const nearLand = z < 0 ? lands.value.x : lands.value.y;
  const clearView = Math.abs(x) < FRAME_HALF && (Math.abs(z) < FRAME_HALF || nearLand === 0);
  const fading = lands.value.toArray().some((shown) => shown > 0 && shown < 1);
  return clearView && !fading && [eruption, blast, ruin, dominion, drain].every(({ value }) => value === 0);
}
