import type { PlayerAction } from '../engine/flow/actions.js';
import type { State } from '../engine/flow/state.js';
import { viewOf } from '../engine/flow/view.js';
import { advance, createPerformer } from '../performer.js';
import { Store } from '../store/store.js';
import { drainLinesOnExit } from '../terminal/drain.js';
import { say, warn } from '../terminal/output.js';
import { readLines } from './lines.js';
import { narrate } from './narration.js';
import { type Ask, nextAction } from './prompts.js';

/** Gives the event loop a turn, so that signals are heard and unread output does not pile up. */
function letSignalsIn(): Promise<unknown> {
  return new Promise((resolve) =>
    process.stdout.writableNeedDrain
      ? process.stdout.once('drain', resolve)
      : setImmediate(resolve),
  );
}

export async function runPlain(first: State, opening: PlayerAction): Promise<void> {
  const perform = createPerformer(new Store());
  const lines = readLines(process.stdin.setEncoding('utf8'));
  const ask: Ask = async (prompt) => {
    say(prompt);
    await letSignalsIn();
    return (await lines.next()).value;
  };

  if (process.stdin.isTTY) drainLinesOnExit();
  const isTerminal = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  let state: State = { ...first, hasSpeaker: false };
  let action: PlayerAction | undefined = opening;
  while (action) {
    const before = state;
    state = advance(state, action, perform);
    warn(...state.troubleLines.filter((line) => !before.troubleLines.includes(line)));
    const view = viewOf(state);
    say(...narrate(view, { isNewScreen: state.screen !== before.screen, isTerminal }));
    action = state.isExiting ? undefined : await nextAction(ask, view, isTerminal);
  }
  if (!state.isExiting) warn('the input ended before the round did');
  if (!state.isExiting || state.hasFailed) process.exitCode = 1;
  await lines.return(undefined);
}
