import { isLeaveQuestion } from '../../engine/flow/state.js';
import type { View } from '../../engine/flow/view.js';
import { useLayout } from '../layout.js';
import type { Engine } from '../use-engine.js';
import { type Press, type PressName, useKeys } from './use-keys.js';

/** One command: what triggers it and how the help line names it. */
export type Binding = {
  readonly keys?: readonly PressName[];
  /** Any of these characters triggers it, in either letter case. */
  readonly characters?: string;
  readonly onPress?: (press: Press) => void;
  readonly help?: string;
  /** Players would try this key anyway, so a narrow help line drops it first. */
  readonly isObvious?: boolean;
};

export function useBindings(bindings: readonly Binding[]): void {
  useKeys((press) => {
    const isPressed = ({ keys = [], characters = '' }: Binding): boolean =>
      keys.includes(press.name) || [...characters].includes(press.text.toLowerCase());
    bindings.find(isPressed)?.onPress?.(press);
  }, useLayout().isShown);
}

function backHelp({ question, listBehind }: View): string {
  return isLeaveQuestion(question) ? 'esc no' : `esc ${listBehind ?? 'quit'}`;
}

export function backBinding({ view, dispatch }: Engine): Binding {
  return { keys: ['esc'], help: backHelp(view), onPress: () => dispatch({ type: 'back' }) };
}

/** The box handles Enter itself, so the first binding is only for the help line. */
export function questionBindings(engine: Engine): Binding[] {
  return [{ help: 'enter yes' }, backBinding(engine)];
}

/** The compact page has no room for the price, but its note has told it. */
export function useUndoHelp(): Binding {
  return { help: useLayout().isRoomy ? 'type u: undo (counts as help)' : 'type u to undo' };
}
