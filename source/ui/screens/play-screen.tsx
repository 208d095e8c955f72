import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { PlayView } from '../../engine/flow/view.js';
import { parseEntry } from '../../engine/round/entry.js';
import { promptText } from '../../engine/round/messages.js';
import { isRuledOut, positionOf } from '../../engine/round/position.js';
import { backBinding, questionBindings } from '../bindings.js';
import { BoardLayout } from '../components/board-layout.js';
import { FeedbackLine, messageFor } from '../components/feedback-line.js';
import { GuessInput } from '../components/guess-input.js';
import { Header } from '../components/header.js';
import { InputFrame } from '../components/input-frame.js';
import { NumberLine } from '../components/number-line.js';
import { Page } from '../components/page.js';
import { QuestionLine } from '../components/question-line.js';
import type { Binding } from '../keyboard.js';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';
import { type Engine, useGame } from '../use-game.js';
import { wrap } from '../wrap.js';

function playBindings(game: Engine, play: PlayView, draft: string): Binding[] {
  const { view, dispatch } = game;
  if (view.question) return questionBindings(game);
  const onTab = (): void => dispatch({ type: 'toggle-coach' });
  return [
    { help: 'enter guess', isObvious: true },
    play.game.hasCoach ? { keys: ['tab'], help: 'tab coach', onPress: onTab } : {},
    backBinding(game),
    { keys: draft === '' ? ['ctrl+d'] : [], onPress: () => dispatch({ type: 'quit' }) },
  ];
}

export function PlayScreen({ play }: { readonly play: PlayView }): ReactElement {
  const game = useGame();
  const { has, width } = useLayout();
  const [draft, setDraft] = useState('');
  const { question } = game.view;
  const { board: round, feedback, run, advice } = play;

  const entry = parseEntry(draft, round.rules);
  const typed = entry.kind === 'accepted' ? entry.value : undefined;
  const isWasted = typed !== undefined && isRuledOut(positionOf(round), typed);
  const remark = isWasted ? 'already ruled out' : undefined;
  const submit = (text: string): void => {
    setDraft('');
    game.dispatch({ type: 'submit', text });
  };

  return (
    <Page
      header={<Header title={play.game.title} board={round} run={run} />}
      bindings={playBindings(game, play, draft)}
    >
      <BoardLayout
        board={round}
        art={{ text: '?', color: colors.accent }}
        feedback={
          <FeedbackLine
            message={feedback && messageFor(feedback, round.rules)}
            rows={width < 60 && has('spare-row') ? 2 : 1}
          />
        }
      >
        {has('prompt') && <Text>{promptText(round.rules)}</Text>}
        {question ? (
          <InputFrame>
            <QuestionLine question={question} />
          </InputFrame>
        ) : (
          <GuessInput value={draft} remark={remark} onChange={setDraft} onSubmit={submit} />
        )}
      </BoardLayout>
      {(has('number-line') || advice) && (
        <Box flexDirection="column">
          {has('number-line') && (
            <NumberLine board={round} pointer={typed} band={advice?.runs[0]} />
          )}
          {advice && (
            <Text color={colors.good}>
              {advice.lines.flatMap((line) => wrap(line, width)).join('\n')}
            </Text>
          )}
        </Box>
      )}
    </Page>
  );
}
