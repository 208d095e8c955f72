import type { ReactElement } from 'react';
import type { PlayView } from '../../engine/flow/view.js';
import type { Feedback } from '../../engine/round/messages.js';
import { feedbackText, promptTexts } from '../../engine/round/messages.js';
import type { Message } from '../components/feedback-line.js';
import { GuessInput } from '../components/guess-input.js';
import type { Room } from '../components/round-page.js';
import { RoundPage } from '../components/round-page.js';
import { Rows } from '../components/rows.js';
import type { Binding } from '../input/bindings.js';
import { backBinding, questionBindings, undoHelp } from '../input/bindings.js';
import { DraftProvider, useTypedGuess } from '../input/draft.js';
import { situationRows } from '../pictures/situation.js';
import type { Look } from '../theme.js';
import { answerLooks, colors, refusalLook, takenBackLook } from '../theme.js';
import { type Engine, useEngine } from '../use-engine.js';

function playBindings(engine: Engine, play: PlayView): Binding[] {
  const { view, dispatch } = engine;
  if (view.question) return questionBindings(engine);
  const onTab = (): void => dispatch({ type: 'toggle-coach' });
  // After a slip no win is left but one with help, so the coach has nothing more to cost.
  const help = play.game.lesson && !play.slip ? 'tab coach (counts as help)' : 'tab coach';
  return [
    { help: 'enter guess', isObvious: true },
    play.slip ? { help: undoHelp } : {},
    play.game.hasCoach ? { keys: ['tab'], help, onPress: onTab } : {},
    backBinding(engine),
  ];
}

function messageOf({ game, board, feedback, news }: PlayView): Message | undefined {
  if (!feedback) {
    // A lesson's other lines have a place of their own, for the whole round.
    const text = board.turns.length === 0 && game.intro?.lines.at(-1);
    return text ? { text } : undefined;
  }
  const looks: Partial<Record<Feedback, Look>> = { ...answerLooks, 'taken-back': takenBackLook };
  return { ...(looks[feedback] ?? refusalLook), text: feedbackText(feedback, board.rules), news };
}

function Situation({ play, room }: { readonly play: PlayView; readonly room: Room }): ReactElement {
  return <Rows rows={situationRows(play, useTypedGuess(play.board.rules), room)} />;
}

export function PlayScreen({ play }: { readonly play: PlayView }): ReactElement {
  const { game, board, run } = play;
  return (
    <DraftProvider>
      <RoundPage
        title={game.title}
        board={board}
        run={run}
        bindings={playBindings(useEngine(), play)}
        figure={{ text: '?', color: colors.accent }}
        headline={{ texts: promptTexts(board.rules) }}
        input={(width) => <GuessInput board={board} hasUndo={play.hasUndo} width={width} />}
        message={messageOf(play)}
        fill={(room) => ({ content: <Situation play={play} room={room} /> })}
      />
    </DraftProvider>
  );
}
