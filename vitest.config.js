import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { configDefaults, defineConfig } from 'vitest/config';
import { retryWhenLate } from './test/support/pacing.js';
import SkipsReporter from './test/support/skips-reporter.js';

const speedups = {
  'string-width': 'source/speedups/string-width.ts',
  '@alcalzone/ansi-tokenize': 'source/speedups/ansi-tokenize.ts',
};

/** The packages that draw a frame. Only those that vitest inlines can be given the speedups. */
const renderer = [
  'ink',
  'ink-text-input',
  'ink-testing-library',
  'widest-line',
  'wrap-ansi',
  'cli-truncate',
].map((name) => new RegExp(`/node_modules/${name}/`));

/** Gives the renderer the speedups that the build ships, so the snapshots test what players see. */
const withSpeedups = {
  name: 'speedups',
  enforce: 'pre',
  resolveId(name, importer) {
    const isForRenderer = name in speedups && importer?.includes('node_modules');
    return isForRenderer
      ? this.resolve(fileURLToPath(new URL(speedups[name], import.meta.url)))
      : null;
  },
  // Ink's source maps name files that it does not ship, and Vite would warn of each one.
  load(path) {
    if (!renderer.some((folder) => folder.test(path))) return null;
    return readFileSync(path, 'utf8').replace(/^\/\/# sourceMappingURL=.*/m, '');
  },
};

/** Only .ci/run runs these: the soaks are slow, and the systems need what it builds and installs. */
const apart = ['soaks', 'systems'];

/** The usual tests share their modules, which saves time. */
function filesFor(mode) {
  if (apart.includes(mode)) return { include: [`test/${mode}/*.test.ts`] };
  const exclude = [...configDefaults.exclude, ...apart.map((name) => `test/${name}`)];
  return { exclude, isolate: false };
}

export default defineConfig(({ mode }) => ({
  plugins: [withSpeedups],
  test: {
    ...filesFor(mode),
    server: { deps: { inline: renderer } },
    // As in the game itself: ink-text-input's cursor is a style.
    env: { FORCE_COLOR: '2' },
    // Most tests wait on another process, so no core need be kept free.
    maxWorkers: '100%',
    reporters: [
      'default',
      ...(process.env.GITHUB_ACTIONS ? ['github-actions'] : []),
      new SkipsReporter(),
    ],
    retry: retryWhenLate,
    setupFiles: ['test/support/setup.ts'],
    // Generous, because tests wait for conditions and a busy machine must not fail them.
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
  },
}));
