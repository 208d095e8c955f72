import { choicesIn, markerIn, type PuzzleChoice } from '../../engine/flow/menu.js';
import type { ListName } from '../../engine/modes/mode.js';
import { findRows } from '../../engine/modes/rows.js';
import { useEngine } from '../use-engine.js';
import type { Binding } from './bindings.js';
import { useDraft } from './draft.js';

/**
 * Gives the row that is typed or marked, if any, and the bindings that move and choose. In a list of
 * several columns, ← and → move by a column.
 */
export function useSelection(
  list: ListName,
  columns?: number,
): [selected: PuzzleChoice | undefined, bindings: Binding[]] {
  const { view, dispatch } = useEngine();
  const [text] = useDraft();
  const choices = choicesIn(list, view);
  const marker = markerIn(list, view);
  const [selected] = findRows(choices, text.trim() || marker);
  const index = choices.findIndex(({ key }) => key === (selected?.key ?? marker));
  const sideStep = columns ? Math.floor(choices.length / columns) : 1;

  function move(by: number): void {
    const choice = choices.at((index + by) % choices.length);
    if (choice) dispatch({ type: 'mark-row', key: choice.key });
  }

  /** Text that fits two rows selects the first, so the line that is sent is the key that is seen. */
  function choose(): void {
    dispatch({ type: 'submit', text: selected?.key ?? text });
  }

  return [
    selected,
    [
      { keys: ['up', 'shift+tab'], characters: 'k', onPress: () => move(-1) },
      { keys: ['down', 'tab'], characters: 'j', onPress: () => move(1) },
      { keys: ['left'], onPress: () => move(-sideStep) },
      { keys: ['right'], onPress: () => move(sideStep) },
      { help: '↑↓ move', isObvious: true },
      { keys: ['enter'], characters: ' ', help: 'enter choose', onPress: choose },
    ],
  ];
}
