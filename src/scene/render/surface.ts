import {
  Color,
  FrontSide,
  MeshStandardMaterial,
  ShaderChunk,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
  Vector2,
  Vector4,
  type IUniform,
  type Material,
  type Side,
  type Texture,
} from 'three';
import type { Quality } from '../props.ts';
import { displayColour } from './output.ts';

/**
 * What a solid thing is made of. Colours, pictures and vertex colours are all display colours (sRGB), and textures
 * keep three's default colour space: `low` then shades without converting anything.
 */
export interface Surface {
  readonly colour?: number;
  readonly map?: Texture | null;
  readonly vertexColors?: boolean;
  /** Its own light. `glowStrength` above 1 blooms at `high`. */
  readonly glow?: number;
  readonly glowMap?: Texture | null;
  readonly glowStrength?: number;
  /** `low` does without these four. Green in `normalMap` points along rising v. */
  readonly normalMap?: Texture | null;
  /** Occlusion, roughness and metal in red, green and blue. The last two multiply the numbers below. */
  readonly ormMap?: Texture | null;
  readonly roughness?: number;
  readonly metalness?: number;
  /** Its light is in its colours already. It takes no lamps and needs no normals. */
  readonly baked?: boolean;
  readonly transparent?: boolean;
  readonly depthWrite?: boolean;
  readonly side?: Side;
  readonly uniforms?: Readonly<Record<string, IUniform>>;
  /** GLSL, the same at every quality. `LIT_BY_PIXEL` is defined where `rough`, `metal` and `facing` count. */
  readonly shader?: {
    /** Uniforms, varyings and functions, for both stages. */
    readonly shared?: string;
    readonly attributes?: string;
    /** May change `transformed`, `objectNormal` and `vPaintUv`. */
    readonly vertex?: string;
    /** May move `transformed` once more. That changes where it is drawn, and not `vPoint`. */
    readonly drawn?: string;
    /**
     * Reads `vPoint` (in the world) and `vPaintUv`. May discard, or change `paint` (vec4), `glow` (vec3), `rough`,
     * `metal`, `open` (1 less the occlusion), `shine` (the share of the lamps' highlights) and `facing` (the normal, in the world).
     */
    readonly fragment?: string;
  };
}

/** The share of colour that the Ring has drained from the world. */
export const drain: IUniform<number> = { value: 0 };

/** `drained(paint)`, for shaders that are not surfaces. Give them the `drain` uniform. */
export const DRAINED = /* glsl */ `
  uniform float drain;
  vec3 drained(vec3 paint) {
    return mix(paint, dot(paint, vec3(0.3, 0.56, 0.14)) * vec3(0.94, 0.98, 1.04), drain);
  }
`;

/** A picture's `dusk`: the x and z of its middle, its radius and its depth. */
export const dusk: IUniform<Vector4> = { value: new Vector4(0, 0, 1, 0) };

/** The share of the room's light that reaches a point. It pools on the board, and leaves the rest to the fires. */
const POOL = /* glsl */ `
  float poolAt(vec3 point) {
    float beyond = length(max(abs(point.xz) - vec2(4.6, 4.2), 0.0) * vec2(0.8, 1.0));
    return 1.0 - 0.74 * smoothstep(0.0, 4.2, beyond);
  }
  uniform vec4 dusk;
  float duskAt(vec3 point) {
    return 1.0 - dusk.w * mix(0.45, 1.0, smoothstep(0.25, 1.25, distance(point.xz, dusk.xy) / dusk.z));
  }
`;

const VARYINGS = /* glsl */ `
  varying vec3 vPoint;
  centroid varying vec2 vPaintUv;
`;

const placeVertex = ({ shader }: Surface): string => /* glsl */ `
  vec3 transformed = position;
  vPaintUv = uv;
  { ${shader?.vertex ?? ''} }
  vec4 placed = vec4(transformed, 1.0);
  #ifdef USE_INSTANCING
    placed = instanceMatrix * placed;
  #endif
  vPoint = (modelMatrix * placed).xyz;
  ${shader?.drawn ? `{ ${shader.drawn} placed = vec4(transformed, 1.0); }` : ''}
`;

