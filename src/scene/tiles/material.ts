import { ShaderMaterial } from 'three';
import { TO_OUTPUT } from '../render/output.ts';
import { ATLAS_COLUMNS, ATLAS_ROWS } from './atlas.ts';

const GRID = `vec2(${ATLAS_COLUMNS}.0, ${ATLAS_ROWS}.0)`;

// The lamps travel with the camera, so a face is as easy to read from either seat.
const LIGHTING = /* glsl */ `
  const vec3 KEY = vec3(-0.42, 0.62, 0.66);
  // Nearly pow(), at a fraction of its cost without a GPU.
  float highlight(float cosine, float tightness) {
    float falloff = max(1.0 - (1.0 - cosine) * tightness / 4.0, 0.0);
    return falloff * falloff * falloff * falloff;
  }
  void light(vec3 normal, vec3 toEye, float polish, out vec3 diffuse, out vec3 shine) {
    float key = max(dot(normal, KEY), 0.0);
    diffuse = vec3(0.47, 0.44, 0.43) + vec3(0.46, 0.44, 0.39) * key + 0.28 * max(normal.z, 0.0);
    float glint = highlight(dot(normal, normalize(KEY + toEye)), 26.0);
    float ember = highlight(dot(normal, vec3(0.86, 0.3, 0.41)), 5.0);
    shine = polish * (vec3(1.0, 0.92, 0.76) * glint + vec3(0.5, 0.25, 0.1) * ember + 0.2 * key * key);
  }
`;

const VERTEX = /* glsl */ `
  attribute vec4 panels; // Atlas cells of the front, the back and the bare stone, then the gilding.
  attribute vec4 glow; // Added light, then opacity.
  attribute vec4 gloom;
  centroid varying vec2 vUv;
  centroid varying vec4 vTint;
  centroid varying vec3 vAdded;
  #ifdef FINE
    centroid varying vec4 vNormal;
    varying vec3 vToEye;
  #endif
  ${LIGHTING}
  void main() {
    bool panel = uv.x >= -0.5;
    float cell = !panel ? panels.z : normal.z > 0.0 ? panels.x : panels.y;
    float row = floor((cell + 0.5) / ${ATLAS_COLUMNS}.0);
    vUv = (vec2(cell - row * ${ATLAS_COLUMNS}.0, row) + (panel ? mix(uv, vec2(0.5), 0.012) : vec2(0.5))) / ${GRID};

    vec4 placed = instanceMatrix * vec4(position, 1.0);
    vec4 seen = modelViewMatrix * placed;
    vec3 facing = normalize(normalMatrix * (mat3(instanceMatrix) * normal));
    gl_Position = projectionMatrix * seen;

    float gilding = panel ? 0.0 : panels.w;
    float polish = panel ? 0.05 : 0.42;
    float height = placed.y;
    float shade = height < -0.02 ? 0.9 : mix(panel ? 0.96 : 0.74, 1.03, smoothstep(0.0, 0.3, height));
    shade *= 1.0 - gloom.x;
    // Edges darken as they turn away, which parts a tile from its neighbours and softens its outline.
    if (!panel) shade *= mix(0.5, 0.96, smoothstep(-0.15, 0.85, dot(facing, normalize(-seen.xyz))));
    vec3 diffuse, shine;
    light(facing, normalize(-seen.xyz), polish, diffuse, shine);
    vAdded = glow.rgb * (panel ? 0.17 : 1.0) + gilding * vec3(1.0, 0.66, 0.1) * diffuse * shade;
    vTint = vec4(vec3(shade * (1.0 - gilding)), glow.a);
    if (!panel) vTint.rgb *= 1.0 - 0.8 * min(max(glow.r, max(glow.g, glow.b)), 1.0);
    #ifdef FINE
      vNormal = vec4(facing, polish);
      vToEye = -seen.xyz;
    #else
      vTint.rgb *= diffuse;
      vAdded += shine;
    #endif
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D atlas;
  centroid varying vec2 vUv;
  centroid varying vec4 vTint;
  centroid varying vec3 vAdded;
  #ifdef FINE
    centroid varying vec4 vNormal;
    varying vec3 vToEye;
    ${LIGHTING}
  #endif
  ${TO_OUTPUT}
  void main() {
    vec3 colour = texture2D(atlas, vUv, -0.6).rgb * vTint.rgb;
    #ifdef FINE
      vec3 diffuse, shine;
      light(normalize(vNormal.xyz), normalize(vToEye), vNormal.w, diffuse, shine);
      colour = min(colour * diffuse, 1.0) + shine;
    #endif
    gl_FragColor = vec4(toOutput(colour + vAdded), vTint.a);
  }
`;

/** `fine` lights every pixel, and not just every vertex. */
export const makeTileMaterial = (fine: boolean, transparent: boolean): ShaderMaterial =>
  new ShaderMaterial({
    name: 'tile',
    defines: fine ? { FINE: 1 } : {},
    uniforms: { atlas: { value: null } },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent,
  });
