import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    // The checks of the executables need what .ci/run builds and installs for them.
    ...(mode === 'systems'
      ? { include: ['test/systems/*.test.ts'] }
      : { exclude: [...configDefaults.exclude, 'test/systems'] }),
    // As in the game itself: ink-text-input's cursor is a style.
    env: { FORCE_COLOR: '2' },
    // Most tests wait on another process, so no core need be kept free.
    maxWorkers: '100%',
    // Only this one says why a test was skipped.
    ...(process.env.GITHUB_ACTIONS && { reporters: ['verbose', 'github-actions'] }),
    setupFiles: ['test/support/setup.ts'],
    // Generous, because tests wait for conditions and a busy machine must not fail them.
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
  },
}));
