import { realpathSync } from 'node:fs';
import lockfile from 'proper-lockfile';
import { afterEach, expect, test, vi } from 'vitest';
import { Store } from '../../source/store/store.js';
import { makeFolder } from '../../source/system.js';
import { dataPath, readData, troubleIn, writeData } from '../support/data.js';
import { pretendWindows } from '../support/platform.js';

afterEach(() => void vi.restoreAllMocks());

function refuse() {
  throw Object.assign(new Error('refused'), { code: 'EPERM' });
}

test('on Windows, a lock that is being deleted does not lose the save', () => {
  new Store().saveSound({ music: true });
  pretendWindows();
  vi.spyOn(lockfile, 'lockSync').mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  const store = new Store();
  store.offerHighScore({ points: 9, games: 1 });
  expect([readData('scores/high_score.txt'), troubleIn(store)]).toEqual(['9\n1\n', []]);
});

test('on Windows, a drive that cannot give its real path takes a save', () => {
  pretendWindows();
  vi.spyOn(realpathSync, 'native').mockImplementation(refuse);
  new Store().offerHighScore({ points: 9, games: 1 });
  expect(readData('scores/high_score.txt')).toBe('9\n1\n');
});

test('a folder that is really forbidden is told of', () => {
  pretendWindows();
  vi.spyOn(lockfile, 'lockSync').mockImplementation(refuse);
  const store = new Store();
  store.offerHighScore({ points: 9, games: 1 });
  expect(troubleIn(store)).toEqual([expect.stringContaining('(no permission)')]);
});

// Only this refusal names the cause on Windows, where a path through a file is merely missing.
test('a file is not taken for a folder that is already made', () => {
  writeData('file', '');
  expect(() => makeFolder(dataPath('file'))).toThrow(expect.objectContaining({ code: 'EEXIST' }));
});
