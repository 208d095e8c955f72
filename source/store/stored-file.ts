import { rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { followLinks } from './links.js';
import type { Notices } from './notices.js';
import { leftoversOf, replaceFile, replaceKeepingCopy, withLock } from './safe-write.js';
import { readText } from './text.js';
import { retryingOnWindows } from './windows.js';

export type Unusable = 'damaged' | 'newer';

export type Salvage<Value> = {
  readonly value: Value;
  /** Names the entries left out, where the rest of the file was good. */
  readonly badKeys?: readonly string[];
};

export type Format<Value> = {
  /** What a missing or empty file holds. */
  readonly empty: Value;
  readonly parse: (text: string) => Value | Unusable;
  readonly print: (value: Value) => string;
  /** What can still be had when the text is damaged. */
  readonly salvage?: (text: string) => Salvage<Value> | Unusable;
  /** Leaves a damaged file where the player can mend it, until a save needs its name. */
  readonly isLeftToMend?: boolean;
};

type Found<Value> =
  | { readonly state: 'good'; readonly value: Value }
  | (Salvage<Value> & { readonly state: Unusable });

const longestKeyShown = 20;

function faultText({
  state,
  badKeys: [first, ...others] = [],
}: {
  state: Unusable;
  badKeys?: readonly string[];
}): string {
  if (first === undefined) return state === 'newer' ? 'is from a newer version' : 'is damaged';
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  return `has a bad entry, "${first.slice(0, longestKeyShown)}"${more}`;
}

/** A small file that is replaced whole. Trouble becomes a notice, and no content is ever lost. */
export class StoredFile<Value extends object> {
  constructor(
    private readonly path: string | null,
    private readonly format: Format<Value>,
    private readonly notices: Notices,
  ) {}

  read(): Value {
    const { format } = this;
    const found = this.notices.attempt('read', this.path, (path) => {
      const loaded = this.#load(path);
      if (loaded.state === 'newer' || format.isLeftToMend) this.#tellIfLeft(path, loaded);
      return loaded;
    });
    if (!found) return format.empty;
    const needsMending = found.state === 'damaged' && !format.isLeftToMend;
    return (needsMending && this.update(() => undefined)) || found.value;
  }

  /**
   * `change` sees the latest value, and gives a new one or undefined to leave it.
   * Returns the value that stands afterwards, or undefined if the file cannot be used.
   */
  update(change: (value: Value) => Value | undefined): Value | undefined {
    return this.notices.attempt('save', this.path, (path) => {
      const target = followLinks(path);
      return withLock(target, () => {
        const found = this.#load(target);
        if (found.state === 'newer') return void this.#tellIfLeft(path, found);
        if (found.state === 'damaged') {
          const copy = replaceKeepingCopy(target, this.format.print(found.value));
          this.notices.add(
            `${basename(path)} ${faultText(found)}, and the original is kept as ${copy}`,
          );
        }
        const changed = change(found.value);
        if (changed) replaceFile(target, this.format.print(changed));
        return changed ?? found.value;
      });
    });
  }

  /** Removes the temporary files of a game that was killed as it saved. */
  tidy(): void {
    try {
      const target = this.path && followLinks(this.path);
      if (!target || leftoversOf(target).length === 0) return;
      withLock(target, () => {
        for (const leftover of leftoversOf(target)) rmSync(leftover, { force: true });
      });
    } catch {
      // Litter is not worth a notice, and the file's own save will tell of real trouble.
    }
  }

  #load(path: string): Found<Value> {
    const { empty, parse, salvage } = this.format;
    const text = retryingOnWindows(() => readText(path));
    if (text === '') return { state: 'good', value: empty };
    const parsed = text === undefined ? 'damaged' : parse(text);
    if (typeof parsed !== 'string') return { state: 'good', value: parsed };
    const saved = parsed === 'damaged' && salvage ? salvage(text ?? '') : parsed;
    return typeof saved === 'string'
      ? { state: saved, value: empty }
      : { state: 'damaged', ...saved };
  }

  #tellIfLeft(path: string, found: Found<Value>): void {
    if (found.state === 'good') return;
    this.notices.add(
      `${basename(path)} ${faultText(found)}, and is left as it is in ${dirname(path)}`,
    );
  }
}
