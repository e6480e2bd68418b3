import { useEffect } from 'react';

/** Frees what a thing holds on the GPU once it is replaced or unmounted. */
export function useDisposal<Thing extends { dispose(): void }>(thing: Thing): Thing {
  useEffect(() => () => thing.dispose(), [thing]);
  return thing;
}
