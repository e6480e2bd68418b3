import { LatheGeometry, Vector2, type BufferGeometry } from 'three';

/** A plain band of outer radius 1, lying flat: round outside and nearly straight within. */
export function ringShape(): BufferGeometry {
  const profile = Array.from({ length: 13 }, (_, step) => {
    const angle = (step / 12) * 2 * Math.PI;
    return new Vector2(0.85 - Math.cos(angle) * (Math.cos(angle) < 0 ? 0.15 : 0.06), -0.25 * Math.sin(angle));
  });
  return new LatheGeometry(profile, 36).deleteAttribute('uv');
}