/** The same lamps that light `medium`, summed at each vertex and turned into a factor for display colours. */
const VERTEX_LIGHT = /* glsl */ `
  #include <lights_pars_begin>
  ${POOL}
  float reaching(vec3 to, float reach, vec3 facing) {
    float far = dot(to, to) + 0.2, near = inversesqrt(far);
    float edge = far / (reach * reach);
    edge = max(1.0 - edge * edge, 0.0);
    return edge * edge * max(dot(facing, to), 0.0) * near * near * near;
  }
  vec3 lightAt(vec3 seen, vec3 facing) {
    vec3 light = vec3(0.0);
    #if NUM_HEMI_LIGHTS > 0
      light += getHemisphereLightIrradiance(hemisphereLights[0], facing);
    #endif
    #if NUM_SPOT_LIGHTS > 0
      vec3 toLamp = spotLights[0].position - seen;
      light += spotLights[0].color * max(dot(facing, toLamp), 0.0) / dot(toLamp, toLamp);
    #endif
    light *= duskAt(vPoint);
    #if NUM_DIR_LIGHTS > 0
      light += directionalLights[0].color * max(dot(facing, directionalLights[0].direction), 0.0);
    #endif
    light *= poolAt(vPoint);
    #if NUM_POINT_LIGHTS > 0
      #pragma unroll_loop_start
      for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
        light += pointLights[ i ].color * reaching(pointLights[ i ].position - seen, pointLights[ i ].distance, facing);
      }
      #pragma unroll_loop_end
    #endif
    light *= RECIPROCAL_PI;
    return sqrt(light / (0.8 + 0.16 * light.g));
  }
`;

function litByVertex(surface: Surface): ShaderMaterial {
  const { map, glowMap, baked = false, shader } = surface;
  return new ShaderMaterial({
    lights: !baked,
    defines: { LAMPS: !baked, PAINT_MAP: !!map, GLOW_MAP: !!glowMap },
    uniforms: {
      ...(baked ? {} : UniformsUtils.clone(UniformsLib.lights)),
      paintColour: { value: displayColour(surface.colour ?? 0xffffff, new Color()) },
      paintMap: { value: map },
      glowColour: { value: glowOf(surface) },
      glowMap: { value: glowMap },
      drain,
      dusk,
      ...surface.uniforms,
    },
    vertexShader: /* glsl */ `
      #include <common>
      uniform vec3 paintColour;
      centroid varying vec3 vColour;
      centroid varying vec3 vLight;
      ${VARYINGS}
      ${shader?.shared ?? ''}
      ${shader?.attributes ?? ''}
      ${baked ? '' : VERTEX_LIGHT}
      void main() {
        vec3 objectNormal = normal;
        ${placeVertex(surface)}
        vec4 seen = viewMatrix * vec4(vPoint, 1.0);
        gl_Position = projectionMatrix * ${shader?.drawn ? '(modelViewMatrix * placed)' : 'seen'};
        vColour = paintColour;
        #if defined(USE_COLOR) || defined(USE_COLOR_ALPHA)
          vColour *= color.rgb;
        #endif
        #ifdef USE_INSTANCING_COLOR
          vColour *= instanceColor;
        #endif
        #ifdef LAMPS
          #ifdef USE_INSTANCING
            objectNormal = mat3(instanceMatrix) * objectNormal;
          #endif
          vLight = lightAt(seen.xyz, normalize(normalMatrix * objectNormal));
        #endif
      }
    `,
    fragmentShader: /* glsl */ `
      uniform sampler2D paintMap, glowMap;
      uniform vec3 glowColour;
      centroid varying vec3 vColour;
      centroid varying vec3 vLight;
      ${VARYINGS}
      ${DRAINED}
      ${shader?.shared ?? ''}
      void main() {
        vec4 paint = vec4(vColour, 1.0);
        vec3 glow = glowColour, facing = vec3(0.0, 1.0, 0.0);
        float rough = 1.0, metal = 0.0, open = 1.0, shine = 1.0;
        #ifdef PAINT_MAP
          paint *= texture2D(paintMap, vPaintUv);
        #endif
        #ifdef GLOW_MAP
          glow *= texture2D(glowMap, vPaintUv).rgb;
        #endif
        { ${shader?.fragment ?? ''} }
        #ifndef CALM
          paint.rgb = drained(paint.rgb);
        #endif
        #ifdef LAMPS
          paint.rgb *= vLight;
        #endif
        gl_FragColor = vec4(paint.rgb + glow, paint.a);
        // The buffer of the post effects is linear, and they do the tone mapping.
        #ifndef TONE_MAPPING
          gl_FragColor = sRGBTransferEOTF(max(gl_FragColor, 0.0));
        #endif
      }
    `,
  });
}

const glowOf = ({ glow, glowMap, glowStrength = 1 }: Surface): Color =>
  displayColour(glow ?? (glowMap ? 0xffffff : 0), new Color()).multiplyScalar(glowStrength);

