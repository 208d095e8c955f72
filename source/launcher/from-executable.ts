import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { getAsset } from 'node:sea';
import { launch } from './launch.js';

launch(getAsset('game.js', 'utf8'), {
  folder: dirname(realpathSync(process.execPath)),
  isExecutable: true,
});
