import type { ReactElement } from 'react';
import { useEffect } from 'react';
import { type Choice, gameChoices, otherChoices, switchText } from '../../engine/flow/menu.js';
import type { Sound } from '../../engine/flow/state.js';
import type { View } from '../../engine/flow/view.js';
import { localDate } from '../../engine/modes/calendar.js';
import { highScoreText } from '../../engine/round/scoring.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { Rows } from '../components/rows.js';
import { backBinding, quitBinding } from '../input/bindings.js';
import { useSelection } from '../input/use-selection.js';
import { SpareRows, useLayout } from '../layout/page-layout.js';
import { artRows } from '../pictures/big-font.js';
import { choiceList, choiceRow } from '../pictures/choices.js';
import type { Row } from '../pictures/row.js';
import { blank, blankRows, centred, widthOf } from '../pictures/row.js';
import { colors } from '../theme.js';
import { type Engine, useEngine } from '../use-engine.js';

function soundSwitch({ sound }: View, only: keyof Sound, name: string): Choice {
  return {
    key: name.charAt(0).toLowerCase(),
    label: `${name} ${switchText(sound[only]).padEnd('off'.length)}`,
    detail: '',
    action: { type: 'toggle-sound', only },
  };
}

/** The choices that are no games, set quietly side by side: on one row, or on a row for each group. */
function stripRows(groups: readonly (readonly Choice[])[], selected: string, width: number): Row[] {
  const rowOf = (choices: readonly Choice[]): Row =>
    choices
      .flatMap((choice) => [...choiceRow(choice, selected), blank(1)])
      .map((span) => ({ color: colors.muted, ...span }));
  const whole = rowOf(groups.flat());
  return (widthOf(whole) <= width ? [whole] : groups.map(rowOf)).map((row) => centred(row, width));
}

const dayCheckMs = 5000;

/** It looks often, since a timer set for midnight would stop while the machine sleeps. */
function useNewDay({ view, dispatch }: Engine): void {
  const { today } = view.records;
  useEffect(() => {
    const check = (): void => {
      if (today !== localDate(new Date())) dispatch({ type: 'notice-new-day' });
    };
    const timer = setInterval(check, dayCheckMs);
    return () => clearInterval(timer);
  }, [today, dispatch]);
}

export function MenuScreen(): ReactElement {
  const engine = useEngine();
  const { width, height } = useLayout();
  const { view } = engine;
  useNewDay(engine);
  const games = gameChoices(view);
  const switches = [soundSwitch(view, 'cues', 'Effects'), soundSwitch(view, 'music', 'Music')];
  const [selected, bindings] = useSelection([...games, ...otherChoices, ...switches], {
    start: '1',
  });

  const strip = stripRows([otherChoices, switches], selected, width);
  const spare = new SpareRows(height - 1 - games.length - strip.length);
  const gap = spare.keep(blankRows(1));
  const art = spare.keep(artRows({ text: 'GUESS?', color: colors.accent }, width));
  const rows = [
    ...art,
    centred([{ text: highScoreText(view.records.highScore) }], width),
    ...spare.keep(blankRows(1)),
    ...choiceList(games, selected, width),
    ...gap,
    ...strip,
  ];

  return (
    <Page
      header={<Header title="Menu" />}
      bindings={[...bindings, { ...backBinding(engine), help: undefined }, quitBinding(engine)]}
      isCentred
    >
      <Rows rows={rows} />
    </Page>
  );
}
