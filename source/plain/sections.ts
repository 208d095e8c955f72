import type { Section } from '../engine/round/text.js';
import { say } from '../terminal/output.js';

export function saySections(sections: readonly Section[]): void {
  const texts = sections.map(({ heading, lines }) => [heading, ...lines].join('\n'));
  say(texts.join('\n\n'));
}
