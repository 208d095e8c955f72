import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { writeNotices } from './notices.js';

const common = {
  platform: 'node',
  target: 'node20',
  bundle: true,
  minify: true,
  legalComments: 'none',
};

const adjustInk = {
  name: 'adjust-ink',
  setup(bundler) {
    const speedup = resolve('source/speedups/ansi-tokenize.ts');
    bundler.onResolve({ filter: /^@alcalzone\/ansi-tokenize$/ }, ({ importer }) =>
      importer === speedup ? undefined : { path: speedup },
    );
    // Ink reaches for React's devtools only when DEV is set, and the game unsets it.
    bundler.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
  },
};

/** A script cannot import, so Node's own modules come through the launcher's `require`. */
const builtinsByRequire = {
  name: 'builtins-by-require',
  setup(bundler) {
    bundler.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) =>
      isBuiltin(path) && kind !== 'require-call'
        ? {
            path: path.replace(/^(node:)?/, 'node:'),
            namespace: kind === 'dynamic-import' ? 'whole-builtin' : 'builtin',
          }
        : undefined,
    );
    // Any of its names may be wanted, and a later Node warns when a deprecated one is even read.
    bundler.onLoad({ filter: /./, namespace: 'whole-builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, async ({ path }) => {
      // As a module, so that the names that nothing uses are dropped, and none is copied at the start.
      const names = Object.keys(await import(path)).filter((name) => name !== 'default');
      const lines = names.map(
        (name) => `export const ${name} = /* @__PURE__ */ (() => all.${name})();`,
      );
      // Requiring this one reads the window's title, and on Windows an empty one can abort Node 22.
      const all = path === 'node:process' ? 'process' : `/* @__PURE__ */ require('${path}')`;
      return {
        contents: `const all = ${all}; export default all; ${lines.join('')}`,
      };
    });
  },
};

/**
 * One script, since V8's code cache takes nothing else. Ink and Yoga await at the top level, which
 * rules out CommonJS, so the script is a module's text inside an async function.
 */
async function writeGame() {
  const { metafile } = await build({
    ...common,
    entryPoints: ['cli.tsx'],
    outfile: 'dist/game.js',
    format: 'esm',
    metafile: true,
    banner: {
      js: `(async function (install, require) {"use strict";
const importMeta = { url: require("node:url").pathToFileURL(process.execPath).href };`,
    },
    footer: { js: '})' },
    plugins: [adjustInk, builtinsByRequire],
    alias: { 'string-width': './source/speedups/string-width.ts' },
    // JSON5 warns of some characters in strings, and would print that over the page.
    drop: ['console'],
    inject: ['source/speedups/lazy-segmenter.ts'],
    define: {
      'process.env.NODE_ENV': '"production"',
      'import.meta': 'importMeta',
      // Yoga's loader would otherwise load Node's whole HTTP client to read an inline string.
      fetch: 'undefined',
    },
  });
  return metafile;
}

async function writeLaunchers() {
  const id = createHash('sha256').update(readFileSync('dist/game.js')).digest('hex');
  await build({
    ...common,
    entryPoints: {
      cli: 'source/launcher/from-folder.ts',
      executable: 'source/launcher/from-executable.ts',
    },
    outdir: 'dist',
    format: 'cjs',
    plugins: [builtinsByRequire],
    define: { BUILD_ID: JSON.stringify(id) },
  });
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
}

async function writeSounds() {
  const entryPoints = ['source/sound/sound-files.ts'];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
  const program = `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`;
  const { soundFiles } = await import(program);
  mkdirSync('dist/sounds', { recursive: true });
  for (const [name, content] of soundFiles()) writeFileSync(join('dist/sounds', name), content);
}

await rm('dist', { recursive: true, force: true });
writeNotices(await writeGame());
await writeLaunchers();
await writeSounds();
