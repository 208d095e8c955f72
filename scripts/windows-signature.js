/** Where a 64-bit Windows program keeps the offset and the size of its certificate. */
function certificateEntryOf(program) {
  const [signatureAndFileHeader, fieldsBeforeDirectories, fifthDirectory] = [24, 112, 4 * 8];
  const start = program.readUInt32LE(0x3c);
  return start + signatureAndFileHeader + fieldsBeforeDirectories + fifthDirectory;
}

/** postject would leave the entry pointing at other bytes, and then nobody could sign the file. */
export function withoutSignature(program) {
  const entry = certificateEntryOf(program);
  const [offset, size] = [program.readUInt32LE(entry), program.readUInt32LE(entry + 4)];
  const unsigned = offset + size === program.length ? program.subarray(0, offset) : program;
  return Buffer.from(unsigned).fill(0, entry, entry + 8);
}
