import { localDate } from '../engine/modes/calendar.js';
import { statsSections } from '../engine/records/stats-text.js';
import type { Section } from '../engine/round/text.js';
import { Store } from '../store/store.js';
import { say, warn } from '../terminal/output.js';

export function saySections(sections: readonly Section[]): void {
  const texts = sections.map(({ heading, lines }) => [heading, ...lines].join('\n'));
  say(texts.join('\n\n'));
}

/** JSON escapes only the first 32 controls, and a path may hold any of the others. */
function escapeControls(json: string): string {
  const escaped = (control: string): string =>
    `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return json.replace(/[\x7f-\x9f]/g, escaped);
}

export function printStats(isJson: boolean): void {
  const store = new Store();
  const { stats } = store.readProgress(localDate(new Date()));
  warn(...store.notices.take());
  // Written as it is: data has no look.
  if (isJson) process.stdout.write(`${escapeControls(JSON.stringify(stats, null, 2))}\n`);
  else saySections(statsSections(stats));
}
