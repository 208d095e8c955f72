// Preloaded into the program, so that its clock reads whatever the file at CLOCK_FILE says.
import { readFileSync } from 'node:fs';

globalThis.Date = class extends Date {
  constructor(...parts) {
    super(...(parts.length > 0 ? parts : [readFileSync(process.env.CLOCK_FILE, 'utf8')]));
  }
};
