import wrapAnsi from 'wrap-ansi';

/** Breaks a line as Ink would, for parts that must know their height before they are drawn. */
export function wrap(line: string, width: number): string[] {
  return wrapAnsi(line, width, { hard: true, trim: !line.startsWith(' ') }).split('\n');
}
