import type { Binding } from './bindings.js';

/** The keys that move, in every list and every page that scrolls. */
const keysByMove = {
  up: { keys: ['up', 'shift+tab'], character: 'k' },
  down: { keys: ['down', 'tab'], character: 'j' },
  left: { keys: ['left'] },
  right: { keys: ['right'] },
  pageUp: { keys: ['pageup'] },
  pageDown: { keys: ['pagedown'] },
  first: { keys: ['home'] },
  last: { keys: ['end'] },
} as const satisfies Record<string, Binding>;

export type Move = keyof typeof keysByMove;

/** A binding for each move. `details` adds to some of them, such as their words in the help line. */
export function moveBindings(
  onMove: (move: Move) => void,
  details: Partial<Record<Move, Omit<Binding, 'keys'>>>,
): Binding[] {
  return (Object.keys(keysByMove) as Move[]).map((move) => ({
    ...keysByMove[move],
    ...details[move],
    onPress: () => onMove(move),
  }));
}

/** A list's choices, in the rows in which they are drawn. */
export type Rows<Item> = readonly (readonly Item[])[];

/** Counts on from the other end after passing either one. */
function wrappedAt<Item>(items: readonly Item[], index: number): Item | undefined {
  return items.at(index % items.length);
}

/** Where a move leads from an item. A list fits one page, so PgUp and PgDn go to its top and foot. */
export function movedIn<Item>(rows: Rows<Item>, from: Item, move: Move): Item | undefined {
  const rowIndex = rows.findIndex((each) => each.includes(from));
  const row = rows[rowIndex] ?? [];
  const column = row.indexOf(from);

  function sameColumnIn(index: number): Item | undefined {
    const items = wrappedAt(rows, index);
    return items?.[column] ?? items?.at(-1);
  }

  switch (move) {
    case 'up':
      return sameColumnIn(rowIndex - 1);
    case 'down':
      return sameColumnIn(rowIndex + 1);
    case 'left':
      return wrappedAt(row, column - 1);
    case 'right':
      return wrappedAt(row, column + 1);
    case 'pageUp':
      return sameColumnIn(0);
    case 'pageDown':
      return sameColumnIn(-1);
    case 'first':
      return rows[0]?.[0];
    case 'last':
      return rows.at(-1)?.at(-1);
  }
}
