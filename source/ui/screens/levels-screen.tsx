import type { ReactElement } from 'react';
import { type Choice, levelChoices, levelsIntro, switchText } from '../../engine/flow/menu.js';
import { ChoiceList, listHelp } from '../components/choice-list.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { Rows } from '../components/rows.js';
import { backBinding, quitBinding } from '../input/bindings.js';
import { useLayout } from '../layout/page-layout.js';
import { centred } from '../pictures/row.js';
import { useEngine } from '../use-engine.js';

export function LevelsScreen(): ReactElement {
  const engine = useEngine();
  const { width, height } = useLayout();
  const hints: Choice = {
    key: 'h',
    label: 'Hints',
    detail: switchText(engine.view.hasHints),
    action: { type: 'toggle-hints' },
  };

  return (
    <Page
      header={<Header title="Levels" />}
      bindings={[...listHelp, backBinding(engine), quitBinding(engine)]}
      isCentred
    >
      <Rows rows={[centred([{ text: levelsIntro }], width), []]} />
      <ChoiceList choices={[...levelChoices(engine.view), hints]} rows={height - 2} />
    </Page>
  );
}
