import type { ReactElement } from 'react';
import type { ResultView } from '../../engine/flow/view.js';
import { invitationRows } from '../components/footer.js';
import { Header } from '../components/header.js';
import { HistoryPanel } from '../components/history-panel.js';
import { Page } from '../components/page.js';
import { QuestionLine } from '../components/question-line.js';
import { Rows } from '../components/rows.js';
import type { Binding } from '../input/bindings.js';
import { backBinding, questionBindings, quitBinding } from '../input/bindings.js';
import { useLayout } from '../layout/page-layout.js';
import { planResult } from '../layout/result-plan.js';
import { historyRows } from '../pictures/history.js';
import { type Engine, useEngine } from '../use-engine.js';

function resultBindings(engine: Engine, { share }: ResultView): Binding[] {
  const { view, dispatch } = engine;
  if (view.question) return questionBindings(engine);
  const copy: Binding = {
    characters: 'c',
    help: 'c copy',
    onPress: () => dispatch({ type: 'copy-share' }),
  };
  return [
    share ? copy : {},
    { keys: ['enter'], help: 'enter done', onPress: () => dispatch({ type: 'done' }) },
    backBinding(engine),
    quitBinding(engine),
  ];
}

export function ResultScreen({ result }: { readonly result: ResultView }): ReactElement {
  const engine = useEngine();
  const layout = useLayout();
  const { question, isExiting } = engine.view;
  const { board, run, review } = result;
  // The lines to share are printed under the last page, clear of its frame.
  const shown = isExiting ? { ...result, share: undefined } : result;
  const extraFooter = isExiting ? invitationRows(engine.invocation(), layout.width).length - 1 : 0;
  const plan = planResult(
    shown,
    layout,
    layout.height - (run ? 1 : 0) - (question ? 1 : 0) - extraFooter,
  );
  const { ordinals } = plan;
  const isCut = ordinals.length < board.turns.length;

  return (
    <Page
      header={<Header title={result.game.title} board={board} run={run} />}
      bindings={resultBindings(engine, result)}
    >
      <Rows rows={plan.top} />
      <HistoryPanel
        title={isCut ? `History, ${ordinals.length} of ${board.turns.length} guesses` : undefined}
        width={layout.width}
        hasBorder={plan.hasBorder}
        isSpaced={plan.isSpaced}
        rowsFor={(width) =>
          historyRows({ board, ordinals, remarks: review.rows.map(({ remark }) => remark) }, width)
        }
      />
      <Rows rows={plan.bottom} />
      {question && <QuestionLine question={question} />}
    </Page>
  );
}
