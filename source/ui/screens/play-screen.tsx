import type { ReactElement } from 'react';
import { splitBy } from '../../engine/coach/split.js';
import type { PlayView, View } from '../../engine/flow/view.js';
import type { Board } from '../../engine/round/board.js';
import { readGuess } from '../../engine/round/entry.js';
import { type Feedback, feedbackTexts, promptTexts } from '../../engine/round/messages.js';
import { canGrowInto } from '../../engine/round/range.js';
import { candidatesOf, variantOf } from '../../engine/round/solver.js';
import type { Message } from '../components/feedback-text.js';
import { NumberLine, type NumbersPlace } from '../components/number-line.js';
import { RoundPage } from '../components/round-page.js';
import { type Binding, backBinding, questionBindings, undoBinding } from '../input/bindings.js';
import { useDraft } from '../input/draft.js';
import { pointerGlyph } from '../pictures/bar.js';
import { answerLooks, colors, type Look, refusalLook, takenBackLook } from '../theme.js';
import { useEngine } from '../use-engine.js';

function usePlayBindings({ game, slip }: PlayView): Binding[] {
  const engine = useEngine();
  const hasSlipped = slip !== undefined;
  const coachHelp = game.lesson ? 'tab coach (counts as help)' : 'tab coach';
  if (engine.view.question) return questionBindings(engine);
  return [
    { keys: ['enter'], help: 'enter guess', isObvious: true },
    {
      keys: ['tab'],
      help: game.hasCoach ? coachHelp : undefined,
      // After a slip the coach has no safe guess to give.
      isEnabled: !hasSlipped,
      onPress: () => engine.dispatch({ type: 'toggle-coach' }),
    },
    undoBinding(hasSlipped),
    backBinding(engine),
  ];
}

const feedbackLooks: Record<Feedback, Look> = { ...answerLooks, 'taken-back': takenBackLook };

function messageOf({ game, feedback, news }: PlayView, { response }: View): Message | undefined {
  if (response?.isAboutNumber) return { ...refusalLook, texts: response.texts };
  if (feedback) return { ...feedbackLooks[feedback], texts: [feedbackTexts[feedback]], news };
  return game.greeting && { texts: game.greeting };
}

/** The guess that Enter would make. */
function guessIn(text: string, { rules }: Board): number | undefined {
  const guess = readGuess(text, rules);
  return typeof guess === 'number' ? guess : undefined;
}

/** Only this and the box render again as a guess is typed. */
function LineWithTypedGuess({
  play,
  ...place
}: NumbersPlace & { readonly play: PlayView }): ReactElement {
  const { board, advice, hasCosts } = play;
  const [draft] = useDraft();
  const typed = guessIn(draft, board);
  if (typed === undefined) return <NumberLine {...place} board={board} advised={advice?.ranges} />;
  return (
    <NumberLine
      {...place}
      board={board}
      pointer={{ value: typed, glyph: pointerGlyph }}
      advised={advice?.ranges}
      split={splitBy(board, typed, hasCosts)}
    />
  );
}

export function PlayScreen({ play }: { readonly play: PlayView }): ReactElement {
  const { view } = useEngine();
  const { game, board, run } = play;

  function isWasted(text: string): boolean {
    const guess = guessIn(text, board);
    if (guess === undefined || !variantOf(board).isWasted(board, guess)) return false;
    return !candidatesOf(board).all.some((range) => canGrowInto(guess, range));
  }

  return (
    <RoundPage
      title={game.title}
      board={board}
      run={run}
      bindings={usePlayBindings(play)}
      figure={{ text: '?', color: colors.accent }}
      headline={{ texts: promptTexts(board.rules) }}
      input={{ isWasted }}
      feedback={messageOf(play, view)}
      numbers={(place) => <LineWithTypedGuess play={play} {...place} />}
      note={play.note}
    />
  );
}
