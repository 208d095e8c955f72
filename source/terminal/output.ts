export function say(...lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

export function warn(...lines: readonly string[]): void {
  for (const line of lines) process.stderr.write(`guess: ${line}\n`);
}
