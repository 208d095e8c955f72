import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readData, writeData } from '../support/data.js';
import { newFolder } from '../support/folders.js';
import { needs } from '../support/needs.js';
import { fakePlayers } from '../support/players.js';
import { cli, findProgram, runProgram } from '../support/program.js';
import { openGame, openShell } from '../support/pty.js';

const soundKey = '\x14';
const cuesOnly = () => writeData('settings.json', '{"effects":true}');

async function openWith(behaviours, args) {
  const players = fakePlayers(behaviours);
  onTestFinished(players.stopAll);
  const game = openGame(args, { env: { PATH: players.folder } });
  await game.sees('GUESS');
  return { game, players };
}

describe('with stand-in players', () => {
  test('the game is silent until the key, which works mid-guess and is remembered', async () => {
    const { game, players } = await openWith({ paplay: 'plays' }, ['--seed', 'a']);
    game.type('50\r7');
    await game.sees(/› 7_[\s\S]*sound: off/);
    game.type(`${soundKey}5`);
    await game.sees(/› 75_[\s\S]*sound: on/);
    await expect.poll(players.started).toEqual(['paplay music']);
    expect(JSON.parse(readData('settings.json'))).toMatchObject({ effects: true, music: true });

    game.type('\r');
    await expect.poll(players.playing).toEqual(['music', 'higher']);
    game.type(soundKey);
    await expect.poll(players.playing).toEqual([]);
  });

  test('flags beat the settings, for one run', async () => {
    writeData('settings.json', '{"effects":true,"music":true}');
    const { game, players } = await openWith({ paplay: 'plays' }, ['--no-sound', '--seed', 'a']);
    game.type('84\r');
    await game.ended;
    expect(players.started()).toEqual([]);
    expect(readData('settings.json')).toBe('{"effects":true,"music":true}');
  });

  test('plain mode is silent', async () => {
    const players = fakePlayers({ paplay: 'finishes' });
    await runProgram(['--sound', '--seed', 'a'], '50\n84\n', { env: { PATH: players.folder } });
    expect(players.started()).toEqual([]);
  });

  test('a player that fails gives way to the next, and the music loops on that one', async () => {
    const { players } = await openWith({ paplay: 'fails', 'pw-play': 'finishes', aplay: 'plays' }, [
      '--sound',
    ]);
    await expect.poll(players.started).toEqual(['paplay music', 'pw-play music', 'pw-play music']);
  });

  test('a pw-play that hangs gives way to aplay', async () => {
    const { players } = await openWith({ 'pw-play': 'plays', aplay: 'plays' }, ['--sound']);
    await expect.poll(players.started).toEqual(['pw-play music', 'aplay music']);
    expect(players.playing()).toEqual(['music']);
  });

  test.each([
    [{}, 'no audio player found', []],
    [{ paplay: 'fails', aplay: 'fails' }, 'no audio output', ['paplay music', 'aplay music']],
  ])('with %j the menu says "%s"', async (behaviours, why, tried) => {
    const { game, players } = await openWith(behaviours, ['menu', '--sound', '--seed', 'a']);
    await game.sees(new RegExp(`Music on[^]*sound: ${why}`));
    game.type('2\r84\rn\rq\r');
    expect(await game.ended).toBe(0);
    expect(players.started()).toEqual(tried);
    expect(game.output()).not.toContain('no sound server');
  });

  test.each([
    ['puzzles 1', 80, 24],
    ['puzzles 1', 40, 12],
    ['reverse', 80, 24],
    ['classic', 40, 12],
  ])(
    'with no player, guess %s at %i×%i says so each time the sound goes on',
    async (words, columns, rows) => {
      const game = openGame(words.split(' '), { columns, rows });
      await game.sees('esc');
      for (let time = 0; time < 2; time++) {
        game.type(soundKey);
        await game.sees(/! .*no audio player found · esc/i);
        game.type(soundKey);
        await expect.poll(game.screen).not.toContain('audio');
      }
      game.type('q\r');
      expect(await game.ended).toBe(0);
      expect(game.output().match(/guess: No sound/g)).toHaveLength(1);
    },
  );

  test.each([
    ['quitting', (game) => game.type('q\r')],
    ['Ctrl+C', (game) => game.type('\x03')],
    ['SIGTERM', (game) => game.pty.kill('SIGTERM')],
    ['SIGHUP', (game) => game.pty.kill('SIGHUP')],
    ['SIGKILL', (game) => game.pty.kill('SIGKILL')],
  ])('the music stops on %s', async (_, end) => {
    const { game, players } = await openWith({ paplay: 'plays' }, ['--sound']);
    await expect.poll(players.playing).toEqual(['music']);
    end(game);
    await expect.poll(players.playing).toEqual([]);
  });

  test('the music stops on Ctrl+Z and comes back on fg', async () => {
    const players = fakePlayers({ paplay: 'plays' });
    const shell = await openShell({ PLAYERS: players.folder });
    shell.type('PATH=$PLAYERS $NODE $CLI --sound\r');
    await expect.poll(players.playing).toEqual(['music']);
    shell.type('\x1a');
    await shell.sees('Stopped');
    await expect.poll(players.playing).toEqual([]);
    shell.type('fg\r');
    await expect.poll(players.playing).toEqual(['music']);
    shell.type('q\r');
    await expect.poll(players.playing).toEqual([]);
  });

  test('the closing cue plays on after the game has ended, and the music does not', async () => {
    const { game, players } = await openWith({ paplay: 'plays' }, ['--sound', '--seed', 'a']);
    await expect.poll(players.playing).toEqual(['music']);
    game.type('84\r');
    await game.ended;
    await expect.poll(players.playing).toEqual(['correct']);
  });

  test('twenty pasted guesses start only a few players', async () => {
    cuesOnly();
    const { game, players } = await openWith({ paplay: 'plays' }, ['arcade', '--seed', 'a']);
    game.type(`${'1\r'.repeat(19)}50\r`);
    await expect.poll(players.playing).toEqual(['lower']);
    expect(players.started().length).toBeLessThan(10);
  });
});

const aplay = findProgram('aplay');

test('the real aplay plays the whole closing cue into a file', async () => {
  needs('aplay', aplay);
  cuesOnly();
  const folder = newFolder();
  const [config, recording] = [join(folder, 'alsa.conf'), join(folder, 'heard.raw')];
  const device = `type file; slave.pcm { type null }; file "${recording}"; format "raw"`;
  writeFileSync(config, `pcm.!default { ${device} }`);
  // Alone on the PATH, so that no other player can reach the speakers.
  symlinkSync(aplay, join(folder, 'aplay'));

  const game = openGame(['--seed', 'a'], { env: { PATH: folder, ALSA_CONFIG_PATH: config } });
  await game.sees('Pick a number');
  game.type('84\r');
  expect(await game.ended).toBe(0);

  const cue = readFileSync(join(dirname(cli), 'sounds', 'correct.wav')).subarray(44);
  await expect
    .poll(() => existsSync(recording) && readFileSync(recording).includes(cue))
    .toBe(true);
});
