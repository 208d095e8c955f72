import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { ReverseView } from '../../engine/flow/view.js';
import {
  askText,
  computerGuess,
  isContradicted,
  type Reply,
  thinkText,
} from '../../engine/modes/reverse-board.js';
import { backBinding, questionBindings, quitBinding } from '../bindings.js';
import { BoardLayout } from '../components/board-layout.js';
import { FeedbackLine } from '../components/feedback-line.js';
import { Header } from '../components/header.js';
import { InputFrame } from '../components/input-frame.js';
import { NumberLine } from '../components/number-line.js';
import { Page } from '../components/page.js';
import { QuestionLine } from '../components/question-line.js';
import type { Binding } from '../keyboard.js';
import { useLayout } from '../layout.js';
import { answerLooks, colors, refusalLook } from '../theme.js';
import { type Engine, useGame } from '../use-game.js';

function reverseBindings(game: Engine): Binding[] {
  const { view, dispatch } = game;
  const onUndo = (): void => dispatch({ type: 'undo' });
  const undo: Binding = { keys: ['backspace'], characters: 'u', help: 'u undo', onPress: onUndo };
  if (view.question)
    return [
      ...questionBindings(game),
      view.question === 'again' ? undo : { ...undo, help: undefined },
    ];
  const say = (reply: Reply) => (): void => dispatch({ type: 'reply', reply });
  // Enter is no answer: out of habit, it would follow an h or an l.
  return [
    { keys: ['up', 'right'], characters: 'h', onPress: say('higher') },
    { keys: ['down', 'left'], characters: 'l', onPress: say('lower') },
    { characters: 'c', onPress: say('correct') },
    undo,
    backBinding(game),
    quitBinding(game),
  ];
}

const conclusionLooks = { found: answerLooks.correct, contradiction: refusalLook };

export function ReverseScreen({ reverse }: { readonly reverse: ReverseView }): ReactElement {
  const game = useGame();
  const { has } = useLayout();
  const { question, isExiting } = game.view;
  const { board } = reverse;
  const conclusion = reverse.conclusion && {
    ...conclusionLooks[reverse.conclusion.kind],
    text: reverse.conclusion.text,
  };
  const guess = isContradicted(board) ? undefined : computerGuess(board);
  const replyKeys = <Text>{question ? ' ' : 'h ↑ higher · l ↓ lower · c correct'}</Text>;

  return (
    <Page
      header={<Header title={reverse.game.title} board={board} />}
      bindings={reverseBindings(game)}
    >
      <BoardLayout
        board={board}
        art={{ text: String(guess ?? '?'), color: conclusion?.color ?? colors.accent }}
        feedback={conclusion ? <FeedbackLine message={conclusion} /> : replyKeys}
      >
        {has('prompt') && <Text>{thinkText(board.rules)}</Text>}
        {!isExiting && (
          <InputFrame>
            {question ? <QuestionLine question={question} /> : <Text bold>{askText(board)}</Text>}
          </InputFrame>
        )}
      </BoardLayout>
      {has('number-line') && <NumberLine board={board} pointer={guess} />}
    </Page>
  );
}
