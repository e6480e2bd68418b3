/** The numbers behind the computer's judgement, in points: a rank 10 starts at about 100. */
export const WEIGHTS = {
  // What tiles are worth.
  steepness: 1.62,
  peers: 0.56,
  body: 0.027,
  reserve: 1,
  rider: 4,
  sapper: 30,
  spy: 0.29,
  power: 0.25,
  stronghold: 3.5,
  wall: 35,
  ownWall: 40,
  flag: 160,
  ownFlag: 500,
  // What knowledge is worth.
  ownSecret: 0.22,
  secret: 0.23,
  secretBase: 1.1,
  strongholdSecret: 3.4,
  prudence: 1.45,
  stir: 0.6,
  // What the enemy is expected to do.
  trust: 1,
  idle: 0.6,
  boldness: 0.2,
  caution: 7,
  ambush: 0.8,
  lurking: 0.6,
  patience: 0.06,
  // Where tiles want to go.
  pull: 0.85,
  fade: 0.135,
  chaseHidden: 0.67,
  chaseKnown: 0.4,
  guarded: 0.6,
  detour: 0.04,
  makeWay: 0.55,
  fear: 0.12,
  stale: 0.25,
  revisit: 0.4,
  urge: 0.4,
  urgeGrowth: 0.05,
  // The Flag's defence.
  alarm: 290,
  alarmFade: 0.18,
  bounty: 0.65,
  // The Ring.
  quest: 400,
  bearer: 60,
  ownBearer: 60,
  gate: 30,
  gateWatch: 8,
};

export type Weights = Readonly<Record<keyof typeof WEIGHTS, number>>;
