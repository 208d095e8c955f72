import wrapAnsi from 'wrap-ansi';

/** Unlike Ink's own wrapping, this tells the height in advance and starts no line with a space. */
export function wrap(line: string, width: number): string[] {
  return wrapAnsi(line, width, { hard: true, trim: !line.startsWith(' ') }).split('\n');
}
