import { outcomeOf } from '../engine/board.js';
import { feedbackText, lossText, promptText } from '../engine/messages.js';
import { type State, transition } from '../engine/transition.js';
import { readLines } from './lines.js';

function say(line: string): void {
  process.stdout.write(`${line}\n`);
}

export async function runPlain(first: State): Promise<void> {
  const lines = readLines(process.stdin.setEncoding('utf8'));
  let state = first;
  while (!state.isOver) {
    say(promptText(state.round.rules));
    const { value: text } = await lines.next();
    if (text === undefined) {
      process.stderr.write('guess: the input ended before the round did\n');
      process.exitCode = 1;
      return;
    }
    state = transition({ ...state, feedback: undefined }, { type: 'submit', text });
    if (state.feedback) say(feedbackText(state.feedback, state.round.rules));
    if (outcomeOf(state.round) === 'lost') say(lossText(state.round.secret));
  }
  await lines.return(undefined);
}
