import { createCanvas, loadImage } from '@napi-rs/canvas';

export interface Exposure {
  readonly screenshot: Buffer;
  readonly label: string;
}

const WIDTH = 2000;
const GAP = 4;

/** Frames in reading order on one picture, each with its label. */
export async function contactSheet(exposures: readonly Exposure[]): Promise<Buffer> {
  const images = await Promise.all(exposures.map(({ screenshot }) => loadImage(screenshot)));
  const aspect = images[0].width / images[0].height;
  const columns = Math.min(images.length, Math.ceil(Math.sqrt((1.5 * images.length) / aspect)));
  const width = Math.floor(Math.min(images[0].width, WIDTH / columns - GAP));
  const height = Math.round(width / aspect);
  const sheet = createCanvas(columns * (width + GAP), Math.ceil(images.length / columns) * (height + GAP));
  const pen = sheet.getContext('2d');
  pen.imageSmoothingQuality = 'high';
  pen.fillRect(0, 0, sheet.width, sheet.height);
  pen.font = '14px sans-serif';
  pen.fillStyle = '#fff';
  images.forEach((image, index) => {
    const [x, y] = [(index % columns) * (width + GAP), Math.floor(index / columns) * (height + GAP)];
    pen.drawImage(image, x, y, width, height);
    pen.strokeText(exposures[index].label, x + 6, y + height - 6);
    pen.fillText(exposures[index].label, x + 6, y + height - 6);
  });
  return sheet.encode('png');
}
