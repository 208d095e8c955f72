// Preloaded into a measured process, to report its peak memory as it exits.
const { readFileSync, writeFileSync } = require('node:fs');

process.on('exit', () => {
  const [, kibibytes] = readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\s+(\d+)/);
  writeFileSync(process.env.PROBE_FILE, kibibytes);
});
