// Builds an archive of a single executable, from dist and the Node that runs this script.

import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { doubtsAbout } from './node-support.js';
import { archive, isWindows, name, program } from './release.js';
import { withoutSignature } from './windows-signature.js';

const node = realpathSync(process.execPath);
const folder = join('release', name);

function fail(reason) {
  console.error(`Cannot package: ${reason}. Use a Node from nodejs.org.`);
  process.exit(1);
}

function checkNodeStandsAlone() {
  const settings = Object.entries(process.config.variables);
  const isShared = ([key, value]) => key.startsWith('node_shared') && String(value) === 'true';
  if (settings.some(isShared)) fail(`${node} needs shared libraries that players may not have`);
}

function findNodeLicence() {
  const places = ['.', '..', '../share/doc/nodejs', '../share/doc/node'];
  const licence = places
    .map((place) => join(dirname(node), place, 'LICENSE'))
    .find(
      (file) => existsSync(file) && readFileSync(file, 'utf8').startsWith('Node.js is licensed'),
    );
  return licence ?? fail(`Node's LICENSE file is not beside ${node}`);
}

/** These tools warn of much that is harmless, so they are heard only when they fail. */
function runQuietly(command, ...args) {
  // No ._ files from the tar of macOS.
  const env = { ...process.env, COPYFILE_DISABLE: '1' };
  const { status, stdout, stderr, error } = spawnSync(command, args, { env, encoding: 'utf8' });
  if (status !== 0) throw error ?? new Error(`${command} failed:\n${stdout}${stderr}`);
}

/** Only the Node that will run it can make the blob. */
function writeBlob(blob) {
  const config = `${blob}.json`;
  const sounds = readdirSync('dist/sounds').map((file) => [file, join('dist/sounds', file)]);
  const settings = {
    main: 'dist/executable.js',
    assets: { 'game.js': 'dist/game.js', ...Object.fromEntries(sounds) },
    output: blob,
    disableExperimentalSEAWarning: true,
    // The player's NODE_OPTIONS are meant for another Node, and one it lacks would stop this one.
    execArgvExtension: 'none',
  };
  writeFileSync(config, JSON.stringify(settings));
  runQuietly(node, '--experimental-sea-config', config);
  unlinkSync(config);
}

function writeExecutable() {
  const [file, blob] = [join(folder, program), join(folder, 'sea.blob')];
  const isMac = process.platform === 'darwin';
  const bytes = readFileSync(node);
  writeFileSync(file, isWindows ? withoutSignature(bytes) : bytes, { mode: 0o755 });
  writeBlob(blob);
  if (isMac) runQuietly('codesign', '--remove-signature', file);
  runQuietly(
    ...[node, createRequire(import.meta.url).resolve('postject/dist/cli.js')],
    ...[file, 'NODE_SEA_BLOB', blob, '--macho-segment-name', 'NODE_SEA'],
    ...['--sentinel-fuse', 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2'],
  );
  if (isMac) runQuietly('codesign', '--sign', '-', file);
  unlinkSync(blob);
}

/** An older Node takes no notice of `execArgvExtension`. */
function obeysNodeOptions() {
  const env = { ...process.env, NODE_OPTIONS: '--no-such-option' };
  return spawnSync(resolve(folder, program), ['--version'], { env }).status === 9;
}

function treeOf(path) {
  if (statSync(path).isFile()) return readFileSync(path);
  return Object.fromEntries(readdirSync(path).map((entry) => [entry, treeOf(join(path, entry))]));
}

function writeArchive() {
  if (isWindows) writeFileSync(archive, zipSync({ [name]: treeOf(folder) }));
  else runQuietly('tar', '-czf', archive, '-C', 'release', name);
}

checkNodeStandsAlone();
const licences = {
  'guess.txt': 'license',
  'node.txt': findNodeLicence(),
  'packages.txt': 'dist/third-party-notices.txt',
};
await rm(folder, { recursive: true, force: true });
mkdirSync(join(folder, 'licences'), { recursive: true });
for (const [to, from] of Object.entries(licences)) copyFileSync(from, join(folder, 'licences', to));
writeExecutable();
const doubts = doubtsAbout(process, new Date().toISOString().slice(0, 10));
if (obeysNodeOptions()) doubts.push("This Node cannot ignore the player's NODE_OPTIONS.");
for (const doubt of doubts) console.error(`Not for release: ${doubt}`);
writeArchive();
await rm(folder, { recursive: true });
console.log(archive);
