import { useEffect, useEffectEvent, useId, useRef, type ReactNode } from 'react';
import { commonWords } from '../../text/common.ts';
import { usePage, useWords } from '../hooks.ts';
import { IconButton } from './Button.tsx';

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  /** Buttons that stay in sight while the body scrolls. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
  onClose(): void;
}

export function Dialog({ title, wide, footer, children, onClose }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const words = useWords(commonWords);
  const { dialogs } = usePage();
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const closeThis = (): void => close();
    dialogs.set([...dialogs.get(), closeThis]);
    return () => dialogs.set(dialogs.get().filter((other) => other !== closeThis));
  }, [dialogs]);
  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    return () => {
      // What the dialog set off, such as a handover, may have taken the focus already.
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className={`dialog panel ${wide ? 'wide' : ''}`}
      aria-labelledby={titleId}
      onClose={onClose}
      // Only the backdrop has the dialog itself as its target.
      onPointerDown={(event) => event.target === event.currentTarget && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={words.close} onClick={onClose} />
      </header>
      <div className="dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <footer className="row">{footer}</footer>}
    </dialog>
  );
}
