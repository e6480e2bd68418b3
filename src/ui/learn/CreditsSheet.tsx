import type { ReactNode } from 'react';
import { CREDITS } from '../../scene/art/credits.ts';
import { creditWords } from '../../text/credits.ts';
import { settingsWords } from '../../text/settings.ts';
import { useLanguage, usePage } from '../hooks.ts';
import { Dialog } from '../kit/Dialog.tsx';
import type { SheetProps } from '../sheet.ts';

const LIBRARIES = ['three.js', 'React', 'React Three Fiber', 'XState', 'Socket.IO'];

const Link = ({ to, children }: { readonly to: string; readonly children: string }): ReactNode =>
  usePage().launch.kiosk ? (
    children
  ) : (
    <a href={to} target="_blank" rel="noreferrer">
      {children}
    </a>
  );

export default function CreditsSheet({ onClose }: SheetProps): ReactNode {
  const language = useLanguage();
  const words = creditWords[language];
  return (
    <Dialog title={settingsWords[language].credits} onClose={onClose}>
      <p>{words.fanWork}</p>
      <p>
        {words.own} {words.licence}
      </p>
      <h3>{words.borrowed}</h3>
      <ul className="credits">
        {CREDITS.map(({ kind, work, authors, url, licence, licenceUrl }) => (
          <li key={work}>
            <Link to={url}>{work}</Link>: {authors}
            <p className="note">
              {words.kind[kind]} · <Link to={licenceUrl}>{licence}</Link>
            </p>
          </li>
        ))}
      </ul>
      <p className="note">{words.builtWith(new Intl.ListFormat(language).format(LIBRARIES))}</p>
    </Dialog>
  );
}
