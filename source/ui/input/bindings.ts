import { withAsciiDigits } from '../../engine/round/entry.js';
import { useLayout } from '../layout.js';
import type { Engine } from '../use-engine.js';
import { type PressName, useKeys } from './use-keys.js';

/** One command: what triggers it and how the help line names it. */
export type Binding = {
  readonly keys?: readonly PressName[];
  /** Any of these characters triggers it, in either letter case. */
  readonly characters?: string;
  readonly onPress?: () => void;
  readonly help?: string;
  /** Players would try this key anyway, so a narrow help line drops it first. */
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

/** Only a screen with no text field can use this, since elsewhere `q` goes into the field. */
export function quitBinding({ dispatch }: Engine): Binding {
  return { keys: ['ctrl+d'], characters: 'q', onPress: () => dispatch({ type: 'quit' }) };
}

/** The box handles Enter itself, so the first binding is only for the help line. */
export function questionBindings(engine: Engine): Binding[] {
  return [{ help: 'enter yes' }, { ...backBinding(engine), help: 'esc no' }];
}

export const undoHelp: Binding = { help: 'type u to undo (counts as help)' };
