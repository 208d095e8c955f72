import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { makeFolder } from '../system/make-folder.js';

// The file is a checksum of the rest, a line of JSON, and V8's own data. There is only one, so old
// ones cannot pile up. Any trouble with it means a slower start, and nothing else.

export type CodeCache = {
  /** Names the build and the Node. V8 itself checks only its version and the source's length. */
  readonly key: string;
  /** The kinds of start whose code it holds. */
  readonly starts: readonly string[];
  readonly data: Buffer;
};

const fileName = 'code.bin';
const checksumBytes = 4;
const mostBytes = 32 << 20;

/** The cache is code, so it is run only if nobody else could have written it. */
function readOwnFile(path: string): Buffer | undefined {
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(file);
    const isOwn =
      !process.geteuid || (stats.uid === process.geteuid() && (stats.mode & 0o022) === 0);
    return isOwn && stats.isFile() && stats.size <= mostBytes ? readFileSync(file) : undefined;
  } finally {
    closeSync(file);
  }
}

export function readCodeCache(folder: string, key: string): CodeCache | undefined {
  try {
    const bytes = readOwnFile(join(folder, fileName));
    const body = bytes?.subarray(checksumBytes);
    // V8 does not promise to survive damaged data.
    if (!body || bytes?.readUInt32LE() !== crc32(body)) return undefined;
    const lineEnd = body.indexOf('\n');
    const header: Omit<CodeCache, 'data'> = JSON.parse(body.toString('utf8', 0, lineEnd));
    return header.key === key ? { ...header, data: body.subarray(lineEnd + 1) } : undefined;
  } catch {
    return undefined;
  }
}

function replaceWhole(folder: string, bytes: Buffer): void {
  const temporary = join(folder, `${fileName}.${process.pid}`);
  try {
    writeFileSync(temporary, bytes, { mode: 0o600, flag: 'wx' });
    renameSync(temporary, join(folder, fileName));
  } finally {
    // A rival game that loses its temporary file loses nothing, since a cache now stands.
    const leftovers = readdirSync(folder).filter((name) => /^code\.bin\.\d+$/.test(name));
    for (const name of leftovers) rmSync(join(folder, name), { force: true });
  }
}

export function writeCodeCache(folder: string, make: () => CodeCache): void {
  try {
    makeFolder(folder);
    const { data, ...header } = make();
    const body = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), data]);
    const checksum = Buffer.alloc(checksumBytes);
    checksum.writeUInt32LE(crc32(body));
    replaceWhole(folder, Buffer.concat([checksum, body]));
  } catch {
    // The next start will try again.
  }
}
