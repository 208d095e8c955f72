import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from './measure.js';

/** Sound switched on in the settings, and a stand-in player that takes its time and is silent. */
export function soundOn() {
  const folder = newFolder();
  writeFileSync(join(folder, 'settings.json'), '{"effects":true,"music":true}');
  for (const player of ['paplay', 'afplay']) {
    writeFileSync(join(folder, player), '#!/bin/sh\nexec /bin/sleep 30\n', { mode: 0o755 });
  }
  return { GUESS_HOME: folder, PATH: folder };
}

/** The sample log, which has a round of every mode, over and over with new arcade runs. */
export function longLog(rounds) {
  const sample = new URL('../samples/version-1/rounds.jsonl', import.meta.url);
  const lines = readFileSync(sample, 'utf8').trim().split('\n');
  const lineAt = (_, index) =>
    lines[index % lines.length].replace('"id":"', `"id":"${Math.floor(index / lines.length)}-`);
  const folder = newFolder();
  writeFileSync(
    join(folder, 'rounds.jsonl'),
    `${Array.from({ length: rounds }, lineAt).join('\n')}\n`,
  );
  return { GUESS_HOME: folder };
}
