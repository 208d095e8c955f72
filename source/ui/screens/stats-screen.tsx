import { type ReactElement, useMemo, useState } from 'react';
import type { Progress } from '../../engine/records/stats.js';
import type { ModeStats } from '../../engine/records/tallies.js';
import type { Binding } from '../input/bindings.js';
import { useLayout } from '../layout/page-layout.js';
import { dashboardRows } from '../pictures/dashboard.js';
import { rowsPerPage, TextScreen } from './text-screen.js';

export function StatsScreen({ progress }: { readonly progress: Progress }): ReactElement {
  const layout = useLayout();
  const modes = progress.stats.modes;
  const [charted, setCharted] = useState(mostPlayed(modes));
  const turn = (by: number) => (): void => setCharted((charted + by + modes.length) % modes.length);
  const bindings: Binding[] = [
    { keys: ['left', 'shift+tab'], onPress: turn(-1) },
    { keys: ['right', 'tab'], help: '←→ mode', onPress: turn(1) },
  ];
  const [columns, pageRows] = [layout.width, rowsPerPage(layout)];
  // Kept between keys, since a streak replays every one of its days.
  const rows = useMemo(
    () => dashboardRows(progress, charted, { columns, rows: pageRows }),
    [progress, charted, columns, pageRows],
  );
  return <TextScreen title="Stats" rows={rows} bindings={modes.length > 1 ? bindings : []} />;
}

function mostPlayed(all: readonly ModeStats[]): number {
  const counts = all.map(({ played }) => played);
  return Math.max(0, counts.indexOf(Math.max(...counts)));
}
