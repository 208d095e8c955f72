// Loaded into every test, and into the program that it starts, so that none depends on today's date.
// The clock reads noon on 2027-01-01, or whatever the file at CLOCK_FILE says.
const { readFileSync } = require('node:fs');

const { CLOCK_FILE } = process.env;
const now = () => (CLOCK_FILE ? readFileSync(CLOCK_FILE, 'utf8') : '2027-01-01T12:00:00');

globalThis.Date = class extends Date {
  constructor(...parts) {
    super(...(parts.length > 0 ? parts : [now()]));
  }
};
