import { createCanvas, loadImage } from '@napi-rs/canvas';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The Ring around Mount Doom. It keeps inside the middle four fifths, which every launcher's mask spares. */
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" width="512" height="512">
<linearGradient id="gold" x2="1" y2="1"><stop stop-color="#fff0b0"/><stop offset=".45" stop-color="#e0a838"/><stop offset="1" stop-color="#8a5616"/></linearGradient>
<radialGradient id="sky" cy=".4"><stop stop-color="#ffb13d"/><stop offset=".5" stop-color="#c23a12"/><stop offset="1" stop-color="#3a0d08"/></radialGradient>
<rect width="512" height="512" rx="96" fill="#160e09"/>
<circle cx="256" cy="256" r="180" fill="url(#sky)"/>
<path d="M104 356Q196 300 226 206L256 214L286 204Q316 300 408 356Q350 440 256 440Q162 440 104 356z" fill="#160e09"/>
<path d="M240 208L250 270L228 320L244 380L246 322L268 272L274 208z" fill="#ff7a1e"/>
<circle cx="256" cy="256" r="182" fill="none" stroke="url(#gold)" stroke-width="46"/>
</svg>
`;

export async function writeIcons(folder: string): Promise<void> {
  writeFileSync(join(folder, 'favicon.svg'), ICON);
  const image = await loadImage(Buffer.from(ICON.replace(' rx="96"', '')));
  for (const size of [192, 512]) {
    const canvas = createCanvas(size, size);
    canvas.getContext('2d').drawImage(image, 0, 0, size, size);
    writeFileSync(join(folder, `icon-${size}.png`), await canvas.encode('png'));
  }
}
