import { Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { isRuledOut, outcomeOf } from '../../engine/board.js';
import { parseEntry } from '../../engine/entry.js';
import { type Feedback, feedbackText, lossText, promptText } from '../../engine/messages.js';
import type { Range } from '../../engine/range.js';
import type { View } from '../../engine/transition.js';
import { BoardLayout } from '../components/board-layout.js';
import { FeedbackLine, type Message } from '../components/feedback-line.js';
import { GuessInput } from '../components/guess-input.js';
import { Header } from '../components/header.js';
import { NumberLine } from '../components/number-line.js';
import { Page } from '../components/page.js';
import { useLayout } from '../layout.js';
import { answerLooks, colors, type Look, lossLook, refusalLook } from '../theme.js';
import type { Dispatch } from '../use-game.js';

type Props = { readonly view: View; readonly dispatch: Dispatch };

function messageFor(feedback: Feedback, range: Range): Message {
  const looks: Partial<Record<Feedback, Look>> = answerLooks;
  return { ...(looks[feedback] ?? refusalLook), text: feedbackText(feedback, range) };
}

export function PlayScreen({ view, dispatch }: Props): ReactElement {
  const { has, width } = useLayout();
  const [draft, setDraft] = useState('');
  const { mode, round, feedback } = view;
  const header = <Header title={mode.title} board={round} />;

  if (round.secret !== undefined) {
    const result =
      outcomeOf(round) === 'won'
        ? messageFor('correct', round.rules)
        : { ...lossLook, text: lossText(round.secret) };
    return (
      <Page header={header} bindings={[]} footer={false}>
        <BoardLayout board={round} art={{ text: String(round.secret), color: result.color }}>
          <FeedbackLine message={result} />
        </BoardLayout>
      </Page>
    );
  }

  const entry = parseEntry(draft, round.rules);
  const typed = entry.kind === 'guess' ? entry.value : undefined;
  const submit = (text: string): void => {
    setDraft('');
    dispatch({ type: 'submit', text });
  };

  return (
    <Page
      header={header}
      bindings={[
        { help: 'enter guess', isObvious: true },
        { keys: draft === '' ? ['ctrl+d'] : [], onPress: () => dispatch({ type: 'quit' }) },
      ]}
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
        <Text>{promptText(round.rules)}</Text>
        <GuessInput
          value={draft}
          remark={typed !== undefined && isRuledOut(round, typed) ? 'already ruled out' : undefined}
          onChange={setDraft}
          onSubmit={submit}
        />
      </BoardLayout>
      {has('number-line') && <NumberLine board={round} pointer={typed} />}
    </Page>
  );
}
