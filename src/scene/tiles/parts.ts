/** The parts of a tile's model. Each vertex names its own by its place in this list. */
export const PARTS = ['panel', 'edge', 'rim', 'seam', 'foot', 'bead'] as const;
export type Part = (typeof PARTS)[number];
