import { clipEntry } from '../engine/round/entry.js';

/** Unlike `readline`, this keeps only the start of an endless line. */
export async function* readLines(chunks: AsyncIterable<string>): AsyncGenerator<string, undefined> {
  let line = '';
  let endedWithReturn = false;
  for await (const chunk of chunks) {
    const pieces = (endedWithReturn ? chunk.replace(/^\n/, '') : chunk).split(/\r\n?|\n/);
    endedWithReturn = chunk.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line = clipEntry(line + piece);
    }
  }
  if (line !== '') yield line;
}
