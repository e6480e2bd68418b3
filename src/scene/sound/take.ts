import type { Side } from '../../engine/index.ts';

export type Material = 'ivory' | 'iron';
export const MATERIAL_OF: Readonly<Record<Side, Material>> = { good: 'ivory', evil: 'iron' };

/** All that a sound is told. It must come from public facts, so that no sound gives a hidden tile away. */
export interface Manner {
  /** From −1 at the left of the screen to 1 at the right. */
  readonly pan?: number;
  readonly material?: Material;
  /** Any integer. Equal variants sound exactly alike. */
  readonly variant?: number;
  /** From 0 to 1, for a rebound or a lesser blow. */
  readonly strength?: number;
  /** How long a drone or a hush lasts. */
  readonly seconds?: number;
}

/** One sound in the making: where it goes and when it starts. */
export interface Take {
  readonly context: BaseAudioContext;
  readonly output: AudioNode;
  readonly start: number;
  readonly material: Material;
  readonly seconds: number | undefined;
  /** Seeded by the variant. */
  readonly random: () => number;
  /** Plays a source between two times on the context's clock. The sound is unplugged when its last one ends. */
  readonly run: (source: AudioScheduledSourceNode, from: number, to: number, offset?: number) => void;
}

export type Recipe = (take: Take) => void;
