import { basename, dirname } from 'node:path';
import type { Notices } from './notices.js';
import { moveAside, replaceFile, withLock } from './safe-write.js';
import { readText } from './text.js';

export type Unusable = 'damaged' | 'newer';

export type Format<Value> = {
  /** What a missing or empty file holds. */
  readonly empty: Value;
  readonly parse: (text: string) => Value | Unusable;
  readonly print: (value: Value) => string;
  /** Leaves a damaged file where the player can mend it, until a save needs its name. */
  readonly isLeftToMend?: boolean;
};

/** A small file that is replaced whole. Trouble becomes a notice, and no content is ever lost. */
export class StoredFile<Value extends object> {
  constructor(
    private readonly path: string,
    private readonly format: Format<Value>,
    private readonly notices: Notices,
  ) {}

  read(): Value {
    const { path, format, notices } = this;
    const found = notices.attempt('read', path, () => this.#load()) ?? format.empty;
    if (typeof found !== 'string') return found;
    const afterMoving = found === 'damaged' && !format.isLeftToMend && this.update(() => undefined);
    if (afterMoving) return afterMoving;
    this.#tellOf(found);
    return format.empty;
  }

  /**
   * `change` sees the latest value, and gives a new one or undefined to leave it.
   * Returns the value that stands afterwards, or undefined if the file cannot be used.
   */
  update(change: (value: Value) => Value | undefined): Value | undefined {
    const { path, format, notices } = this;
    return notices.attempt('save', path, () =>
      withLock(path, () => {
        const found = this.#load();
        if (found === 'newer') return void this.#tellOf(found);
        if (found === 'damaged') {
          notices.add(`${basename(path)} is damaged, and is kept as ${moveAside(path)}`);
        }
        const value = found === 'damaged' ? format.empty : found;
        const changed = change(value);
        if (changed) replaceFile(path, format.print(changed));
        return changed ?? value;
      }),
    );
  }

  #load(): Value | Unusable {
    const text = readText(this.path);
    return text === '' ? this.format.empty : this.format.parse(text);
  }

  #tellOf(trouble: Unusable): void {
    const state = trouble === 'newer' ? 'from a newer version' : 'damaged';
    this.notices.add(
      `${basename(this.path)} is ${state}, and is left as it is in ${dirname(this.path)}`,
    );
  }
}
