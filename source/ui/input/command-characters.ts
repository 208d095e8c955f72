/** These move, choose or scroll while nothing is typed. Every other character waits for Enter. */
const commandCharacters = ['j', 'k', ' '] as const;

export type CommandCharacter = (typeof commandCharacters)[number];

/** More than this many at once were pasted, and each press would cost a render. */
const mostAtOnce = 32;

function isCommand(character: string): boolean {
  return commandCharacters.some((each) => each === character.toLowerCase());
}

/**
 * Splits text that arrived in one piece into presses. Command characters at its start may be quick
 * presses and not a word, so each of those is a press by itself.
 */
export function pressesIn(text: string): string[] {
  let commands = 0;
  while (commands < mostAtOnce && isCommand(text.charAt(commands))) commands++;
  const presses = [...text.slice(0, commands)];
  const rest = text.slice(commands);
  return rest ? [...presses, rest] : presses;
}