/** A flame has a size: what passes through it is not lit without limit. */
const SOFT_LAMPS = ShaderChunk.lights_pars_begin.replace(
  'max( pow( lightDistance, decayExponent ), 0.01 )',
  '(decayExponent > 1.5 ? lightDistance * lightDistance + 0.2 : lightDistance)',
);

/** Most lamps reach few pixels, and the others need not work out a highlight. */
const LAMPS_IN_REACH = ShaderChunk.lights_fragment_begin
  .replaceAll('RE_Direct( directLight', 'if (directLight.visible) RE_Direct( directLight')
  .replace(/getSpotLightInfo\(.*\);/g, '$& directLight.color *= pool * undimmed;')
  .replace(/getDirectionalLightInfo\(.*\);/g, '$& directLight.color *= pool * sqrt(undimmed);');

function litByPixel(surface: Surface): MeshStandardMaterial {
  const { map = null, normalMap = null, ormMap = null, glowMap = null, shader } = surface;
  const material = new MeshStandardMaterial({
    color: displayColour(surface.colour ?? 0xffffff, new Color()),
    emissive: glowOf(surface),
    emissiveMap: glowMap,
    map,
    normalMap,
    normalScale: new Vector2(1, 1),
    roughness: surface.roughness ?? (ormMap ? 1 : 0.7),
    metalness: surface.metalness ?? (ormMap ? 1 : 0),
    dithering: true,
  });
  const shared = `#define LIT_BY_PIXEL\n${VARYINGS}\n${shader?.shared ?? ''}`;
  material.customProgramCacheKey = () => JSON.stringify([shader, !!ormMap]);
  material.onBeforeCompile = (program) => {
    Object.assign(program.uniforms, { drain, dusk, ormMap: { value: ormMap } }, surface.uniforms);
    program.vertexShader = program.vertexShader
      .replace('void main() {', `${shared}\n${shader?.attributes ?? ''}\nvoid main() {`)
      .replace('#include <begin_vertex>', '')
      .replace('#include <defaultnormal_vertex>', `${placeVertex(surface)}\n$&`);
    program.fragmentShader = program.fragmentShader
      .replace('void main() {', `uniform sampler2D ormMap;\n${POOL}\n${DRAINED}\n${shared}\nvoid main() {`)
      .replace(
        '#include <lights_physical_fragment>',
        /* glsl */ `
          vec4 paint = diffuseColor;
          vec3 glow = totalEmissiveRadiance, facing = (vec4(normal, 0.0) * viewMatrix).xyz;
          vec3 orm = ${ormMap ? 'texture2D(ormMap, vPaintUv).rgb' : 'vec3(1.0)'};
          float shine = 1.0, open = orm.r, rough = roughnessFactor * orm.g, metal = metalnessFactor * orm.b;
          { ${shader?.fragment ?? ''} }
          // Multisampling can push a varying below zero, and a power of that is NaN.
          diffuseColor = sRGBTransferEOTF(clamp(vec4(drained(paint.rgb), paint.a), 0.0, 1.0));
          totalEmissiveRadiance = sRGBTransferEOTF(vec4(max(glow, 0.0), 1.0)).rgb;
          normal = normalize(mat3(viewMatrix) * facing);
          float pool = poolAt(vPoint), undimmed = duskAt(vPoint);
          roughnessFactor = saturate(rough);
          metalnessFactor = saturate(metal);
          $&`,
      )
      .replace('#include <lights_pars_begin>', SOFT_LAMPS)
      .replace('#include <lights_fragment_begin>', LAMPS_IN_REACH)
      .replace(
        '#include <aomap_fragment>',
        /* glsl */ `
          open = saturate(open);
          reflectedLight.indirectDiffuse *= open * pool * undimmed;
          reflectedLight.indirectSpecular *= open * mix(pool, 1.0, metalnessFactor) * undimmed;
          reflectedLight.directDiffuse *= 0.5 + 0.5 * open;
          reflectedLight.directSpecular *= open * shine;`,
      );
  };
  return material;
}

/**
 * A material that takes the room's light. Above `low` it is physically based, and shadows follow the mesh's own
 * `castShadow` and `receiveShadow`. At `low` it is lit at its vertices, so a broad surface wants one every square or two.
 */
export function surfaceMaterial(quality: Quality, surface: Surface): Material {
  const { vertexColors = false, transparent = false, depthWrite = true, side = FrontSide } = surface;
  const material = quality === 'low' || surface.baked ? litByVertex(surface) : litByPixel(surface);
  return Object.assign(material, { vertexColors, transparent, depthWrite, side });
}
