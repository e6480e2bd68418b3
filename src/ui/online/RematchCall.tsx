import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { awaitRematch, gameToRematch, rejoin, type RematchOffer } from '../../flow/online.ts';
import { openTable } from '../../flow/services.ts';
import { onlineWords } from '../../text/online.ts';
import { playWords } from '../../text/play.ts';
import { useFlow, usePage, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { openGame } from '../menu/start.ts';
import './rematch-call.css';

/** In the replay of an online game, and on the menu after one: shows a rematch offer, and leads back for it. */
export function RematchCall(): ReactNode {
  const page = usePage();
  const words = useWords(onlineWords);
  const { decline } = useWords(playWords);
  const [offer, setOffer] = useState<RematchOffer | null>(null);
  const replayed = useFlow(({ context }) => context.room);
  const screen = useFlow((snapshot) => (['menu', 'replay'] as const).find((name) => snapshot.matches(name)));
  const request = useMemo(() => {
    // A kiosk's menu belongs to the next visitor.
    const game = screen && !page.launch.kiosk && gameToRematch(page.storage);
    return replayed ?? (game ? ({ type: 'remote', request: rejoin(game) } as const) : null);
  }, [page, screen, replayed]);

  useEffect(() => {
    if (!request) return;
    const leave = awaitRematch(openTable(request, page), {
      offered: setOffer,
      begun: () => openGame(page, request),
    });
    return () => {
      leave();
      setOffer(null);
    };
  }, [page, request]);

  if (!offer) return null;
  return (
    <section className="rematch-call panel">
      <p role="alert">{offer.from ? words.rematchOfferedBy(offer.from) : words.rematchOffered}</p>
      <div className="row">
        <Button look="primary" onClick={() => offer.answer('rematch')}>
          {words.acceptRematch}
        </Button>
        <Button onClick={() => offer.answer('decline-rematch')}>{decline}</Button>
      </div>
    </section>
  );
}
