import type { Engine } from '../use-engine.js';
import type { Binding } from './keyboard.js';

export function backBinding({ dispatch }: Engine): Binding {
  return { keys: ['esc'], help: 'esc menu', onPress: () => dispatch({ type: 'back' }) };
}

/** For screens without a text field, where `q` cannot be an entry. */
export function quitBinding({ dispatch }: Engine): Binding {
  return { keys: ['ctrl+d'], characters: 'q', onPress: () => dispatch({ type: 'quit' }) };
}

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
