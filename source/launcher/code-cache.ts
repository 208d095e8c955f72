import type { Stats } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { readCacheFile, writeCacheFile } from './cache-file.js';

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
