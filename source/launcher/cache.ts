import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { makeFolder, removeFile } from '../system.js';

// The cache folder holds compiled code and unpacked sounds, and all of it can be made again. The
// code is one file, so old ones cannot pile up: a checksum of the rest, a line of JSON, and V8's
// own data. Any trouble with it means only a slower start.

const mostBytes = 32 << 20;

export function readCacheFile(
  path: string,
  isTrusted: (stats: Stats) => boolean = () => true,
): Buffer | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    return isTrusted(stats) && stats.isFile() && stats.size <= mostBytes
      ? readFileSync(file)
      : undefined;
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Replaces the file whole. It never throws, since a failure costs only a cache miss. */
export function writeCacheFile(path: string, make: () => Uint8Array): void {
  const [folder, start] = [dirname(path), `${basename(path)}.`];
  const isTemporary = (name: string): boolean =>
    name.startsWith(start) && /^\d+$/.test(name.slice(start.length));
  try {
    makeFolder(folder);
    try {
      writeFileSync(`${path}.${process.pid}`, make(), { mode: 0o600, flag: 'wx' });
      renameSync(`${path}.${process.pid}`, path);
    } finally {
      // This may remove another game's temporary file, which is harmless once a good file stands.
      for (const name of readdirSync(folder).filter(isTemporary)) {
        removeFile(join(folder, name));
      }
    }
  } catch {
    // The cache is disposable.
  }
}

type CodeCache = {
  /** This names the build and the Node. V8 checks only its version and the source's length. */
  readonly key: string;
  /** The kinds of launch whose code is in the cache. */
  readonly starts: readonly string[];
  readonly data: Buffer;
};

const fileName = 'code.bin';
const checksumBytes = 4;

/** The cache is code, so it is run only if nobody else could have written it. */
function isOwn({ uid, mode }: Stats): boolean {
  return !process.geteuid || (uid === process.geteuid() && (mode & 0o022) === 0);
}

export function readCodeCache(folder: string, key: string): CodeCache | undefined {
  try {
    const bytes = readCacheFile(join(folder, fileName), isOwn);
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

export function writeCodeCache(folder: string, make: () => CodeCache): void {
  writeCacheFile(join(folder, fileName), () => {
    const { data, ...header } = make();
    const body = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), data]);
    const checksum = Buffer.alloc(checksumBytes);
    checksum.writeUInt32LE(crc32(body));
    return Buffer.concat([checksum, body]);
  });
}
