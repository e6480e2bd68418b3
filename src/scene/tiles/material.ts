import {
  Color,
  DoubleSide,
  FrontSide,
  Vector3,
  Vector4,
  type IUniform,
  type Material,
  type Texture,
} from 'three';
import type { Side } from '../../engine/index.ts';
import type { Substance } from '../art/carve.ts';
import { BLUE_ENAMEL, EMBER, GOLD, IRON, IVORY, STEEL } from '../art/substances.ts';
import type { Quality } from '../props.ts';
import { displayColour } from '../render/output.ts';
import { surfaceMaterial } from '../render/surface.ts';
import { ATLAS_COLUMNS, ATLAS_ROWS } from './atlas.ts';
import { FRACTURE } from './fracture.ts';
import { PARTS, type Part } from './parts.ts';

/** `carved` is 0 while the atlas has its light painted in, and no relief. */
export interface AtlasUniforms {
  readonly paintAtlas: IUniform<Texture | null>;
  readonly reliefAtlas: IUniform<Texture | null>;
  readonly carved: IUniform<number>;
}

/** Each has a program of its own, so that whole tiles do not pay for the others. */
export type TileState = 'whole' | 'fading' | 'broken';

const MADE_OF: Readonly<Record<Side, Readonly<Record<Part, Substance>>>> = {
  good: { panel: IVORY, edge: IVORY, rim: IVORY, seam: GOLD, foot: BLUE_ENAMEL, bead: GOLD },
  evil: {
    panel: IRON,
    edge: IRON,
    rim: { ...STEEL, colour: 0x92979e },
    seam: { ...EMBER, colour: 0xe04a0c, glow: 0.85 },
    foot: { ...IRON, colour: 0x303132 },
    bead: { ...STEEL, colour: 0x92979e },
  },
};

const SHARED = /* glsl */ `
  centroid varying vec4 vTint; // A factor for the atlas, then opacity.
  centroid varying vec4 vAdded; // Light on the tile itself, then the part's own glow.
  #ifdef LIT_BY_PIXEL
    flat varying vec3 vFinish; // Roughness, metal, and 1 on a panel.
    flat varying vec3 vRight;
    flat varying vec3 vUp;
    varying vec2 vOnPanel;
    varying vec3 vOnSole; // Across it, then 1 on the sole.
  #endif
`;

const ATTRIBUTES = /* glsl */ `
  attribute float _part;
  attribute vec4 panels; // Atlas cells of the front, the back and the bare material, then the gilding.
  attribute vec4 mark; // Added light, then opacity.
  attribute vec4 gloom; // Then how far it has broken, and how hot its cracks are.
  uniform vec3 tints[${PARTS.length + 1}];
  uniform vec4 finishes[${PARTS.length + 1}];
`;

const VERTEX = /* glsl */ `
  int part = int(_part + 0.5);
  bool panel = part == ${PARTS.indexOf('panel')};
  bool border = part == ${PARTS.indexOf('rim')} || part == ${PARTS.indexOf('edge')};
  if (part == ${PARTS.indexOf('rim')} && panels.w > 0.5) part = ${PARTS.length};
  float cell = !panel ? panels.z : position.z > 0.0 ? panels.x : panels.y;
  float row = floor((cell + 0.5) / ${ATLAS_COLUMNS}.0);
  vPaintUv = (vec2(cell - row * ${ATLAS_COLUMNS}.0, row) + mix(uv, vec2(0.5), 0.006)) / vec2(${ATLAS_COLUMNS}.0, ${ATLAS_ROWS}.0);

  float marked = border ? min(max(mark.r, max(mark.g, mark.b)), 1.0) : 0.0;
  vTint = vec4(tints[part] * (1.0 - gloom.x) * (1.0 - 0.85 * marked), mark.a);
  vAdded = vec4(mark.rgb * (border ? 1.0 : 0.0), finishes[part].z);
  if (panel) vTint.rgb *= 1.0 + 0.16 * mark.rgb;
  #ifdef LIT_BY_PIXEL
    vFinish = vec3(finishes[part].xy, panel);
    mat3 turned = mat3(modelMatrix) * mat3(instanceMatrix);
    vRight = normalize(turned[0]) * (position.z < 0.0 ? -1.0 : 1.0);
    vUp = normalize(turned[1]);
    vOnSole = vec3(position.xz, part == ${PARTS.indexOf('foot')} && normal.y < -0.8);
    vOnPanel = vec2(uv.x - 0.5, 0.5 - uv.y);
  #else
    // In place of shadows and reflections: edges darken towards the foot, and metal catches the light from above.
    float upwards = (mat3(instanceMatrix) * normal).y;
    if (!panel) vTint.rgb *= mix(0.72, 1.0, position.y) * mix(0.92, 0.7 + 0.55 * upwards, finishes[part].y);
  #endif
`;

