import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './Icon.tsx';

interface ButtonProps extends ComponentProps<'button'> {
  readonly look?: 'primary' | 'plain' | 'quiet' | 'danger';
  /** A smaller second line. */
  readonly note?: string;
}

export function Button({ look = 'plain', note, children, className = '', ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${look} ${note ? 'noted' : ''} ${className}`} {...rest}>
      {note ? <span>{children}</span> : children}
      {note && <small>{note}</small>}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  readonly icon: IconName;
  readonly label: string;
}

export const IconButton = ({ icon, label, className = '', ...rest }: IconButtonProps): ReactNode => (
  <button type="button" className={`icon-button ${className}`} aria-label={label} title={label} {...rest}>
    <Icon name={icon} />
  </button>
);
