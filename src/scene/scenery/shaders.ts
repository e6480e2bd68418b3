import { ShaderMaterial, type IUniform, type Texture } from 'three';

/** What all of the living scenery shares. `fire` is 0 asleep, 1 awake and more in an eruption. */
export type Weather = Record<'time' | 'fire' | 'eruption', IUniform<number>>;

/** 1 where a point stands between the camera and the squares or the tiles on them, else 0. */
export const COVERS_BOARD = /* glsl */ `
  float coversBoard(vec3 point) {
    vec3 ray = point - cameraPosition;
    ray += 1e-5 * (1.0 - abs(sign(ray)));
    vec3 a = (vec3(-5.05, -0.02, -5.05) - point) / ray;
    vec3 b = (vec3(5.05, 0.9, 5.05) - point) / ray;
    vec3 near = min(a, b), far = max(a, b);
    float enters = max(max(near.x, near.y), max(near.z, 0.0));
    float leaves = min(min(far.x, far.y), far.z);
    return smoothstep(-0.3, 0.0, (leaves - enters) * length(ray)) * smoothstep(0.4, 0.6, point.y);
  }
`;

const VERTEX = /* glsl */ `
  varying vec3 vPoint;
  varying vec3 vPaint;
  void main() {
    vPoint = position;
    #ifdef PICTURE
      vPaint = vec3(uv, 0.0);
    #else
      // A miniature's colours are stored as displayed, which keeps dark stone from banding.
      vPaint = pow(color, vec3(2.2));
    #endif
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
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
      float heat = smoothstep(0.02, 0.6, colour.r - 1.6 * colour.g + 0.6 * colour.g * colour.r * colour.r - colour.b);
      float flow = sin(vPoint.y * 9.0 + time * 1.7 + sin(vPoint.x * 7.0) * 2.0);
      colour *= 1.0 + heat * (vec3(0.4, 0.75, 0.5) * (fire - 0.7) + 0.18 * flow);
    #else
      vec3 colour = vPaint;
    #endif
    colour *= 1.0 + eruption * vec3(1.1, 0.25, 0.0);
    gl_FragColor = vec4(colour, 1.0 - 0.92 * coversBoard(vPoint));
    #include <colorspace_fragment>
  }
`;

/** For tall scenery, which turns to glass wherever it would hide a square. */
export const backdropMaterial = (weather: Weather, picture?: Texture): ShaderMaterial =>
  new ShaderMaterial({
    uniforms: { ...weather, picture: { value: picture ?? null } },
    defines: picture ? { PICTURE: '' } : {},
    vertexColors: !picture,
    transparent: true,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });
