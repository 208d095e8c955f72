// biome-ignore-all lint/suspicious/noControlCharactersInRegex: keys arrive as control characters

/** Each key's first sequence is the one that Ink reads as that key. */
const sequencesByName = {
  enter: ['\r', '\n', '\r\n', '\x1bOM'],
  backspace: ['\b', '\x7f'],
  delete: ['\x1b[3~'],
  tab: ['\t', '\x1bOI'],
  'shift+tab': ['\x1b[Z', '\x1b\t'], // The second is the Linux console's
  esc: ['\x1b'],
  up: ['\x1b[A', '\x1bOA'],
  down: ['\x1b[B', '\x1bOB'],
  right: ['\x1b[C', '\x1bOC', '\x06'],
  left: ['\x1b[D', '\x1bOD', '\x02'],
  home: ['\x1b[H', '\x1bOH', '\x1b[1~', '\x1b[7~'],
  end: ['\x1b[F', '\x1bOF', '\x1b[4~', '\x1b[8~'],
  pageup: ['\x1b[5~'],
  pagedown: ['\x1b[6~'],
  'ctrl+a': ['\x01'],
  'ctrl+c': ['\x03'],
  'ctrl+d': ['\x04'],
  'ctrl+e': ['\x05'],
  'ctrl+l': ['\x0c'],
  'ctrl+t': ['\x14'],
  'ctrl+u': ['\x15'],
  'ctrl+w': ['\x17', '\x1b\x7f', '\x1b\b'], // Alt+Backspace too
  'ctrl+z': ['\x1a'],
} as const;

type KeyName = keyof typeof sequencesByName;

export function sequenceOf(name: KeyName): string {
  return sequencesByName[name][0];
}

export type Key =
  | { readonly name: KeyName }
  /** Printable characters that arrive together stay together. */
  | { readonly name: 'text'; readonly text: string }
  /** All that the terminal marked as one paste, control characters included. */
  | { readonly name: 'paste'; readonly text: string };

/** If an earlier program left the keypad in application mode, these follow `ESC O`. */
const keypad = { finals: 'jklmnopqrstuvwxyX ', characters: '*+,-./0123456789= ' };

const knownKeys = new Map<string, Key>([
  ...Object.entries(sequencesByName).flatMap(([name, sequences]) =>
    sequences.map((sequence): [string, Key] => [sequence, { name: name as KeyName }]),
  ),
  ...[...keypad.finals].map((final, index): [string, Key] => [
    `\x1bO${final}`,
    { name: 'text', text: keypad.characters.charAt(index) },
  ]),
]);

const printableRun = /[^\x00-\x1f\x7f-\x9f]+/;

const token = new RegExp(
  [
    printableRun,
    /\r\n/,
    /\x1b\[M[^\x00-\x1f]{3}/, // A click, if an earlier program left the mouse on
    /\x1b\x1b?\[\[?[0-?]*[ -~]/, // Cursor and function keys
    /\x1b\x1b?O[\d;]*[ @-~]/, // The same in application mode, and the keypad
    /\x1b[\]P_][ -~]*(?:\x07|\x1b\\)/, // A terminal's late reply to an earlier program
    /\x1b[^\x03\x1b]/, // Alt with any key but Esc, and Ctrl+C, which must always be heard
    /[\s\S]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

const unfinishedSequence = /\x1b(?:\[M[^\x00-\x1f]{0,2}|\[\[?[0-?]{0,32}|O[\d;]{0,8})?$/;

function keyOf(sequence: string): Key | undefined {
  const isText = printableRun.exec(sequence)?.[0] === sequence;
  return isText ? { name: 'text', text: sequence } : knownKeys.get(sequence);
}

/** Unknown keys are left out. `rest` is a sequence that the next chunk may finish. */
export function decodeKeys(input: string): { keys: Key[]; rest: string } {
  const rest = unfinishedSequence.exec(input)?.[0] ?? '';
  const sequences = input.slice(0, input.length - rest.length).match(token) ?? [];
  return { keys: sequences.flatMap((each) => keyOf(each) ?? []), rest };
}
