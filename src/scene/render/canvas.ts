/** Kept in main memory, so that what was painted outlives a lost GPU. */
export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(`The browser refused a ${width}×${height} canvas.`);
  return context;
}
