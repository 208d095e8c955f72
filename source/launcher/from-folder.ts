#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from './launch.js';

launch(readFileSync(join(__dirname, 'game.js'), 'utf8'), {
  folder: __dirname,
  isExecutable: false,
});
