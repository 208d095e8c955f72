import { isLeaveQuestion } from '../../engine/flow/state.js';
import type { View } from '../../engine/flow/view.js';
import type { Engine } from '../use-engine.js';
import { usePlan } from '../use-plan.js';
import type { CommandCharacter } from './command-characters.js';
import { type Press, type PressName, useKeys } from './use-keys.js';

/** One command: its keys, its words in the help line, and whether it applies just now. */
export type Binding = {
  readonly keys: readonly PressName[];
  /** This triggers it too, in either letter case, while nothing is typed. */
  readonly character?: CommandCharacter;
  readonly help?: string;
  /** Stands in for `help` in a line that is too long. */
  readonly briefHelp?: string;
  /** A binding is enabled unless this is false. A disabled one does nothing, and is not named. */
  readonly isEnabled?: boolean;
  /** Players would try this key anyway, so a narrow help line drops it first. */
  readonly isObvious?: boolean;
  /** This is left out if another component handles the key, as the box handles Enter. */
  readonly onPress?: (press: Press) => void;
};

export function enabledOf(bindings: readonly Binding[]): Binding[] {
  return bindings.filter(({ isEnabled = true }) => isEnabled);
}

function isPressed({ keys, character }: Binding, { name, text }: Press): boolean {
  return keys.includes(name) || character === text.toLowerCase();
}

/** A key goes to the first binding that has it. */
export function useBindings(bindings: readonly Binding[]): void {
  const { isShown } = usePlan();
  useKeys((press) => {
    const pressed = enabledOf(bindings).find((binding) => isPressed(binding, press));
    pressed?.onPress?.(press);
  }, isShown);
}

/** Names a word to type. It has no key of its own, since the engine reads it after Enter. */
export function wordBinding(help: string, isEnabled = true): Binding {
  return { keys: [], help, isEnabled };
}

/** Offers to take back a puzzle's slip. */
export function undoBinding(isEnabled: boolean): Binding {
  return {
    ...wordBinding('type u: undo (counts as help)', isEnabled),
    briefHelp: 'type u: undo',
  };
}

function backHelp({ question, listBehind }: View): string {
  return isLeaveQuestion(question) ? 'esc no' : `esc ${listBehind ?? 'quit'}`;
}

export function backBinding({ view, dispatch }: Engine): Binding {
  return { keys: ['esc'], help: backHelp(view), onPress: () => dispatch({ type: 'back' }) };
}

export function questionBindings(engine: Engine): Binding[] {
  return [{ keys: ['enter'], help: 'enter yes' }, backBinding(engine)];
}