const FRAGMENT = /* glsl */ `
  // The bias keeps small ranks sharp.
  vec4 laid = texture2D(paintAtlas, onAtlas, -0.5);
  paint = vec4(laid.rgb * vTint.rgb, vTint.a);
  #ifdef LIT_BY_PIXEL
    vec4 relief = mix(vec4(0.502, 0.502, 0.6, 0.0), texture2D(reliefAtlas, onAtlas, -0.2), carved);
    // A panel is shaded as if slightly domed, so that a highlight crosses it as the tile turns.
    vec2 slope = (relief.xy - 0.502) * 1.6 + vOnPanel * 0.3 * vFinish.z;
    facing = facing * sqrt(max(1.0 - dot(slope, slope), 0.04)) + vRight * slope.x + vUp * slope.y;
    rough = mix(vFinish.x, relief.z, vFinish.z);
    metal = mix(vFinish.y, relief.w, vFinish.z);
    // A lying tile shows its sole, so that is inlaid: a chain of lozenges within a border.
    vec2 sole = abs(vOnSole.xy);
    float border = max(sole.x - 0.37, sole.y - 0.105);
    float chain = abs(abs(fract(sole.x * 6.0) - 0.5) * 0.14 - sole.y);
    float inlay = vOnSole.z * smoothstep(0.009, 0.005, border < -0.02 ? chain : abs(border));
    paint.rgb = mix(paint.rgb, mix(vec3(0.95, 0.76, 0.36), vec3(0.8, 0.32, 0.12), iron), inlay * 0.85);
    // Less of the room reaches the foot of a standing tile.
    open = mix(0.38, 1.0, max(smoothstep(-0.1, 0.8, abs(vPoint.y)), 1.0 - abs(vUp.y)));
    // Lying flat, a whole face would mirror the candles, and its rank be lost.
    shine = mix(1.0, 0.2 + 0.8 * abs(vUp.y), vFinish.z);
    // Lying flat, iron has only the dark rafters to mirror, and one tile would merge with the next.
    float lying = 1.0 - smoothstep(0.2, 0.7, abs(vUp.y)), dulled = iron * lying * metal;
    paint.rgb *= (1.0 + 0.1 * lying) * mix(vec3(1.0), vec3(0.88, 1.04, 1.24) * (1.3 - 0.3 * vFinish.z), dulled);
    metal -= 0.6 * dulled;
    float heat = max(laid.a, vAdded.a);
    glow = paint.rgb * heat * (1.2 + 0.3 * (1.0 - paint.b)) + vAdded.rgb;
    // The lamps rake a standing face, and would leave half of its portrait in shadow.
    float fill = vFinish.z * (1.0 - heat) * (1.16 - 0.76 * lying) * sqrt(duskAt(vPoint));
    fill *= mix(1.0, 1.25 * smoothstep(0.2, 0.42, paint.g), iron);
    glow += drained(paint.rgb) * fill * (0.5 + 0.22 * (slope.x + slope.y)) * (1.15 - 0.45 * paint.g);
    // A cold light on its upper edges parts one iron tile from the next.
    glow += vec3(0.2, 0.23, 0.28) * iron * (1.0 - vFinish.z) * (1.0 - lying) * smoothstep(0.3, 0.9, facing.y) * duskAt(vPoint) * step(0.3, vPoint.y);
    paint.rgb *= (1.0 - 0.7 * heat) * (1.0 - 0.05 * fill);
  #else
    glow = paint.rgb * (0.3 * laid.a) + vAdded.rgb;
  #endif
`;

/** Every part samples the side's bare material in the atlas, and is tinted from there to its own colour. */
export function tileMaterial(quality: Quality, side: Side, atlas: AtlasUniforms, state: TileState): Material {
  const substances = [...PARTS.map((part) => MADE_OF[side][part]), GOLD];
  const colourOf = ({ colour }: Substance): Vector3 =>
    new Vector3().setFromColor(displayColour(colour, new Color()));
  const fracture = state === 'broken' ? FRACTURE : null;
  return surfaceMaterial(quality, {
    transparent: state === 'fading',
    side: fracture ? DoubleSide : FrontSide,
    uniforms: {
      ...atlas,
      iron: { value: Number(side === 'evil') },
      tints: {
        value: substances.map((substance) => colourOf(substance).divide(colourOf(MADE_OF[side].panel))),
      },
      finishes: { value: substances.map(({ rough, metal, glow = 0 }) => new Vector4(rough, metal, glow)) },
    },
    shader: {
      shared: `${SHARED} uniform sampler2D paintAtlas, reliefAtlas; uniform float carved, iron; ${fracture?.shared ?? ''}`,
      attributes: ATTRIBUTES,
      vertex: VERTEX + (fracture?.vertex ?? ''),
      fragment: `vec2 onAtlas = vPaintUv; ${fracture?.shift ?? ''} ${FRAGMENT} ${fracture?.fragment ?? ''}`,
    },
  });
}
