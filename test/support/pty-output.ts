import { readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { isWindows } from './needs.js';

/** The next bytes of a pty whose program has gone. Linux marks their end with an error. */
function readMore(descriptor) {
  const buffer = Buffer.alloc(4096);
  try {
    return buffer.subarray(0, readSync(descriptor, buffer));
  } catch (error) {
    if (error.code === 'EIO') return Buffer.alloc(0);
    throw error;
  }
}

/** Once the program has gone, Node reads a pty just once more, which on a busy machine loses text. */
export function onAllOutput(pty, take) {
  if (isWindows) {
    pty.onData(take);
    return;
  }
  // Latin-1 keeps each byte, so a character that the last read cut in two can still be joined.
  pty.setEncoding('latin1');
  const decoder = new StringDecoder();
  pty.onData((data) => take(decoder.write(Buffer.from(data, 'latin1'))));
  pty.on('end', () => {
    for (let bytes = readMore(pty.fd); bytes.length > 0; bytes = readMore(pty.fd)) {
      take(decoder.write(bytes));
    }
  });
}
