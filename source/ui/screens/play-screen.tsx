import { type ReactElement, useState } from 'react';
import type { Advice } from '../../engine/coach/advice.js';
import type { PlayView } from '../../engine/flow/view.js';
import type { Board } from '../../engine/round/board.js';
import { parseEntry } from '../../engine/round/entry.js';
import { promptTexts } from '../../engine/round/messages.js';
import { runsText } from '../../engine/round/range.js';
import { candidatesOf } from '../../engine/round/solver.js';
import { variantOf } from '../../engine/round/twists/table.js';
import { BoardLayout } from '../components/board-layout.js';
import { messageFor } from '../components/feedback-line.js';
import { GuessInput } from '../components/guess-input.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { QuestionLine } from '../components/question-line.js';
import type { Binding } from '../input/bindings.js';
import { backBinding, questionBindings } from '../input/bindings.js';
import { inputWidthOf, planBoard } from '../layout/board-plan.js';
import { useLayout } from '../layout/page-layout.js';
import { colors } from '../theme.js';
import { type Engine, useEngine } from '../use-engine.js';

function playBindings(engine: Engine, play: PlayView): Binding[] {
  const { view, dispatch } = engine;
  if (view.question) return questionBindings(engine);
  const onTab = (): void => dispatch({ type: 'toggle-coach' });
  return [
    { help: 'enter guess', isObvious: true },
    play.game.hasCoach ? { keys: ['tab'], help: 'tab coach', onPress: onTab } : {},
    backBinding(engine),
  ];
}

function coachLines({ guesses, odds, reason }: Advice, width: number): string[] {
  const together = odds && reason && `${odds} (${reason})`;
  if (together && together.length <= width) return [guesses, together];
  return [guesses, reason, odds].filter((line) => line !== undefined);
}

/** What is still possible, in large figures. */
function artText(board: Board): string {
  const { all } = candidatesOf(board);
  return all.length === 1 && board.rules.hints ? runsText(all) : '?';
}

export function PlayScreen({ play }: { readonly play: PlayView }): ReactElement {
  const engine = useEngine();
  const layout = useLayout();
  const [draft, setDraft] = useState('');
  const { question } = engine.view;
  const { board, feedback, run, advice } = play;
  const intro = board.turns.length === 0 ? play.game.intro?.lines.join('\n') : undefined;

  const entry = parseEntry(draft, board.rules);
  const typed = entry.kind === 'accepted' ? entry.value : undefined;
  const remark =
    typed !== undefined && variantOf(board).isWasted(board, typed)
      ? 'already ruled out'
      : undefined;
  const plan = planBoard(layout, board, layout.height - (run ? 1 : 0));
  const submit = (text: string): void => {
    setDraft('');
    engine.dispatch({ type: 'submit', text });
  };

  return (
    <Page
      header={<Header title={play.game.title} board={board} run={run} />}
      bindings={playBindings(engine, play)}
    >
      <BoardLayout
        plan={plan}
        board={board}
        art={{ text: artText(board), color: colors.accent }}
        prompt={promptTexts(board.rules)}
        message={feedback ? messageFor(feedback, board.rules) : intro ? { text: intro } : undefined}
        captions={play.left.captions}
        pointer={typed}
        advised={advice?.runs}
        coachLines={advice && coachLines(advice, layout.width)}
      >
        {question ? (
          <QuestionLine question={question} />
        ) : (
          <GuessInput
            value={draft}
            remark={remark}
            whenEmpty={[{ keys: ['ctrl+d'], onPress: () => engine.dispatch({ type: 'quit' }) }]}
            onChange={setDraft}
            onSubmit={submit}
            onSubmitAll={(texts) => engine.dispatch({ type: 'submit-all', texts })}
            width={inputWidthOf(plan, layout)}
          />
        )}
      </BoardLayout>
    </Page>
  );
}
