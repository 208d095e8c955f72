// biome-ignore-all lint/suspicious/noControlCharactersInRegex: keys arrive as control characters

const sequencesByName = {
  enter: ['\r', '\n', '\r\n', '\x1bOM'],
  backspace: ['\x7f', '\b'],
  tab: ['\t'],
  'shift+tab': ['\x1b[Z'],
  esc: ['\x1b'],
  up: ['\x1b[A', '\x1bOA'],
  down: ['\x1b[B', '\x1bOB'],
  right: ['\x1b[C', '\x1bOC'],
  left: ['\x1b[D', '\x1bOD'],
  pageup: ['\x1b[5~'],
  pagedown: ['\x1b[6~'],
  'ctrl+c': ['\x03'],
  'ctrl+d': ['\x04'],
  'ctrl+t': ['\x14'],
  'ctrl+u': ['\x15'],
  'ctrl+z': ['\x1a'],
} as const;

export type KeyName = keyof typeof sequencesByName;

/** Printable characters that arrive together stay together, so a paste is one key. */
export type Key = { readonly name: KeyName } | { readonly name: 'text'; readonly text: string };

const knownKeys = new Map<string, Key>([
  ...Object.entries(sequencesByName).flatMap(([name, sequences]) =>
    sequences.map((sequence): [string, Key] => [sequence, { name: name as KeyName }]),
  ),
  // The numpad's digits, when an earlier program left it in application mode.
  ...[...'pqrstuvwxy'].map((letter, digit): [string, Key] => [
    `\x1bO${letter}`,
    { name: 'text', text: String(digit) },
  ]),
]);

const token = new RegExp(
  [
    /(?<text>[^\x00-\x1f\x7f-\x9f]+)/,
    /\r\n/,
    /\x1b\x1b?\[\[?[0-?]*[ -~]/, // Cursor and function keys, paste markers
    /\x1b\x1b?O[\d;]*[@-~]/, // The same in application mode, and the numpad
    /\x1b[\]P_][ -~]*(?:\x07|\x1b\\)/, // A terminal's late reply to an earlier program
    /\x1b[^\x00-\x0c\x0e-\x1f]/, // Alt with a key
    /[\s\S]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

const unfinishedSequence = /\x1b(?:\[\[?[0-?]{0,32}|O[\d;]{0,8})?$/;

/** Unknown keys are left out. `rest` is a sequence that the next chunk may finish. */
export function decodeKeys(input: string): { keys: Key[]; rest: string } {
  const rest = unfinishedSequence.exec(input)?.[0] ?? '';
  const keys: Key[] = [];
  for (const match of input.slice(0, input.length - rest.length).matchAll(token)) {
    const text = match.groups?.text;
    const key = text ? ({ name: 'text', text } as const) : knownKeys.get(match[0]);
    if (key) keys.push(key);
  }
  return { keys, rest };
}
