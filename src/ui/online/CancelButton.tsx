import type { ReactNode } from 'react';
import type { TableState } from '../../flow/services.ts';
import { useLanguage, usePage } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { cancelLabel } from './leaving.ts';

/** Calls off an invitation, or an online game that has not begun. */
export function CancelButton({ table }: { readonly table: TableState }): ReactNode {
  const { flow } = usePage();
  const label = cancelLabel(table, useLanguage());
  return (
    label && (
      <Button
        look="danger"
        data-once
        disabled={!table.online?.connected}
        onClick={() => flow.send({ type: 'command', command: { type: 'cancel' } })}
      >
        {label}
      </Button>
    )
  );
}
