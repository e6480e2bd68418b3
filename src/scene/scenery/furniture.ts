import { ShaderMaterial, type Material, type Texture } from 'three';
import type { Quality } from '../props.ts';
import { surfaceMaterial, type Surface } from '../render/surface.ts';
import { COATED, COMMON, GIVES_WAY, IS_LINEAR, UNPACKED, WAVES } from './glsl.ts';

export type Uniforms = NonNullable<Surface['uniforms']>;

const PAINTED = 'paint.rgb = texture2D(picture, vPaintUv).rgb;';

/** Carving, gilding and water, from a relief whose blue is gloss. */
const INLAID = /* glsl */ `
  #ifdef LIT_BY_PIXEL
    vec3 relief = mix(vec3(0.502, 0.502, 0.1), texture2D(reliefMap, vPaintUv).rgb, sharp);
    vec3 bump = unpacked(relief.rg);
    float warm = smoothstep(0.0, 0.1, paint.r - paint.b);
    float wet = smoothstep(0.6, 0.85, relief.b) * (1.0 - warm);
    vec2 drift = vec2(time * 0.02, time * 0.013);
    bump.xz += wet * 0.5 * (texture2D(fireMap, vPoint.xz * vec2(0.5, 0.9) + drift).gb - texture2D(fireMap, vPoint.zx * 0.7 - drift).gb);
    // The frame's walls were painted folded out flat, so on them "outwards" is "down".
    float outwards = dot(bump.xz, facing.xz) * step(facing.y, 0.2);
    facing = normalize(facing * (bump.y - outwards) + vec3(bump.x, -outwards, bump.z));
    metal = warm * 0.8 * smoothstep(0.42, 0.75, relief.b);
    rough = mix(mix(0.95, 0.36, smoothstep(0.0, 0.42, relief.b)), 0.14, wet);
    // Felt and dull paint have next to no sheen. Occlusion dims that far more than it dims their colour.
    open = mix(0.3, 1.0, smoothstep(0.3, 0.6, relief.b));
    paint.rgb *= 1.2 - 0.2 * open;
  #endif
`;

export const boardMaterial = (quality: Quality, uniforms: Uniforms): Material =>
  surfaceMaterial(quality, {
    uniforms,
    shader: {
      shared: COMMON + UNPACKED,
      fragment: /* glsl */ `
        ${PAINTED}
        ${INLAID}
        #ifdef LIT_BY_PIXEL
          // The map is painted on a ground with a tooth, which stays sharp however near the camera comes.
          float dry = (1.0 - wet) * (1.0 - metal) * step(max(abs(vPoint.x), abs(vPoint.z)), 5.0);
          vec3 tooth = texture2D(stoneMap, vPoint.xz * 0.9).rgb - 0.5;
          paint.rgb += 0.7 * dry * (texture2D(picture, vPaintUv).rgb - texture2D(picture, vPaintUv, 2.0).rgb);
          paint.rgb = mix(paint.rgb, paint.ggg * vec3(1.04, 0.95, 0.76), 0.2 * dry * step(paint.r, paint.g + 0.05));
          paint.rgb *= 1.0 + 0.3 * dry * tooth.z;
          facing = normalize(facing + 0.45 * dry * vec3(tooth.x, 0.0, tooth.y));
          // The cracks of Mordor glow, and the water holds the window's light.
          float crack = smoothstep(0.2, 0.5, paint.r - paint.g) * step(max(abs(vPoint.x), abs(vPoint.z)), 4.98) * step(vPoint.z, -1.0);
          glow += paint.rgb * crack * (0.55 + 0.2 * min(fire, 2.0) + 0.15 * sin(time * 1.3 + vPoint.x * 2.0 + vPoint.z));
          glow += wet * vec3(0.3, 0.42, 0.5) * smoothstep(0.06, 0.2, facing.x * 0.5 - facing.z);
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
      shared: COMMON,
      fragment: /* glsl */ `
        ${PAINTED}
        #ifdef LIT_BY_PIXEL
          vec3 pores = texture2D(stoneMap, vPoint.xz * vec2(0.75, 0.045)).rgb - 0.5;
          open = 0.85 * smoothstep(0.03, 0.22, paint.r);
          shine = 0.4;
          facing = normalize(facing + vec3(pores.x * 0.14, 0.0, pores.y * 0.02));
          rough = 0.62 - 0.6 * paint.r - 0.2 * pores.z;
          paint.rgb *= 1.2 + 0.35 * pores.z;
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
        paint.rgb *= 0.9 - 0.6 * vFinish.y;
        glow += vFinish.y * mix(vec3(0.8, 0.36, 0.08), vec3(0.95, 0.62, 0.26), vFinish.y) * (1.0 - dominion) * (1.0 + 0.04 * sin(time * 9.0 + vPoint.x));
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
      shared: COMMON,
      fragment:
        quality === 'low'
          ? `${PAINTED} paint.rgb *= 1.0 - 0.5 * dominion;`
          : /* glsl */ `
            ${PAINTED}
            vec2 draught = texture2D(fireMap, vPoint.xy * 0.07 - vec2(0.0, time * 0.2)).gb - 0.5;
            float flame = smoothstep(0.5, 0.8, paint.r);
            paint.rgb = texture2D(picture, vPaintUv + draught * flame * 0.012).rgb;
            float warmth = smoothstep(0.02, 0.2, paint.r - paint.b);
            paint.rgb *= 1.0 + warmth * 0.07 * sin(time * 7.3) * sin(time * 3.1 + 1.0) + flame * 0.5 * draught.x;
            // Beside an eruption the room seems dark.
            paint.rgb *= (1.0 - eruption * vec3(0.3, 0.48, 0.52) * (1.0 - flame)) * (1.0 - 0.5 * dominion);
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
