import type { ReactElement } from 'react';
import { type Choice, levelChoices, levelsIntro, switchText } from '../../engine/flow/menu.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { Rows } from '../components/rows.js';
import { backBinding, quitBinding } from '../input/bindings.js';
import { useSelection } from '../input/use-selection.js';
import { useLayout } from '../layout/page-layout.js';
import { choiceList } from '../pictures/choices.js';
import { centred } from '../pictures/row.js';
import { useEngine } from '../use-engine.js';

export function LevelsScreen(): ReactElement {
  const engine = useEngine();
  const { width } = useLayout();
  const hints: Choice = {
    key: 'h',
    label: 'Hints',
    detail: switchText(engine.view.hasHints),
    action: { type: 'toggle-hints' },
  };
  const choices = [...levelChoices(engine.view), hints];
  const [selected, bindings] = useSelection(choices);

  return (
    <Page
      header={<Header title="Levels" />}
      bindings={[...bindings, backBinding(engine), quitBinding(engine)]}
      isCentred
    >
      <Rows
        rows={[
          centred([{ text: levelsIntro }], width),
          [],
          ...choiceList(choices, selected, width),
        ]}
      />
    </Page>
  );
}
