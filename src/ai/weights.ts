/** The numbers behind the computer's judgement, in points: a rank 10 starts at about 100. */
export const WEIGHTS = {
  // What tiles are worth.
  steepness: 1.5,
  peers: 0.6,
  body: 0.03,
  reserve: 1,
  rider: 4,
  sapper: 25,
  spy: 0.3,
  power: 0.25,
  stronghold: 4,
  wall: 40,
  ownWall: 40,
  flag: 130,
  ownFlag: 500,
  // What knowledge is worth.
  ownSecret: 0.22,
  secret: 0.25,
  secretBase: 1,
  strongholdSecret: 4,
  prudence: 1.4,
  stir: 0.6,
  // What the enemy is expected to do.
  trust: 1,
  idle: 0.6,
  boldness: 0.25,
  caution: 8,
  ambush: 0.85,
  lurking: 0.6,
  patience: 0.05,
  // Where tiles want to go.
  pull: 0.8,
  fade: 0.15,
  chaseHidden: 0.6,
  chaseKnown: 0.4,
  guarded: 0.6,
  detour: 0.04,
  makeWay: 0.6,
  fear: 0.12,
  stale: 0.25,
  revisit: 0.4,
  urge: 0.5,
  urgeGrowth: 0.05,
  // The Flag's defence.
  alarm: 220,
  alarmFade: 0.17,
  bounty: 0.6,
  // The Ring.
  quest: 400,
  bearer: 60,
  gate: 30,
  gateWatch: 8,
};

export type Weights = Readonly<Record<keyof typeof WEIGHTS, number>>;
