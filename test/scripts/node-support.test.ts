import { expect, test } from 'vitest';
import { doubtsAbout } from '../../scripts/node-support.js';

test.each([
  ['v24.16.0 linux x64', '2026-12-25', []],
  ['v22.22.2 win32 x64', '2027-04-30', []],
  ['v22.22.2 win32 x64', '2027-05-01', ['end of life on 2027-04-30']],
  ['v20.20.2 linux x64', '2026-12-25', ['end of life on 2026-04-30']],
  ['v24.16.0 darwin arm64', '2026-12-25', []],
  ['v24.16.0 darwin x64', '2026-12-25', ['macOS x64']],
  ['v26.1.0 linux arm64', '2026-12-25', ['libatomic']],
  ['v30.0.0 win32 x64', '2026-12-25', []],
])('Node %s on %s: %j', (node, today, doubts) => {
  const [version, platform, arch] = node.split(' ');
  expect(doubtsAbout({ version, platform, arch }, today)).toEqual(
    doubts.map((text) => expect.stringContaining(text)),
  );
});
