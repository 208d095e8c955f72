import { withAsciiDigits } from '../../engine/round/entry.js';
import { useLayout } from '../layout.js';
import type { Engine } from '../use-engine.js';
import type { Press, PressName } from './use-keys.js';
import { useKeys } from './use-keys.js';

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

/** Hears every key before the bindings, and returns true for one that they would misread. */
export type Guard = (press: Press) => boolean;

export function bindingFor(
  bindings: readonly Binding[],
  { name, text }: Press,
): Binding | undefined {
  const character = withAsciiDigits(text).toLowerCase();
  return bindings.find(
    ({ keys = [], characters = '' }) => keys.includes(name) || [...characters].includes(character),
  );
}

export function useBindings(bindings: readonly Binding[], guards: readonly Guard[] = []): void {
  useKeys((press) => {
    const isMisread = guards.map((guard) => guard(press)).includes(true);
    if (!isMisread) bindingFor(bindings, press)?.onPress?.();
  }, useLayout().isShown);
}

export function backBinding({ dispatch }: Engine): Binding {
  return { keys: ['esc'], help: 'esc menu', onPress: () => dispatch({ type: 'back' }) };
}

/** For screens without a text field, where `q` cannot be an entry. */
export function quitBinding({ dispatch }: Engine): Binding {
  return { keys: ['ctrl+d'], characters: 'q', onPress: () => dispatch({ type: 'quit' }) };
}

/** Backspace is for keyboards with no Latin letters. */
export function undoBinding({ dispatch }: Engine): Binding {
  return { keys: ['backspace'], characters: 'u', onPress: () => dispatch({ type: 'undo' }) };
}

export const undoHelp = 'u undo (counts as help)';

export function questionBindings({ dispatch }: Engine): Binding[] {
  const decide = (isYes: boolean) => (): void => dispatch({ type: 'decide', isYes });
  return [
    { keys: ['enter'], characters: 'y', help: 'enter yes', onPress: decide(true) },
    { keys: ['esc', 'ctrl+d'], characters: 'nq', help: 'esc no', onPress: decide(false) },
  ];
}

/** For a screen that has only to be read. */
export function doneBindings(engine: Engine): Binding[] {
  return [{ ...backBinding(engine), keys: ['esc', 'enter'] }, quitBinding(engine)];
}
