import { ROSTER, makeRank, seededRandom } from '../../engine/index.ts';
import type { Character, Mode, Power, Side } from '../../engine/index.ts';
import type { Language } from '../../text/catalog.ts';
import { names } from '../../text/names.ts';
import { crestPath, emblemPath, powerPath } from './emblems.ts';
import { engrave, stamp, textFont, titleFont, verticalGradient, type Context } from './ink.ts';

/** Faces are laid out in this box and scaled to whatever size is asked for. */
const [WIDTH, HEIGHT] = [400, 500];

/** The colour of each side's slabs, which the edges of a face run into. */
export const TILE_COLOURS: Readonly<Record<Side, string>> = { good: '#eadfc2', evil: '#474a52' };

const MATERIALS = {
  good: {
    ground: ['#fbf4df', '#f1e7cb', '#e2d3ae'],
    grain: 'rgba(140, 104, 48, 0.035)',
    trim: '#b08a35',
    rank: '#1b1710',
    emblem: ['#1d4668', '#14304a'],
    edge: 'rgba(255, 255, 255, 0.85)',
    band: '#1b3c58',
    name: '#fbf1d3',
    badge: '#236238',
    sign: '#fff3c8',
  },
  evil: {
    ground: ['#626670', '#4b4e58', '#383a42'],
    grain: 'rgba(0, 0, 0, 0.05)',
    trim: '#8d9099',
    rank: '#ffe2a8',
    emblem: ['#fffdf8', '#dedee2'],
    edge: 'rgba(0, 0, 0, 0.75)',
    band: '#701a14',
    name: '#ffeedb',
    badge: '#b93a14',
    sign: '#fff0d0',
  },
} as const;

function onSlab(context: Context, side: Side, width: number, height: number, paint: () => void): void {
  const { ground, grain, trim, edge } = MATERIALS[side];
  context.save();
  context.scale(width / WIDTH, height / HEIGHT);
  context.beginPath();
  context.rect(0, 0, WIDTH, HEIGHT);
  context.clip();
  context.fillStyle = verticalGradient(context, 0, HEIGHT, ground);
  context.fill();
  // The same grain on every slab, so that no back can be told from another.
  const random = seededRandom(7);
  context.strokeStyle = grain;
  for (let streak = 0; streak < 40; streak++) {
    const x = random() * WIDTH;
    context.lineWidth = 1 + random() * 5;
    context.beginPath();
    context.moveTo(x, 0);
    context.quadraticCurveTo(x + random() * 50 - 25, HEIGHT / 2, x + random() * 20 - 10, HEIGHT);
    context.stroke();
  }
  context.lineWidth = 5;
  engrave(context, trim, edge, 2, () => {
    context.beginPath();
    context.roundRect(9, 9, WIDTH - 18, HEIGHT - 18, 20);
    context.stroke();
  });
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  paint();
  context.restore();
}

function badgesOf(character: Character, mode: Mode): readonly Power[] {
  if (mode === 'classic') return [];
  return mode === 'ring' && character === 'frodo' ? ['ring'] : ROSTER[character].powers;
}

function paintBadge(context: Context, side: Side, power: Power, x: number, y: number): void {
  const { badge, sign, trim } = MATERIALS[side];
  context.beginPath();
  context.arc(x, y, 47, 0, Math.PI * 2);
  context.fillStyle = badge;
  context.fill();
  context.lineWidth = 6;
  context.strokeStyle = trim;
  context.stroke();
  context.fillStyle = sign;
  stamp(context, powerPath(power), x, y, 68);
}

/** Paints a 4:5 face from the context's origin. Await `loadFonts()` first. */
export function paintFace(
  context: Context,
  side: Side,
  character: Character,
  language: Language,
  mode: Mode,
  width: number,
  height: number,
): void {
  const material = MATERIALS[side];
  const ranked = character !== 'flag' && character !== 'stronghold';
  onSlab(context, side, width, height, () => {
    const [x, y, size] = ranked ? [242, 278, 288] : [200, 222, 368];
    const ink = verticalGradient(context, 0, 512, material.emblem);
    engrave(context, ink, material.edge, 3, () => stamp(context, emblemPath(side, character), x, y, size));

    if (ranked) {
      const rank = makeRank(ROSTER[character].rank);
      context.font = titleFont(232);
      context.textAlign = 'left';
      context.lineJoin = 'round';
      // A halo of the slab's own colour keeps the rank clear of the emblem; the stroke thickens its hairlines.
      context.lineWidth = 30;
      context.strokeStyle = material.ground[0];
      context.strokeText(rank, 24, 192, 196);
      context.lineWidth = 11;
      context.fillStyle = context.strokeStyle = material.rank;
      context.strokeText(rank, 24, 192, 196);
      context.fillText(rank, 24, 192, 196);
      context.textAlign = 'center';
    }

    badgesOf(character, mode).forEach((power, index, all) =>
      paintBadge(context, side, power, 332 - (all.length - 1 - index) * 102, 68),
    );

    context.fillStyle = material.band;
    context.beginPath();
    context.roundRect(11, 420, WIDTH - 22, 69, [0, 0, 18, 18]);
    context.fill();
    context.fillStyle = material.name;
    context.font = textFont(66);
    context.fillText(names[language].character(character), WIDTH / 2, 474, WIDTH - 48);
  });
}

/** Paints a 4:5 back from the context's origin: the side's crest and nothing else. */
export function paintBack(context: Context, side: Side, width: number, height: number): void {
  const colours =
    side === 'good' ? ['#a87a1e', '#7a5412'] : ['#c42c0e', '#f5701c', '#ffc04a', '#f5701c', '#b9260f'];
  onSlab(context, side, width, height, () => {
    if (side === 'evil') {
      const glow = context.createRadialGradient(200, 240, 20, 200, 240, 200);
      glow.addColorStop(0, 'rgba(20, 4, 0, 0.9)');
      glow.addColorStop(1, 'rgba(20, 4, 0, 0)');
      context.fillStyle = glow;
      context.fillRect(0, 0, WIDTH, HEIGHT);
    }
    engrave(context, verticalGradient(context, 0, 512, colours), MATERIALS[side].edge, 4, () =>
      stamp(context, crestPath(side), 200, 240, side === 'good' ? 350 : 340),
    );
  });
}
