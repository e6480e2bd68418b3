import type { ReactNode } from 'react';

/** Strokes in a 24-unit box. */
const ICONS = {
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  hint: 'M12 3c2 2.4 2.4 3.6 2.4 4.6a2.4 2.4 0 0 1-4.8 0C9.6 6.6 10 5.4 12 3zM9.5 13h5v8h-5zM12 10v3M6 21h12',
  camera: 'M4 9V5h4M16 5h4v4M20 15v4h-4M8 19H4v-4M9.5 9.5h5v5h-5z',
  overhead: 'M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16',
  sound: 'M4 10v4h3l5 4V6l-5 4zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  eye: 'M2 12c3-5 6-7 10-7s7 2 10 7c-3 5-6 7-10 7s-7-2-10-7zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
  play: 'M8.5 5.5v13l10-6.5z',
  pause: 'M7.5 6h2.5v12H7.5zM14 6h2.5v12H14z',
  first: 'M6 6v12M18 6l-8 6 8 6z',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  last: 'M18 6v12M6 6l8 6-8 6z',
  share: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  download: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14',
  delete: 'M5 7h14M10 7V4.5h4V7M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5',
  arrow: 'M4 12h16M15 7l5 5-5 5',
  done: 'M5 12.5l4.5 4.5L19 7.5',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  list: 'M9 7h11M9 12h11M9 17h11M4.5 7h.5M4.5 12h.5M4.5 17h.5',
  book: 'M12 7c-2-1.6-5-2-8-1.6V18c3-.4 6 0 8 1.6 2-1.6 5-2 8-1.6V5.4C17 5 14 5.4 12 7zM12 7v12.6',
} as const;

export type IconName = keyof typeof ICONS;

export const Icon = ({ name }: { readonly name: IconName }): ReactNode => (
  <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);
