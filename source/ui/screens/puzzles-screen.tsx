import type { ReactElement } from 'react';
import { firstUnsolved, puzzleChoices, solvedWords } from '../../engine/flow/menu.js';
import { noSecretText } from '../../engine/modes/puzzles.js';
import { ChoiceList, listHelp } from '../components/choice-list.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { Rows } from '../components/rows.js';
import { backBinding, quitBinding } from '../input/bindings.js';
import { useLayout } from '../layout/page-layout.js';
import { blankRows, centred } from '../pictures/row.js';
import { useEngine } from '../use-engine.js';

const fullMarks = { alone: `★ ${solvedWords.alone}`, helped: `☆ ${solvedWords.helped}` };
const briefMarks = { alone: '★', helped: '☆ help' };
const narrowestForFullMarks = 54;

export function PuzzlesScreen(): ReactElement {
  const engine = useEngine();
  const { width, height } = useLayout();
  const choices = puzzleChoices(
    engine.view,
    width < narrowestForFullMarks ? briefMarks : fullMarks,
  );
  const top = [
    centred([{ text: noSecretText }], width),
    ...blankRows(Math.min(1, height - 1 - choices.length)),
  ];
  return (
    <Page
      header={<Header title="Puzzles" />}
      bindings={[...listHelp, backBinding(engine), quitBinding(engine)]}
    >
      <Rows rows={top} />
      <ChoiceList choices={choices} rows={height - top.length} start={firstUnsolved(engine.view)} />
    </Page>
  );
}
