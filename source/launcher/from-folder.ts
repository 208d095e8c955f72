#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from './launch.js';

launch(readFileSync(join(__dirname, 'game.js'), 'utf8'), {
  soundFile: (name) => join(__dirname, 'sounds', name),
  isExecutable: false,
});
