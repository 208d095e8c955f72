import { type Choice, choicesIn, markerIn, type PuzzleChoice } from '../../engine/flow/menu.js';
import type { ListName } from '../../engine/modes/mode.js';
import { findRows } from '../../engine/modes/rows.js';
import { useEngine } from '../use-engine.js';
import type { Binding } from './bindings.js';
import { useDraft } from './draft.js';
import { type Move, moveBindings, movedIn, type Rows } from './moves.js';

/** The props that make a BoxlessPage move through a list and choose from it. */
type Controls = {
  readonly bindings: readonly Binding[];
  readonly submitHelp: string;
  readonly onSubmit: () => void;
};

export type Selection = {
  /** The choice that is typed, or else the one that is marked. Text that names none selects none. */
  readonly selected?: PuzzleChoice;
  readonly controlsFor: (rows: Rows<Choice>) => Controls;
};

export function useSelection(list: ListName): Selection {
  const { view, dispatch } = useEngine();
  const [text] = useDraft();
  const marker = markerIn(list, view);
  const [selected] = findRows(choicesIn(list, view), text.trim() || marker);

  /** Text that fits two choices selects the first. Enter sends its key, so it opens what is seen. */
  function choose(): void {
    dispatch({ type: 'submit', text: selected?.key ?? text });
  }

  function controlsFor(rows: Rows<Choice>): Controls {
    const keys = rows.map((row) => row.map(({ key }) => key));
    const arrows = rows.some(({ length }) => length > 1) ? '↑↓←→' : '↑↓';

    function onMove(move: Move): void {
      const key = movedIn(keys, selected?.key ?? marker, move);
      if (key) dispatch({ type: 'mark-row', key });
    }

    const bindings: Binding[] = [
      ...moveBindings(onMove, { down: { help: `${arrows} move`, isObvious: true } }),
      { keys: [], character: ' ', onPress: choose },
    ];
    return { bindings, submitHelp: 'enter choose', onSubmit: choose };
  }

  return { selected, controlsFor };
}
