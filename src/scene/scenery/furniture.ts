import { ShaderMaterial, type Material, type Texture } from 'three';
import type { Quality } from '../props.ts';
import { surfaceMaterial, type Surface } from '../render/surface.ts';
import { CHIPS, COATED, COMMON, GIVES_WAY, IS_LINEAR, UNPACKED, WAVES } from './glsl.ts';
import { MAP_DETAIL } from './map.ts';
import { ROOM } from './landmarks.ts';
import { SKY } from './sky.ts';

export type Uniforms = NonNullable<Surface['uniforms']>;

const PAINTED = 'paint.rgb = texture2D(picture, vPaintUv).rgb;';

/** Carving and gilding, from a relief whose blue is gloss. */
const INLAID = /* glsl */ `
  #ifdef LIT_BY_PIXEL
    vec3 relief = mix(vec3(0.502, 0.502, 0.1), texture2D(reliefMap, vPaintUv).rgb, sharp);
    vec3 bump = unpacked(relief.rg);
    float warm = smoothstep(0.0, 0.1, paint.r - paint.b);
    // The frame's walls were painted folded out flat, so on them "outwards" is "down".
    float outwards = dot(bump.xz, facing.xz) * step(facing.y, 0.2);
    facing = normalize(facing * (bump.y - outwards) + vec3(bump.x, -outwards, bump.z));
    metal = warm * 0.8 * smoothstep(0.42, 0.75, relief.b);
    rough = mix(0.95, 0.36, smoothstep(0.0, 0.42, relief.b));
    // Felt and dull paint have next to no sheen. Occlusion dims that far more than it dims their colour.
    open = mix(0.3, 1.0, smoothstep(0.3, 0.6, relief.b));
    paint.rgb *= 1.2 - 0.2 * open;
  #endif
`;

export const boardMaterial = (quality: Quality, uniforms: Uniforms): Material =>
  surfaceMaterial(quality, {
    uniforms,
    shader: {
      shared: COMMON + UNPACKED + CHIPS,
      fragment: /* glsl */ `
        ${PAINTED}
        ${INLAID}
        #ifdef LIT_BY_PIXEL
          ${MAP_DETAIL}
        #endif
        ${WAVES}
      `,
    },
  });

export const traysMaterial = (quality: Quality, uniforms: Uniforms): Material =>
  surfaceMaterial(quality, { uniforms, shader: { shared: COMMON + UNPACKED, fragment: PAINTED + INLAID } });

/** Waxed oak. Close up its pores come from a grain that repeats, drawn out along the planks. */
export const tableMaterial = (quality: Quality, uniforms: Uniforms): Material =>
  surfaceMaterial(quality, {
    uniforms,
    shader: {
      shared: COMMON + SKY,
      fragment: /* glsl */ `
        ${PAINTED}
        #ifdef LIT_BY_PIXEL
          vec3 pores = texture2D(stoneMap, vPoint.xz * vec2(0.75, 0.045)).rgb - 0.5;
          open = 0.85 * smoothstep(0.03, 0.22, paint.r);
          shine = 0.4;
          facing = normalize(facing + vec3(pores.x * 0.14, 0.0, pores.y * 0.02));
          rough = 0.62 - 0.6 * paint.r - 0.2 * pores.z;
          paint.rgb *= 1.2 + 0.35 * pores.z;
          if (finale > 0.0) {
            float lost = finale * smoothstep(0.0, 1.8, max(abs(vPoint.x) - 8.6, abs(vPoint.z) - 7.8));
            paint.rgb *= (1.0 - 0.55 * finale) * (1.0 - lost);
            open *= (1.0 - 0.8 * finale) * (1.0 - lost);
            glow += skyBehind(vPoint) * lost;
          }
        #endif
      `,
    },
  });

/** Candlesticks and the things left on the table. Wax glows near its flame. */
export const propsMaterial = (quality: Quality, uniforms: Uniforms): Material =>
  surfaceMaterial(quality, {
    uniforms,
    vertexColors: true,
    transparent: true,
    shader: {
      ...COATED,
      shared: COMMON + COATED.shared,
      fragment: /* glsl */ `
        ${COATED.fragment}
        float alight = 1.0 - max(dominion, finale);
        paint.rgb *= 0.9 - 0.6 * vFinish.y - 0.25 * finale;
        glow += vFinish.y * mix(vec3(0.8, 0.36, 0.08), vec3(0.95, 0.62, 0.26), vFinish.y) * alight * (1.0 + 0.04 * sin(time * 9.0 + vPoint.x));
        ${GIVES_WAY}
      `,
    },
  });

/** The walls and the floor, whose light is painted. Whatever the hearth lights flickers with it. */
export const roomMaterial = (quality: Quality, uniforms: Uniforms): Material =>
  surfaceMaterial(quality, {
    uniforms,
    baked: true,
    shader: {
      shared: COMMON + SKY,
      fragment:
        quality === 'low'
          ? `${PAINTED} paint.rgb = mix(paint.rgb, vec3(0.075, 0.035, 0.03), max(finale, 0.5 * dominion));`
          : /* glsl */ `
            ${PAINTED}
            vec2 draught = texture2D(fireMap, vPoint.xy * 0.07 - vec2(0.0, time * 0.2)).gb - 0.5;
            float flame = smoothstep(0.5, 0.8, paint.r);
            paint.rgb = texture2D(picture, vPaintUv + draught * flame * 0.012).rgb;
            float warmth = smoothstep(0.02, 0.2, paint.r - paint.b);
            paint.rgb *= 1.0 + warmth * 0.07 * sin(time * 7.3) * sin(time * 3.1 + 1.0) + flame * 0.5 * draught.x;
            // Beside an eruption the room seems dark.
            paint.rgb *= (1.0 - eruption * vec3(0.3, 0.48, 0.52) * (1.0 - flame)) * (1.0 - 0.5 * dominion);
            if (finale > 0.0) paint.rgb = mix(paint.rgb, skyBehind(vPoint), finale * smoothstep(${ROOM.top}.0, ${ROOM.top - 6}.0, vPoint.y));
          `,
    },
  });

/** Lettering, laid over the board. It takes no light, so that it always reads. */
export const inkMaterial = (sheet: Texture): ShaderMaterial =>
  new ShaderMaterial({
    uniforms: { picture: { value: sheet } },
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `
      varying vec2 vUv;
      void main() {
        vUv = uv;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      uniform sampler2D picture;
      varying vec2 vUv;
      void main() {
        // The bias keeps slanted letters sharp.
        gl_FragColor = texture2D(picture, vUv, -0.3) * vec4(0.92, 0.9, 0.86, 1.0);
        if (${IS_LINEAR}) gl_FragColor = sRGBTransferEOTF(max(gl_FragColor, 0.0));
      }
    `,
  });
