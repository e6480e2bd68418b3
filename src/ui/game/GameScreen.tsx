import { Suspense, type ReactNode } from 'react';
import type { FlowSnapshot } from '../../flow/machine.ts';
import { BoardGrid } from '../access/BoardGrid.tsx';
import { BoardArea } from '../BoardArea.tsx';
import { useSnapshot } from '../hooks.ts';
import { PowerTip } from '../learn/PowerTip.tsx';
import { ExaminedCard } from '../learn/TileCard.tsx';
import { NoticeBar } from '../NoticeBar.tsx';
import { onDemand } from '../on-demand.tsx';
import { Accounts } from './Accounts.tsx';
import { Banner } from './Banner.tsx';
import { ClimbWarning } from './ClimbWarning.tsx';
import { DrawOffer } from './DrawOffer.tsx';
import { DrawPrompt } from './DrawPrompt.tsx';
import { useEscape } from './escape.ts';
import { HandoverPrompt } from './HandoverPrompt.tsx';
import { Dock, OpenTable } from './OpenTable.tsx';
import { Peek } from './Peek.tsx';
import { PlayPrompt } from './PlayPrompt.tsx';
import { ResignOffer } from './ResignOffer.tsx';
import { SetupPrompt } from './SetupPrompt.tsx';
import { useToldGame } from './told.ts';
import { TopBar } from './TopBar.tsx';
import { VictoryPrompt } from './VictoryPrompt.tsx';

const OnlinePanel = onDemand(() => import('../online/OnlinePanel.tsx'));

function promptOf(snapshot: FlowSnapshot): ReactNode {
  if (snapshot.hasTag('draw')) return <DrawPrompt />;
  if (snapshot.hasTag('handover')) return <HandoverPrompt />;
  if (snapshot.hasTag('setup')) return <SetupPrompt />;
  if (snapshot.hasTag('victory')) return <VictoryPrompt />;
  if (snapshot.hasTag('play')) return <PlayPrompt />;
  return null;
}

export function GameScreen(): ReactNode {
  const snapshot = useSnapshot();
  useEscape();
  const { view, history } = useToldGame();
  const { shown } = snapshot.context;
  if (!shown) return null;
  return (
    <OpenTable>
      <TopBar table={shown} />
      <BoardArea>
        <Banner />
        {shown.faceToFace && snapshot.hasTag('play') && <Peek />}
        {!snapshot.hasTag('draw') && !snapshot.hasTag('waiting') && <BoardGrid />}
        <Suspense>{shown.online && <OnlinePanel part="board" />}</Suspense>
      </BoardArea>
      <Dock accounts={view && <Accounts view={view} history={history} />}>
        <Suspense>{shown.online && <OnlinePanel part="dock" />}</Suspense>
        <NoticeBar />
        <ClimbWarning />
        <DrawOffer table={shown} />
        <ResignOffer />
        {promptOf(snapshot)}
        <ExaminedCard />
        <PowerTip />
      </Dock>
    </OpenTable>
  );
}
