import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { PlayView } from '../../engine/flow/view.js';
import { outcomeOf } from '../../engine/round/board.js';
import { lossText } from '../../engine/round/messages.js';
import { totalsText } from '../../engine/round/scoring.js';
import { doneBindings, questionBindings } from '../bindings.js';
import { BoardLayout } from '../components/board-layout.js';
import { FeedbackLine, messageFor } from '../components/feedback-line.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { QuestionLine } from '../components/question-line.js';
import { ReviewPanel } from '../components/review-panel.js';
import { useLayout } from '../layout.js';
import { lossLook } from '../theme.js';
import { useGame } from '../use-game.js';

type Props = { readonly play: PlayView; readonly secret: number };

export function ResultScreen({ play, secret }: Props): ReactElement {
  const game = useGame();
  const { has } = useLayout();
  const { question, share } = game.view;
  const { mode, round, run } = play;
  const result =
    outcomeOf(round) === 'won'
      ? messageFor('correct', round.rules)
      : { ...lossLook, text: lossText(secret) };
  const standing = run ? totalsText(run.score) : mode.date && share?.standing;

  return (
    <Page
      header={<Header title={mode.title} board={round} run={run} />}
      bindings={question ? questionBindings(game) : doneBindings(game)}
      footer={question && <QuestionLine question={question} />}
    >
      {/* Where rows are scarce, the review's list of guesses stands in for the history. */}
      <BoardLayout
        board={round}
        art={{ text: String(secret), color: result.color }}
        hasHistory={has('tall-history')}
      >
        <FeedbackLine message={result} />
        {standing && (
          <Box paddingLeft={2}>
            <Text>{standing}</Text>
          </Box>
        )}
      </BoardLayout>
      <ReviewPanel play={play} />
    </Page>
  );
}
