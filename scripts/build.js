import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Ink reaches for React's devtools only when DEV is set, and the game unsets it. */
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/devtools\.js$/ }, () => ({ external: true }));
  },
};

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json')));
  // A package that is itself a bundle keeps the notices of its contents beside its build.
  const texts = [folder, join(folder, 'build')]
    .filter((place) => existsSync(place))
    .flatMap((place) => readdirSync(place).map((file) => join(place, file)))
    .filter((file) => /[\\/]licen[cs]e[^\\/]*$/i.test(file))
    .map((file) => readFileSync(file, 'utf8').trim());
  if (texts.length === 0) texts.push(standInNotice({ folder, name, license, author }));
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** For a package that ships no licence file: the MIT terms under its own copyright line. */
function standInNotice({ folder, name, license, author }) {
  if (license !== 'MIT') throw new Error(`${name} has no licence file and is not MIT`);
  const entry = join(folder, 'src', 'index.ts');
  const header = existsSync(entry) && readFileSync(entry, 'utf8').match(/Copyright .*/)?.[0];
  const copyright = header || `Copyright (c) ${author?.name ?? author}`;
  return readFileSync('license', 'utf8')
    .replace(/Copyright .*/, copyright)
    .trim();
}

function writeNotices(metafile) {
  const folders = Object.keys(metafile.inputs).flatMap(
    (input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const notices = [...new Set(folders)].sort().map(noticeOf);
  writeFileSync('dist/third-party-notices.txt', `${notices.join(`\n\n${'-'.repeat(72)}\n\n`)}\n`);
}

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
