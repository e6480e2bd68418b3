import { create } from 'qrcode';
import { useMemo, type ReactNode } from 'react';

/** Scanners need this many light modules around the code. */
const MARGIN = 4;

export function QrCode({ link, label }: { readonly link: string; readonly label: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = create(link, { errorCorrectionLevel: 'L' }).modules;
    const squares = Array.from(data, (dark, index) =>
      dark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : '',
    );
    return { size: size + 2 * MARGIN, path: squares.join('') };
  }, [link]);
  return (
    <svg
      className="qr-code"
      viewBox={`${-MARGIN} ${-MARGIN} ${size} ${size}`}
      role="img"
      aria-label={label}
      data-link={link}
    >
      <path d={path} shapeRendering="crispEdges" />
    </svg>
  );
}
