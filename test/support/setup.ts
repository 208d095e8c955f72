import fc from 'fast-check';
import { beforeEach } from 'vitest';
import './fixed-clock.cjs';
import { newFolder } from './folders.js';

fc.configureGlobal({ seed: 31, numRuns: 200 });

// Every test gets an empty data folder, so none can reach the real one.
beforeEach(() => {
  process.env.GUESS_HOME = newFolder();
});
