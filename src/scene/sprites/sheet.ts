import { CanvasTexture, LinearMipmapNearestFilter } from 'three';
import { canvasOf } from '../render/canvas.ts';
import { paintLabel, SHAPES, type ShapeName } from './shapes.ts';

export const SHEET_COLUMNS = 9;
const NAMES = Object.keys(SHAPES) as readonly ShapeName[];
const LABEL_CELLS = SHEET_COLUMNS ** 2 - NAMES.length;

/** One texture for every mark, badge and spark, with spare cells for labels that are painted as needed. */
export class Sheet {
  readonly texture: CanvasTexture;
  private readonly pen: CanvasRenderingContext2D;
  private readonly cellSize: number;
  /** In order of last use. */
  private readonly labels = new Map<string, number>();

  /** `faceWidth` is that of the tiles' faces, in texels, so that both are as sharp. */
  constructor(faceWidth: number) {
    this.cellSize = faceWidth > 256 ? 384 : 192;
    this.pen = canvasOf(SHEET_COLUMNS * this.cellSize, SHEET_COLUMNS * this.cellSize);
    this.texture = new CanvasTexture(this.pen.canvas);
    this.texture.flipY = false;
    this.texture.premultiplyAlpha = true;
    this.texture.minFilter = LinearMipmapNearestFilter;
    NAMES.forEach((name, cell) => this.paint(cell, SHAPES[name]));
  }

  shape(name: ShapeName): number {
    return NAMES.indexOf(name);
  }

  label(text: string): number {
    let cell = this.labels.get(text);
    if (cell === undefined) {
      cell = NAMES.length + this.labels.size;
      if (this.labels.size === LABEL_CELLS) {
        const [[stalest, itsCell]] = this.labels;
        this.labels.delete(stalest);
        cell = itsCell;
      }
      this.paint(cell, (pen) => paintLabel(pen, text));
    }
    this.labels.delete(text);
    this.labels.set(text, cell);
    return cell;
  }

  private paint(cell: number, painter: (pen: CanvasRenderingContext2D) => void): void {
    const { pen, cellSize } = this;
    pen.save();
    pen.translate(
      ((cell % SHEET_COLUMNS) + 0.5) * cellSize,
      (Math.floor(cell / SHEET_COLUMNS) + 0.5) * cellSize,
    );
    pen.scale(cellSize / 2, cellSize / 2);
    pen.clearRect(-1, -1, 2, 2);
    pen.lineCap = pen.lineJoin = 'round';
    pen.beginPath();
    painter(pen);
    pen.restore();
    this.texture.needsUpdate = true;
  }
}
