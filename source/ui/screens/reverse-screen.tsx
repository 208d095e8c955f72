import type { ReactElement } from 'react';
import type { ReverseView } from '../../engine/flow/view.js';
import {
  askText,
  computerGuess,
  isContradicted,
  replyHelp,
  thinkTexts,
} from '../../engine/modes/reverse.js';
import { NumberLine } from '../components/number-line.js';
import { RoundPage } from '../components/round-page.js';
import { type Binding, backBinding, questionBindings, wordBinding } from '../input/bindings.js';
import { pointerGlyph } from '../pictures/bar.js';
import { answerLooks, colors, refusalLook } from '../theme.js';
import { type Engine, useEngine } from '../use-engine.js';

function reverseBindings(engine: Engine, { board }: ReverseView): Binding[] {
  const { question } = engine.view;
  // After a clash, the question itself offers to undo.
  const takesUndo = question === undefined || question === 'again';
  const undo = wordBinding('type u to undo', takesUndo && board.turns.length > 0);
  if (question) return [...questionBindings(engine), undo];
  return [
    { keys: ['up', 'down'], help: '↑ higher, ↓ lower, then enter' },
    undo,
    backBinding(engine),
  ];
}

const conclusionLooks = { found: answerLooks.correct, contradiction: refusalLook };

export function ReverseScreen({ reverse }: { readonly reverse: ReverseView }): ReactElement {
  const engine = useEngine();
  const { game, board, conclusion } = reverse;
  const guess = isContradicted(board) ? undefined : computerGuess(board);
  const look = conclusion && conclusionLooks[conclusion.kind];
  const pointer = guess === undefined ? undefined : { value: guess, glyph: pointerGlyph, ...look };
  const help = engine.view.question ? undefined : { texts: replyHelp };

  return (
    <RoundPage
      title={game.title}
      board={board}
      bindings={reverseBindings(engine, reverse)}
      figure={{ text: String(guess ?? '?'), color: look?.color ?? colors.accent }}
      headline={{ texts: thinkTexts(board.rules) }}
      input={{ label: askText(board), shortcuts: { up: 'higher', down: 'lower' } }}
      feedback={conclusion ? { ...look, texts: [conclusion.text] } : help}
      numbers={(place) => <NumberLine {...place} board={board} pointer={pointer} />}
    />
  );
}
