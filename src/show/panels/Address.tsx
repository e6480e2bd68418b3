import type { ReactNode } from 'react';
import { showWords } from '../../text/show.ts';
import { useWords } from '../../ui/hooks.ts';
import { QrCode } from '../../ui/online/QrCode.tsx';

/** The tour's last picture: where to play. */
export function Address({ link }: { readonly link: string }): ReactNode {
  const words = useWords(showWords);
  return (
    <aside className="show-address panel">
      <h2>{words.scan}</h2>
      <QrCode link={link} label={words.scan} />
      <p>{link.replace(/^https?:\/\/|\/$/g, '')}</p>
    </aside>
  );
}
