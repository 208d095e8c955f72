import { stripVTControlCharacters } from 'node:util';
import { onTestFinished, vi } from 'vitest';
import Output from '../../node_modules/ink/build/output.js';

/** The cells that Ink's writes fill with anything but a space, as `x,y` and the text. */
function* cellsOf(operations) {
  const clips = [];
  for (const { type, clip, x: left, y: top, text, transformers } of operations) {
    if (type === 'clip') clips.push(clip);
    if (type === 'unclip') clips.pop();
    if (type !== 'write') continue;
    const { x1 = 0, x2 = Infinity, y1 = 0, y2 = Infinity } = clips.at(-1) ?? {};
    for (const [row, line] of text.split('\n').entries()) {
      const drawn = transformers.reduce((each, transform) => transform(each, row), line);
      for (const [column, character] of [...stripVTControlCharacters(drawn)].entries()) {
        const [x, y] = [left + column, top + row];
        const isSeen = x >= x1 && x < x2 && y >= y1 && y < y2;
        if (isSeen && character !== ' ') yield [`${x},${y}`, drawn];
      }
    }
  }
}

/**
 * A frame's text cannot show that one text was drawn over another, but Ink's list of writes can.
 * This gives a function for the texts that covered another in the latest frame.
 */
export function watchOverdrawing() {
  const { get } = Output.prototype;
  let latest = [];
  const spy = vi.spyOn(Output.prototype, 'get').mockImplementation(function () {
    latest = this.operations;
    spy.mockClear();
    return get.call(this);
  });
  onTestFinished(() => spy.mockRestore());

  return () => {
    const [filled, covering] = [new Set(), new Set()];
    for (const [cell, text] of cellsOf(latest)) {
      if (filled.has(cell)) covering.add(stripVTControlCharacters(text));
      filled.add(cell);
    }
    return [...covering];
  };
}
