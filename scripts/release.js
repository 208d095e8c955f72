// What this system's release is called.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const isWindows = process.platform === 'win32';
export const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
export const name = `guess-${version}-${isWindows ? 'windows' : process.platform}-${process.arch}`;
export const program = isWindows ? 'guess.exe' : 'guess';
export const archive = join('release', `${name}.${isWindows ? 'zip' : 'tar.gz'}`);
