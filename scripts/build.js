import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { writeNotices } from './notices.js';

/** Ink reaches for React's devtools only when DEV is set, and the game unsets it. */
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/devtools\.js$/ }, () => ({ external: true }));
  },
};

async function writeSounds() {
  const entryPoints = ['source/sound/sound-files.ts'];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
  const program = `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`;
  const { soundFiles } = await import(program);
  mkdirSync('dist/sounds');
  for (const [name, content] of soundFiles()) writeFileSync(join('dist/sounds', name), content);
}

rmSync('dist', { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: ['cli.tsx'],
  outdir: 'dist',
  platform: 'node',
  target: 'node20',
  format: 'esm',
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  legalComments: 'none',
  plugins: [withoutDevtools],
  // string-width compiles a pattern of every emoji as it loads: a quarter of the start-up time.
  alias: { 'string-width': 'fast-string-width' },
  inject: ['source/ui/lazy-segmenter.ts'],
  define: {
    'process.env.NODE_ENV': '"production"',
    // Yoga's loader would otherwise load Node's whole HTTP client to read an inline string.
    fetch: 'undefined',
  },
  // The CommonJS dependencies still call require() for Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
});

writeNotices(metafile);
await writeSounds();
