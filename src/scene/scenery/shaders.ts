import { ShaderMaterial, type IUniform, type Texture } from 'three';
import { DOOM_MOUTH, FRAME_HEIGHT } from './landmarks.ts';

/** What all of the scenery shares. `fire` is 0 asleep, 1 awake and more in an eruption. `eye` is 0 when shut. */
export type Weather = Record<'time' | 'fire' | 'eruption' | 'eye', IUniform<number>>;

/**
 * Scenery is shaded in display colours, which spares a software renderer two powers a pixel. Only the
 * post-processing buffer is linear, and the compiler settles which of the two a program draws into.
 */
export const IS_LINEAR = /* glsl */ `(linearToOutputTexel(vec4(0.5)).r < 0.6)`;

/** 1 where a point stands between the camera and the squares, their tiles or the frame's words, else 0. */
export const COVERS_BOARD = /* glsl */ `
  float coversBoard(vec3 point) {
    vec3 ray = point - cameraPosition;
    ray += 1e-5 * (1.0 - abs(sign(ray)));
    vec3 a = (vec3(-5.05, -0.02, -5.05) - point) / ray;
    vec3 b = (vec3(5.05, 0.9, 5.05) - point) / ray;
    vec3 near = min(a, b), far = max(a, b);
    float enters = max(max(near.x, near.y), max(near.z, 0.0));
    float leaves = min(min(far.x, far.y), far.z);
    float squares = smoothstep(-0.6, 0.0, (leaves - enters) * length(ray)) * smoothstep(0.25, 0.4, point.y);
    vec2 onFrame = abs(point.xz + ray.xz * (${FRAME_HEIGHT} - point.y) / min(ray.y, -1e-5));
    float frame = (1.0 - smoothstep(5.66, 5.76, max(onFrame.x, onFrame.y))) * smoothstep(0.15, 0.18, point.y);
    return max(squares, frame);
  }
`;

const VERTEX = /* glsl */ `
  varying vec3 vPoint;
  varying vec3 vPaint;
  void main() {
    vPoint = (modelMatrix * vec4(position, 1.0)).xyz;
    #ifdef PICTURE
      vPaint = vec3(uv, 0.0);
    #else
      vPaint = color;
    #endif
    gl_Position = projectionMatrix * viewMatrix * vec4(vPoint, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D picture;
  uniform float time, fire, eruption;
  varying vec3 vPoint;
  varying vec3 vPaint;
  ${COVERS_BOARD}
  void main() {
    #ifdef PICTURE
      vec3 colour = texture2D(picture, vPaint.xy).rgb;
    #else
      vec3 colour = vPaint;
    #endif
    #ifdef LAVA
      float heat = smoothstep(0.3, 0.85, colour.r - colour.b);
      float flow = sin(vPoint.y * 9.0 + time * 1.7 + sin(vPoint.x * 7.0) * 2.0);
      colour *= 1.0 + heat * (vec3(0.16, 0.3, 0.2) * (min(fire, 1.25) - 0.6) + 0.09 * flow);
      // A picture painted from above smears down steep slopes, so close up the rock gets a grain of its own.
      vec3 grit = vPoint * 24.0 + vec3(0.0, time * step(0.5, heat), 0.0);
      grit += 1.3 * sin(grit.yzx * 0.61 + 2.0 * sin(grit.zxy * 0.37));
      vec3 chips = abs(fract(grit * 0.2 + grit.yzx * 0.13) - 0.5);
      float crust = smoothstep(0.28, 0.36, dot(chips, vec3(0.33)));
      colour *= mix(vec3(0.8 + 0.5 * chips.x + 0.5 * chips.y - 0.2 * crust), 1.0 - vec3(0.25, 0.5, 0.5) * crust, heat);
    #endif
    #ifdef WATER
      float wet = smoothstep(0.05, 0.14, colour.b - colour.r) * step(abs(vPoint.z), 4.9);
      vec2 wave = vPoint.xz * vec2(9.0, 22.0) + sin(vPoint.zx * 8.0 + time * 0.8) * 1.5;
      colour += wet * 0.11 * smoothstep(0.55, 1.0, sin(wave.x - time) * sin(wave.y + time * 1.3));
    #endif
    if (eruption > 0.0) {
      vec3 fromMouth = vPoint - vec3(${DOOM_MOUTH.map((part) => part.toFixed(2)).join(', ')});
      colour *= 1.0 + vec3(0.5, 0.02, -0.25) * eruption / (1.0 + 0.025 * dot(fromMouth, fromMouth));
    }
    gl_FragColor = vec4(colour, 1.0);
    #ifdef TALL
      gl_FragColor.a = 1.0 - coversBoard(vPoint);
      // Left in the depth buffer, even a clear pixel would hide the marks behind it.
      if (gl_FragColor.a < 0.02) discard;
    #endif
    if (${IS_LINEAR}) gl_FragColor = sRGBTransferEOTF(gl_FragColor);
  }
`;

/** `TALL` scenery fades away wherever it would hide a square. `LAVA` flows and `WATER` glitters. */
export type Trait = 'TALL' | 'LAVA' | 'WATER';

/** Shows a baked picture, or without one the colours baked into a miniature's corners. */
export const bakedMaterial = (
  weather: Weather,
  picture: Texture | null,
  ...traits: Trait[]
): ShaderMaterial =>
  new ShaderMaterial({
    uniforms: { ...weather, picture: { value: picture } },
    defines: { PICTURE: picture !== null, ...Object.fromEntries(traits.map((trait) => [trait, true])) },
    vertexColors: !picture,
    transparent: traits.includes('TALL'),
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });

/** Lettering, laid over the board. */
export const inkMaterial = (sheet: Texture): ShaderMaterial =>
  new ShaderMaterial({
    uniforms: { picture: { value: sheet } },
    defines: { PICTURE: true },
    transparent: true,
    depthWrite: false,
    vertexShader: VERTEX,
    fragmentShader: /* glsl */ `
      uniform sampler2D picture;
      varying vec3 vPaint;
      void main() {
        // The bias keeps slanted letters sharp.
        gl_FragColor = texture2D(picture, vPaint.xy, -0.3);
        if (${IS_LINEAR}) gl_FragColor = sRGBTransferEOTF(gl_FragColor);
      }
    `,
  });
