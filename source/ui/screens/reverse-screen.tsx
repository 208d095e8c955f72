import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { ReverseView } from '../../engine/flow/view.js';
import {
  askText,
  computerGuess,
  isContradicted,
  type Reply,
  replies,
  thinkTexts,
} from '../../engine/modes/reverse-board.js';
import type { Message } from '../components/feedback-line.js';
import { NumberLine } from '../components/number-line.js';
import { RoundPage } from '../components/round-page.js';
import type { Binding } from '../input/bindings.js';
import { backBinding, questionBindings, quitBinding, undoBinding } from '../input/bindings.js';
import { useLoneArrows, useSpelledWords } from '../input/reverse-guards.js';
import { answerLooks, colors, refusalLook } from '../theme.js';
import { type Engine, useEngine } from '../use-engine.js';

function reverseBindings(engine: Engine): Binding[] {
  const { view, dispatch } = engine;
  const undo: Binding = { ...undoBinding(engine), help: 'u or backspace undo' };
  if (view.question) {
    return [
      ...questionBindings(engine),
      view.question === 'again' ? undo : { ...undo, help: undefined },
    ];
  }
  const say = (reply: Reply) => (): void => dispatch({ type: 'reply', reply });
  // Enter is no answer: out of habit, it would follow an h or an l.
  return [
    { keys: ['right'], characters: 'h+', onPress: say('higher') },
    { keys: ['left'], characters: 'l-', onPress: say('lower') },
    { characters: 'c=', onPress: say('correct') },
    undo,
    backBinding(engine),
    quitBinding(engine),
  ];
}

const conclusionLooks = { found: answerLooks.correct, contradiction: refusalLook };

export function ReverseScreen({ reverse }: { readonly reverse: ReverseView }): ReactElement {
  const engine = useEngine();
  const { question } = engine.view;
  const { board } = reverse;
  const loneArrows = useLoneArrows((arrow) =>
    engine.dispatch({ type: 'reply', reply: arrow === 'up' ? 'higher' : 'lower' }),
  );
  const spelledWords = useSpelledWords(replies);
  const conclusion: Message | undefined = reverse.conclusion && {
    ...conclusionLooks[reverse.conclusion.kind],
    texts: [reverse.conclusion.text],
  };
  const guess = isContradicted(board) ? undefined : computerGuess(board);
  const replyKeys: Message = { texts: [question ? '' : 'h ↑ higher · l ↓ lower · c = correct'] };

  return (
    <RoundPage
      title={reverse.game.title}
      board={board}
      bindings={reverseBindings(engine)}
      guards={[loneArrows, spelledWords]}
      figure={{ text: String(guess ?? '?'), color: conclusion?.color ?? colors.accent }}
      headline={{ texts: thinkTexts(board.rules) }}
      input={() => <Text bold>{askText(board)}</Text>}
      feedback={conclusion ?? replyKeys}
    >
      <NumberLine board={board} pointer={guess} />
    </RoundPage>
  );
}
