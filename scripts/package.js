// Builds an archive of a single executable, from dist and the Node that runs this script.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { inject } from 'postject';

const { platform, arch } = process;
const node = realpathSync(process.execPath);
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const name = `guess-${version}-${platform === 'win32' ? 'windows' : platform}-${arch}`;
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

/** Only the Node that will run it can make the blob. */
function makeBlob() {
  const [config, output] = [join(folder, 'sea.json'), join(folder, 'sea.blob')];
  const sounds = readdirSync('dist/sounds').map((file) => [file, join('dist/sounds', file)]);
  const settings = {
    main: 'dist/executable.js',
    assets: { 'game.js': 'dist/game.js', ...Object.fromEntries(sounds) },
    output,
    disableExperimentalSEAWarning: true,
  };
  writeFileSync(config, JSON.stringify(settings));
  execFileSync(node, ['--experimental-sea-config', config], {
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  const blob = readFileSync(output);
  for (const file of [config, output]) rmSync(file);
  return blob;
}

async function writeExecutable() {
  const file = join(folder, platform === 'win32' ? 'guess.exe' : 'guess');
  cpSync(node, file);
  chmodSync(file, 0o755);
  if (platform === 'darwin') execFileSync('codesign', ['--remove-signature', file]);
  await inject(file, 'NODE_SEA_BLOB', makeBlob(), {
    sentinelFuse: 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2',
    machoSegmentName: 'NODE_SEA',
  });
  if (platform === 'darwin') execFileSync('codesign', ['--sign', '-', file]);
}

function treeOf(path) {
  if (statSync(path).isFile()) return readFileSync(path);
  return Object.fromEntries(readdirSync(path).map((entry) => [entry, treeOf(join(path, entry))]));
}

function writeArchive() {
  const archive = `${folder}.${platform === 'win32' ? 'zip' : 'tar.gz'}`;
  if (platform === 'win32') writeFileSync(archive, zipSync({ [name]: treeOf(folder) }));
  else execFileSync('tar', ['-czf', archive, '-C', 'release', name]);
  return archive;
}

checkNodeStandsAlone();
const companions = {
  'licences/guess.txt': 'license',
  'licences/node.txt': findNodeLicence(),
  'licences/packages.txt': 'dist/third-party-notices.txt',
};
rmSync(folder, { recursive: true, force: true });
mkdirSync(join(folder, 'licences'), { recursive: true });
for (const [to, from] of Object.entries(companions))
  cpSync(from, join(folder, to), { recursive: true });
await writeExecutable();
console.log(writeArchive());
rmSync(folder, { recursive: true });
