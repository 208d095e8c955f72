import type { Choice } from '../../engine/flow/menu.js';
import type { Row } from './row.js';
import { accented, blank, muted, sideBySide, widthOf } from './row.js';

/** A choice's key and label, after the mark that shows whether it is selected. */
export function choiceRow({ key, label }: Choice, selected: string, keyWidth = 1): Row {
  const isSelected = key === selected;
  return [
    accented(isSelected ? '› ' : '  '),
    muted(`${key.padStart(keyWidth)} `),
    isSelected ? accented(label) : { text: label },
  ];
}

/** Choices one under another with their details, as a block in the middle of the page. */
export function choiceList(choices: readonly Choice[], selected: string, width: number): Row[] {
  const starts = choices.map((choice) => choiceRow(choice, selected));
  const rows = sideBySide(
    starts,
    choices.map(({ detail }) => [muted(detail)]),
    Math.max(...starts.map(widthOf)) + 2,
  );
  const blockWidth = Math.max(...rows.map(widthOf));
  return rows.map((row) => [blank(Math.floor((width - blockWidth) / 2)), ...row]);
}
