import { readFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { everyNumber, loggedRounds } from '../support/data.js';
import { newFolder } from '../support/folders.js';
import { fakePlayers } from '../support/players.js';
import { cli, runProgram } from '../support/program.js';
import { openPty } from '../support/pty.js';

// .ci/check-systems names folders with other versions of Node, to play this one's build.
const folders = (process.env.LINUX_NODES ?? '').split(delimiter);

describe.each(folders.map((folder) => [basename(folder), join(folder, 'bin/node')]))(
  'on %s, with nothing on stderr',
  (_, node) => {
    test('plain mode plays and saves', async () => {
      const { stderr, code } = await runProgram(['arcade'], everyNumber, { node: [node] });
      expect([stderr, code, loggedRounds().length]).toEqual(['', 0, 1]);
    });

    test('the full screen plays and saves, without and with its code cache', async () => {
      const errors = join(newFolder(), 'stderr');
      const players = fakePlayers({ paplay: 'plays' });
      onTestFinished(players.stopAll);
      const env = { PATH: players.folder };
      for (const played of [1, 2]) {
        const game = openPty('/bin/sh', ['-c', '"$0" "$1" 2>"$2"', node, cli, errors], { env });
        await game.sees('Pick a number');
        game.type(`\x14${'1\r'.repeat(5)}`);
        expect(await game.ended).toBe(0);
        expect([readFileSync(errors, 'utf8'), loggedRounds().length]).toEqual(['', played]);
      }
    });
  },
);
