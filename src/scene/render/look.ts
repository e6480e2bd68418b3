import { createContext, use } from 'react';
import type { Quality, SceneProps } from '../props.ts';

/** The few props that change what is mounted in the canvas. All others reach it through the stage. */
export interface Look extends Pick<SceneProps, 'mode' | 'language' | 'seat' | 'speed' | 'hands'> {
  readonly quality: Quality;
  /** Whether flames, smoke and lava move. */
  readonly ambient: boolean;
}

export const QualityContext = createContext<Quality>('low');

export const useQuality = (): Quality => use(QualityContext);
