import { createCanvas, type Canvas } from '@napi-rs/canvas';
import type { Colour } from './maths.ts';

/** A picture being written one pixel at a time. */
export class Sheet {
  readonly width: number;
  readonly height: number;
  private readonly pixels: Uint8ClampedArray;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8ClampedArray(width * height * 4).fill(255);
  }

  set(at: number, colour: Colour): void {
    for (let channel = 0; channel < 3; channel++) this.pixels[at * 4 + channel] = 255 * colour[channel];
  }

  canvas(): Canvas {
    const context = createCanvas(this.width, this.height).getContext('2d');
    const image = context.createImageData(this.width, this.height);
    image.data.set(this.pixels);
    context.putImageData(image, 0, 0);
    return context.canvas;
  }

  /** As WebP, shrunk to `width`. */
  encode(width: number, quality: number): Promise<Buffer> {
    const small = createCanvas(width, Math.round((this.height * width) / this.width));
    const context = small.getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.drawImage(this.canvas(), 0, 0, small.width, small.height);
    return small.encode('webp', quality);
  }
}

/** One surface three ways. `low` shows `shaded`; the other qualities light `colour` by `relief`. */
export interface Sheets {
  readonly shaded: Sheet;
  readonly colour: Sheet;
  readonly relief: Sheet;
}

/** An upward normal in red and green, stereographic so that cliffs keep their precision, and one number in blue. */
export const packedNormal = (x: number, y: number, z: number, blue: number): Colour => [
  0.5 + (0.5 * x) / (1 + y),
  0.5 + (0.5 * z) / (1 + y),
  blue,
];
