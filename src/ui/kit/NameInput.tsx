import type { ComponentProps, ReactNode } from 'react';
import { cutName, NAME_LIMIT } from '../../storage/settings.ts';
import { Field } from './fields.tsx';

interface NameInputProps extends Omit<ComponentProps<typeof Field>, 'onChange' | 'maxLength'> {
  /** In letters. `maxLength` would count UTF-16 units, and could cut through an emoji. */
  readonly limit?: number;
  onChange(name: string): void;
}

export const NameInput = ({ limit = NAME_LIMIT, onChange, ...rest }: NameInputProps): ReactNode => (
  <Field {...rest} onChange={({ target }) => onChange(cutName(target.value, limit))} />
);
