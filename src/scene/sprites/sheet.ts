import { CanvasTexture, LinearMipmapNearestFilter } from 'three';
import { canvasOf } from '../render/canvas.ts';
import { paintLabel, SHAPES, type ShapeName } from './shapes.ts';

export const SHEET_COLUMNS = 9;
const CELL = 192;
const NAMES = Object.keys(SHAPES) as readonly ShapeName[];
const LABEL_CELLS = SHEET_COLUMNS ** 2 - NAMES.length;

/** One texture for every mark, badge and spark, with spare cells for labels that are painted as needed. */
export class Sheet {
  private readonly pen = canvasOf(SHEET_COLUMNS * CELL, SHEET_COLUMNS * CELL);
  readonly texture = new CanvasTexture(this.pen.canvas);
  /** In order of last use. */
  private readonly labels = new Map<string, number>();

  constructor() {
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
    const { pen } = this;
    pen.save();
    pen.translate(((cell % SHEET_COLUMNS) + 0.5) * CELL, (Math.floor(cell / SHEET_COLUMNS) + 0.5) * CELL);
    pen.scale(CELL / 2, CELL / 2);
    pen.clearRect(-1, -1, 2, 2);
    pen.lineCap = pen.lineJoin = 'round';
    pen.beginPath();
    painter(pen);
    pen.restore();
    this.texture.needsUpdate = true;
  }
}
