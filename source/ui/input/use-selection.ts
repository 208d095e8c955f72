import { useState } from 'react';
import type { Choice } from '../../engine/flow/menu.js';
import { useEngine } from '../use-engine.js';
import type { Binding } from './bindings.js';

type Selection = { readonly key: string; readonly isTyped?: boolean };

/** Where a list's keys run past 9, a digit may start a longer key, so digits only select. */
function typingBindings(
  keys: readonly string[],
  { key, isTyped }: Selection,
  select: (selection: Selection) => void,
): Binding[] {
  if (keys.every(({ length }) => length === 1)) return [];
  return [...'0123456789'].map((digit) => ({
    characters: digit,
    onPress() {
      const typed = [isTyped ? key + digit : digit, digit].find((each) => keys.includes(each));
      if (typed) select({ key: typed, isTyped: true });
    },
  }));
}

type Options = {
  /** The key of the choice that is selected until the player moves. */
  readonly start?: string;
  /** How many choices ← and → move by. */
  readonly sideStep?: number;
};

/** Gives the selected choice's key, and the bindings that move the selection and choose. */
export function useSelection(
  choices: readonly Choice[],
  { start, sideStep = 1 }: Options = {},
): [key: string, bindings: Binding[]] {
  const { dispatch } = useEngine();
  const keys = choices.map(({ key }) => key);
  const [selection = { key: start ?? keys[0] ?? '' }, select] = useState<Selection>();
  const index = keys.indexOf(selection.key);
  const move = (by: number) => (): void =>
    select({ key: keys.at((index + by) % keys.length) ?? selection.key });
  const choose = (choice: Choice | undefined) => (): void => choice && dispatch(choice.action);

  return [
    selection.key,
    [
      {
        keys: ['up', 'shift+tab'],
        characters: 'k',
        help: '↑↓ move',
        isObvious: true,
        onPress: move(-1),
      },
      { keys: ['down', 'tab'], characters: 'j', onPress: move(1) },
      { keys: ['left'], onPress: move(-sideStep) },
      { keys: ['right'], onPress: move(sideStep) },
      { keys: ['enter'], characters: ' ', help: 'enter choose', onPress: choose(choices[index]) },
      ...typingBindings(keys, selection, select),
      ...choices
        .filter(({ key }) => key.length === 1)
        .map((choice) => ({ characters: choice.key, onPress: choose(choice) })),
    ],
  ];
}
