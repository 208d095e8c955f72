import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** The folders of the PATH that hold the program, in order. The working directory is never searched. */
export function foldersWith(program: string): string[] {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && existsSync(join(folder, program)));
}
