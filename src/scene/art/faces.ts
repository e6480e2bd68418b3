import {
  makeRank,
  powersInHunt,
  ROSTER,
  type Character,
  type Mode,
  type Power,
  type Side,
} from '../../engine/index.ts';
import type { Language } from '../../text/catalog.ts';
import { names } from '../../text/names.ts';
import { carve, type Carving, type Cut } from './carve.ts';
import { powerPath } from './emblems.ts';
import { FACE, GROUNDS, NAME_BAND, NAME_BANDS } from './grounds.ts';
import { stamp, textFont, titleFont } from './ink.ts';
import { medallionPlate, type EmblemSheets, type Roundel } from './medallions.ts';
import { bakeLight, stack, type Plate } from './plate.ts';
import { COALS, EMBER, GOLD, GREEN_ENAMEL, INK, IVORY, SOOT, STEEL, WHITE_HEAT } from './substances.ts';
import type { Work } from './work.ts';

/** What one side of a tile shows. `bare` is the material alone, for edges and feet. In the Hunt a Ringwraith flies. */
export type Panel = Character | 'winged-wraith' | 'back' | 'blank' | 'bare';

/** A medallion runs on under the name. */
const RANKED: Roundel = { x: 250, y: 224, size: 416 };
const RANKLESS: Roundel = { x: 225, y: 224, size: 416 };
const ON_BACK: Roundel = { x: 225, y: 240, size: 330 };

/** A margin of the tile's own material keeps the rank clear of the medallion. */
function rankCarving(side: Side, rank: string): Carving {
  const draw: Cut['draw'] = (context) => {
    context.font = titleFont(252);
    context.lineJoin = 'round';
    // The stroke thickens the type's hairlines.
    context.lineWidth = 12;
    context.strokeText(rank, 28, 208, 226);
    context.fillText(rank, 28, 208, 226);
  };
  const cuts: Cut[] =
    side === 'good'
      ? [
          { draw, of: IVORY, grow: 21, rise: 4, bevel: 6 },
          { draw, of: GOLD, grow: 4.5, rise: 2.5, bevel: 3 },
          { draw, of: INK, rise: -2.5, bevel: 4 },
        ]
      : [
          { draw, of: SOOT, grow: 13, rise: 3, bevel: 5 },
          { draw, of: COALS, grow: 7, rise: -2, bevel: 3 },
          { draw, of: EMBER, grow: 4, rise: 0, bevel: 1 },
          { draw, of: WHITE_HEAT, grow: 1, rise: 3, bevel: 12, chiselled: true },
        ];
  return { box: [0, 0, rank.length > 1 ? 288 : 228, 256], cuts };
}

function badgeCarving(side: Side, power: Power, y: number): Carving {
  const x = 386;
  const disc: Cut['draw'] = (context) => {
    context.beginPath();
    context.arc(x, y, 48, 0, 2 * Math.PI);
    context.fill();
  };
  const good = side === 'good';
  return {
    box: [x - 58, y - 58, 116, 116],
    cuts: [
      { draw: disc, of: good ? GOLD : STEEL, rise: 6, bevel: 5 },
      { draw: disc, of: good ? GREEN_ENAMEL : COALS, grow: -7, rise: -3, bevel: 3 },
      {
        draw: (context) => stamp(context, powerPath(power), x, y, 68),
        of: good ? IVORY : WHITE_HEAT,
        rise: 2,
        bevel: 3,
      },
    ],
  };
}

function nameCarving(side: Side, name: string): Carving {
  const draw: Cut['draw'] = (context) => {
    context.font = textFont(62);
    context.textAlign = 'center';
    context.fillText(name, FACE.width / 2, NAME_BAND.top + 51, FACE.width - 64);
  };
  const of = side === 'good' ? { ...IVORY, colour: 0xfff0c8 } : { ...WHITE_HEAT, glow: 0.6 };
  return {
    box: [0, NAME_BAND.top - 8, FACE.width, FACE.height - NAME_BAND.top + 8],
    cuts: [...NAME_BANDS[side], { draw, of, grow: 0.3, rise: 1.2, bevel: 2.5 }],
  };
}

function badgesOf(character: Character | 'winged-wraith', mode: Mode): readonly Power[] {
  if (character === 'winged-wraith') return powersInHunt('ringwraith');
  if (mode === 'classic') return [];
  return mode === 'ring' && character === 'frodo' ? ['ring'] : ROSTER[character].powers;
}

export interface FaceStyle {
  readonly language: Language;
  readonly mode: Mode;
  /** In pixels. */
  readonly width: number;
  /** With sheets that have no relief, the light is painted in. */
  readonly sheets: EmblemSheets;
}

/** Carved parts outlast a change of mode or language. Only the latest size of each kind is kept. */
const kept = {
  painted: { width: 0, plates: new Map<string, Plate>() },
  carved: { width: 0, plates: new Map<string, Plate>() },
};

/** One side of a tile, as maps. Await `loadFonts()` first. */
export function* makeFace(
  { language, mode, width, sheets }: FaceStyle,
  side: Side,
  panel: Panel,
): Work<Pick<Plate, 'paint' | 'relief'>> {
  const scale = width / FACE.width;
  const kind = sheets.relief ? 'carved' : 'painted';
  if (kept[kind].width !== width) kept[kind] = { width, plates: new Map() };
  const { plates } = kept[kind];
  function* part(name: string, carving: Carving): Work<Plate> {
    const key = `${side} ${name}`;
    const plate =
      plates.get(key) ??
      (sheets.relief ? yield* carve(carving, scale) : bakeLight(yield* carve(carving, scale)));
    plates.set(key, plate);
    return plate;
  }

  if (panel === 'bare' || panel === 'blank') return stack([yield* part(panel, GROUNDS[side][panel])]);
  if (panel === 'back')
    return stack([
      yield* part(panel, GROUNDS[side].back),
      medallionPlate(sheets, side, 'crest', ON_BACK, scale),
    ]);

  const character = panel === 'winged-wraith' ? 'ringwraith' : panel;
  const rank = character === 'flag' || character === 'stronghold' ? null : makeRank(ROSTER[character].rank);
  const layers = [
    yield* part('face', GROUNDS[side].face),
    medallionPlate(sheets, side, character, rank ? RANKED : RANKLESS, scale),
  ];
  yield;
  if (rank) layers.push(yield* part(`rank ${rank}`, rankCarving(side, rank)));
  for (const [place, power] of badgesOf(panel, mode).entries())
    layers.push(yield* part(`${power} ${place}`, badgeCarving(side, power, 64 + place * 100)));
  const name = names[language].character(character);
  layers.push(yield* part(`name ${name}`, nameCarving(side, name)));
  return stack(layers);
}
