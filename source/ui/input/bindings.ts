import { withAsciiDigits } from '../../engine/round/entry.js';
import { useLayout } from '../layout.js';
import type { Engine } from '../use-engine.js';
import { type PressName, useKeys } from './use-keys.js';

/** One command: what triggers it and how the help line names it. */
export type Binding = {
  readonly keys?: readonly PressName[];
  /** Characters that trigger it, in either case. */
  readonly characters?: string;
  readonly onPress?: () => void;
  readonly help?: string;
  /** Players would try it anyway, so it is the first to leave a narrow help line. */
  readonly isObvious?: boolean;
};

export function useBindings(bindings: readonly Binding[]): void {
  useKeys(({ name, text }) => {
    const character = withAsciiDigits(text).toLowerCase();
    const isPressed = ({ keys = [], characters = '' }: Binding): boolean =>
      keys.includes(name) || [...characters].includes(character);
    bindings.find(isPressed)?.onPress?.();
  }, useLayout().isShown);
}

export function backBinding({ dispatch }: Engine): Binding {
  return { keys: ['esc'], help: 'esc menu', onPress: () => dispatch({ type: 'back' }) };
}

/** For screens without a text field, where `q` cannot be an entry. */
export function quitBinding({ dispatch }: Engine): Binding {
  return { keys: ['ctrl+d'], characters: 'q', onPress: () => dispatch({ type: 'quit' }) };
}

/** The box takes Enter itself, so that binding only names it. */
export function questionBindings(engine: Engine): Binding[] {
  return [{ help: 'enter yes' }, { ...backBinding(engine), help: 'esc no' }];
}

export const undoHelp: Binding = { help: 'type u to undo (counts as help)' };
