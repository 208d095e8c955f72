import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { ResultView } from '../../engine/flow/view.js';
import { doneBindings, questionBindings } from '../bindings.js';
import { BoardLayout } from '../components/board-layout.js';
import { FeedbackLine } from '../components/feedback-line.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { QuestionLine } from '../components/question-line.js';
import { ReviewPanel } from '../components/review-panel.js';
import { useLayout } from '../layout.js';
import { answerLooks, lossLook } from '../theme.js';
import { useGame } from '../use-game.js';

export function ResultScreen({ result }: { readonly result: ResultView }): ReactElement {
  const game = useGame();
  const { has } = useLayout();
  const { question } = game.view;
  const { board: round, run, secret, outcome, headline, totals, share } = result;
  const look = outcome === 'won' ? answerLooks.correct : lossLook;
  const standing = totals ?? share?.standing;

  return (
    <Page
      header={<Header title={result.game.title} board={round} run={run} />}
      bindings={question ? questionBindings(game) : doneBindings(game)}
      footer={question && <QuestionLine question={question} />}
    >
      {/* Where rows are scarce, the review's list of guesses stands in for the history. */}
      <BoardLayout
        board={round}
        art={{ text: String(secret), color: look.color }}
        hasHistory={has('tall-history')}
      >
        <FeedbackLine message={{ ...look, text: headline }} />
        {standing && (
          <Box paddingLeft={2}>
            <Text>{standing}</Text>
          </Box>
        )}
      </BoardLayout>
      <ReviewPanel board={round} />
    </Page>
  );
}
