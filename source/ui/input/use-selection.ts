import { useState } from 'react';
import type { Choice } from '../../engine/flow/menu.js';
import { findRows } from '../../engine/modes/rows.js';
import { useEngine } from '../use-engine.js';
import type { Binding } from './bindings.js';
import { useDraft } from './draft.js';

type Options = {
  /** The key of the choice that is selected until the player moves. */
  readonly start?: string;
  /** How many choices ← and → move by. */
  readonly sideStep?: number;
};

/** Gives the choice that is typed or moved to, if any, and the bindings that move and choose. */
export function useSelection<Row extends Choice>(
  choices: readonly Row[],
  { start = '1', sideStep = 1 }: Options = {},
): [selected: Row | undefined, bindings: Binding[]] {
  const { dispatch } = useEngine();
  const [text] = useDraft();
  const [movedTo = start, moveTo] = useState<string>();
  const [selected] = findRows(choices, text.trim() || movedTo);
  const index = choices.findIndex(({ key }) => key === (selected?.key ?? movedTo));
  const move = (by: number) => (): void => moveTo(choices.at((index + by) % choices.length)?.key);

  /** Text that fits two rows selects the first, so the line that is sent is the key that is seen. */
  function choose(): void {
    moveTo(selected?.key ?? movedTo);
    dispatch({ type: 'submit', text: selected?.key ?? text });
  }

  return [
    selected,
    [
      { keys: ['up', 'shift+tab'], characters: 'k', onPress: move(-1) },
      { keys: ['down', 'tab'], characters: 'j', onPress: move(1) },
      { keys: ['left'], onPress: move(-sideStep) },
      { keys: ['right'], onPress: move(sideStep) },
      { help: '↑↓ move', isObvious: true },
      { keys: ['enter'], characters: ' ', help: 'enter choose', onPress: choose },
    ],
  ];
}
