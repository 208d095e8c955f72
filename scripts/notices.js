import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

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

export function writeNotices(metafile) {
  const folders = Object.keys(metafile.inputs).flatMap(
    (input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const notices = [...new Set(folders)].sort().map(noticeOf);
  writeFileSync('dist/third-party-notices.txt', `${notices.join(`\n\n${'-'.repeat(72)}\n\n`)}\n`);
}
