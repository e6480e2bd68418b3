import { LatheGeometry, Vector2, type BufferGeometry } from 'three';

/** A plain band of outer radius 1, lying flat: round outside and nearly straight within. Both sides carry the words. */
export function ringShape(around: number, steps: number): BufferGeometry {
  const profile = Array.from({ length: steps + 1 }, (_, step) => {
    const angle = (step / steps - 0.25) * 2 * Math.PI;
    const [out, up] = [Math.cos(angle), Math.sin(angle)];
    return new Vector2(0.87 + Math.sign(out) * Math.abs(out) ** 0.7 * (out > 0 ? 0.13 : 0.05), 0.26 * up);
  });
  const band = new LatheGeometry(profile, around);
  const { position, uv } = band.attributes;
  for (let at = 0; at < position.count; at++) {
    const inside = at % (steps + 1) > steps / 2;
    // Upside down within, so that the words are not mirrored there.
    uv.setY(at, 0.5 + (position.getY(at) / 0.52) * (inside ? -1 : 1));
  }
  return band;
}
