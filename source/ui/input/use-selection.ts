import { choicesIn, markerIn, type PuzzleChoice } from '../../engine/flow/menu.js';
import type { ListName } from '../../engine/modes/mode.js';
import { findRows } from '../../engine/modes/rows.js';
import { useEngine } from '../use-engine.js';
import type { Binding } from './bindings.js';
import { useDraft } from './draft.js';

type Selection = {
  readonly choices: readonly PuzzleChoice[];
  /** The row that is typed, or else the one that is marked. Text that names no row selects none. */
  readonly selected: PuzzleChoice | undefined;
  /** The props that make a BoxlessPage move through the list and choose from it. */
  readonly controls: {
    readonly bindings: readonly Binding[];
    readonly submitHelp: string;
    readonly onSubmit: () => void;
  };
};

/** In a list of several columns, ← and → move by a column. */
export function useSelection(list: ListName, columns?: number): Selection {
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

  const bindings: Binding[] = [
    { keys: ['up', 'shift+tab'], character: 'k', onPress: () => move(-1) },
    {
      keys: ['down', 'tab'],
      character: 'j',
      help: '↑↓ move',
      isObvious: true,
      onPress: () => move(1),
    },
    { keys: ['left'], onPress: () => move(-sideStep) },
    { keys: ['right'], onPress: () => move(sideStep) },
    { keys: [], character: ' ', onPress: choose },
  ];
  const controls = { bindings, submitHelp: 'enter choose', onSubmit: choose };
  return { choices, selected, controls };
}
