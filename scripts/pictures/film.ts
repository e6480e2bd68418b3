import { createCanvas, loadImage } from '@napi-rs/canvas';

function chunk(tag: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat(parts);
  const length = Buffer.alloc(4);
  length.writeUInt32LE(body.length);
  return Buffer.concat([Buffer.from(tag), length, body, Buffer.alloc(body.length % 2)]);
}

const threeBytes = (...values: number[]): Buffer =>
  Buffer.from(values.flatMap((value) => [value & 255, (value >> 8) & 255, value >> 16]));

/** The lossy picture inside a still WebP file, without its colour profile. */
function bitstreamOf(still: Buffer): Buffer {
  for (let at = 12; at < still.length;) {
    const length = still.readUInt32LE(at + 4);
    const end = at + 8 + length + (length % 2);
    if (still.toString('latin1', at, at + 4) === 'VP8 ') return still.subarray(at, end);
    at = end;
  }
  throw new Error('The encoder gave no lossy WebP picture.');
}

interface Patch {
  readonly box: readonly [x: number, y: number, width: number, height: number];
  readonly bitstream: Buffer;
  milliseconds: number;
}

/** An animated WebP in which each frame holds only the box that changed. */
export class Film {
  private readonly width: number;
  private readonly height: number;
  private readonly patches: Patch[] = [];
  private last: Uint32Array | null = null;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }

  async add(screenshot: Buffer, milliseconds: number): Promise<void> {
    const frame = createCanvas(this.width, this.height);
    const pen = frame.getContext('2d');
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(await loadImage(screenshot), 0, 0, this.width, this.height);
    const box = this.changeTo(new Uint32Array(pen.getImageData(0, 0, this.width, this.height).data.buffer));
    if (!box) return this.hold(milliseconds);
    const patch = createCanvas(box[2], box[3]);
    patch.getContext('2d').drawImage(frame, -box[0], -box[1]);
    this.patches.push({ box, bitstream: bitstreamOf(await patch.encode('webp', 56)), milliseconds });
  }

  hold(milliseconds: number): void {
    this.patches[this.patches.length - 1].milliseconds += milliseconds;
  }

  encode(): Buffer {
    const [animated, replacesPixels] = [Buffer.from([2, 0, 0, 0]), Buffer.from([2])];
    return chunk(
      'RIFF',
      Buffer.from('WEBP'),
      chunk('VP8X', animated, threeBytes(this.width - 1, this.height - 1)),
      chunk('ANIM', Buffer.alloc(6)),
      ...this.patches.map(({ box: [x, y, width, height], bitstream, milliseconds }) =>
        chunk(
          'ANMF',
          threeBytes(x / 2, y / 2, width - 1, height - 1, milliseconds),
          replacesPixels,
          bitstream,
        ),
      ),
    );
  }

  private changeTo(pixels: Uint32Array): Patch['box'] | null {
    let [left, top, right, bottom] = [this.width, this.height, -1, -1];
    pixels.forEach((pixel, index) => {
      if (pixel === this.last?.[index]) return;
      const [x, y] = [index % this.width, Math.floor(index / this.width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
    });
    this.last = pixels;
    // The format counts a box's corner in pairs of pixels.
    const [x, y] = [left & ~1, top & ~1];
    return right < 0 ? null : [x, y, right + 1 - x, bottom + 1 - y];
  }
}
