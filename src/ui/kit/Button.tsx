import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './Icon.tsx';

interface ButtonProps extends ComponentProps<'button'> {
  readonly look?: 'primary' | 'plain' | 'quiet' | 'danger';
  /** A smaller second line. */
  readonly note?: string;
  /** Ignores the second half of a double click, which was meant for the button that stood here before. */
  readonly wary?: boolean;
}

export function Button({
  look = 'plain',
  note,
  wary,
  children,
  className = '',
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button ${look} ${note ? 'noted' : ''} ${className}`}
      onClick={(event) => (wary && event.detail > 1 ? undefined : onClick?.(event))}
      {...rest}
    >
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
