import type { ReactElement } from 'react';
import { useEffect } from 'react';
import { type Choice, menuChoices, switchText } from '../../engine/flow/menu.js';
import type { Sound } from '../../engine/flow/state.js';
import type { View } from '../../engine/flow/view.js';
import { localDate } from '../../engine/modes/calendar.js';
import { highScoreText } from '../../engine/round/scoring.js';
import { ChoiceList, listHelp } from '../components/choice-list.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { Rows } from '../components/rows.js';
import { backBinding, quitBinding } from '../input/bindings.js';
import { SpareRows, useLayout } from '../layout/page-layout.js';
import { artRows, bigTextRows } from '../pictures/big-font.js';
import { blankRows, centred } from '../pictures/row.js';
import { colors } from '../theme.js';
import { type Engine, useEngine } from '../use-engine.js';

function soundSwitch({ sound, soundProblem }: View, only: keyof Sound, label: string): Choice {
  return {
    key: label.charAt(0).toLowerCase(),
    label,
    detail: switchText(sound[only]) + (soundProblem ? ` (${soundProblem})` : ''),
    action: { type: 'toggle-sound', only },
  };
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
  const switches = [soundSwitch(view, 'cues', 'Effects'), soundSwitch(view, 'music', 'Music')];

  const choices = [...menuChoices(view), ...switches];
  const spare = new SpareRows(height - 1 - choices.length);
  const art = spare.take(bigTextRows)
    ? artRows({ text: 'GUESS?', color: colors.accent }, width)
    : [];
  const highScore = centred([{ text: highScoreText(view.records.highScore) }], width);
  const top = [...art, highScore, ...blankRows(spare.takeUpTo(1))];

  return (
    <Page
      header={<Header title="Menu" />}
      bindings={[
        ...listHelp,
        { ...backBinding(engine), help: 'esc quit', isObvious: true },
        quitBinding(engine),
      ]}
    >
      <Rows rows={top} />
      <ChoiceList
        choices={choices}
        rows={height - top.length}
        start={choices.findIndex(({ key }) => key === '1')}
      />
    </Page>
  );
}
