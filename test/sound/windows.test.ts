import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Speaker } from '../../source/sound/speaker.js';
import { pretendWindows } from '../support/platform.js';
import { fakePlayers } from '../support/players.js';

/** A speaker that takes this system for Windows, with a stand-in for PowerShell. */
function speakerWith(behaviour) {
  const players = fakePlayers({ 'powershell.exe': behaviour });
  vi.stubEnv('PATH', players.folder);
  pretendWindows();
  const speaker = new Speaker((name) => name);
  onTestFinished(() => {
    speaker.suspend();
    vi.useRealTimers().unstubAllEnvs();
  });
  return { speaker, players };
}

describe('with a stand-in for PowerShell', () => {
  test('a cue is let finish, and then the latest one follows', async () => {
    const { speaker, players } = speakerWith('playsUntilTold');
    speaker.play('higher');
    await expect.poll(players.playing).toEqual(['higher']);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    speaker.play('miss');
    vi.advanceTimersByTime(1000);
    speaker.play('lower');
    vi.advanceTimersByTime(1000);
    expect(vi.getTimerCount()).toBe(1);

    players.finishAll();
    await expect.poll(players.started).toEqual(['powershell.exe higher', 'powershell.exe lower']);
  });

  test('music that ends at once means that there is no audio device', async () => {
    const { speaker, players } = speakerWith('finishes');
    const problems = [];
    speaker.set({ cues: true, music: true }, ({ line }) => problems.push(line));
    await expect.poll(() => problems).toEqual(['No sound: no audio output']);
    expect(players.started()).toEqual(['powershell.exe music']);
  });
});
