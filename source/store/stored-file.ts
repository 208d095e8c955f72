import { basename, dirname } from 'node:path';
import { removeFile } from '../system.js';
import { followLinks, readText, retryingOnWindows } from './disk.js';
import type { Content, Format, Unusable } from './formats.js';
import type { Notices } from './notices.js';
import { leftoversOf, replaceFile, replaceKeepingCopy, withLock } from './safe-write.js';

/** The usable part of a file, and what is wrong with the rest, in words to follow its name. */
type Found<Value> = { readonly value: Value; readonly fault?: string };

const longestKeyShown = 20;

function faultOf([first, ...others]: readonly string[]): string | undefined {
  if (first === undefined) return undefined;
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  return `has a bad entry, "${first.slice(0, longestKeyShown)}"${more}`;
}

/** A small file that is replaced whole. Trouble becomes a notice, and no content is ever lost. */
export class StoredFile<Value extends object> {
  #latest?: { readonly text: string; readonly content: Content<Value> | Unusable };

  constructor(
    private readonly path: string | null,
    private readonly format: Format<Value>,
    private readonly notices: Notices,
  ) {}

  read(): Value {
    const found = this.notices.attempt('read', this.path, (path) => this.#load(path));
    if (!found) return this.format.empty;
    // An update sets the faulty file aside, so that the player hears of it only once.
    return (found.fault && this.update(() => undefined)) || found.value;
  }

  /**
   * `change` sees the latest value, and gives a new one or undefined to leave it.
   * Returns the value that stands afterwards, or undefined if the file cannot be used.
   */
  update(change: (value: Value) => Value | undefined): Value | undefined {
    return this.notices.attempt('save', this.path, (path) => {
      const target = followLinks(path);
      return withLock(target, () => {
        const found = this.#load(path);
        if (!found) return undefined;
        if (found.fault) {
          const copy = replaceKeepingCopy(target, this.format.print(found.value));
          this.notices.add(`${basename(path)} ${found.fault}, and the original is kept as ${copy}`);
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
        for (const leftover of leftoversOf(target)) removeFile(leftover);
      });
    } catch {
      // Leftovers are not worth a notice, and the file's own save will report real trouble.
    }
  }

  /** A save reads the file again under its lock, and parsing a large one twice would be slow. */
  #parse(text: string): Content<Value> | Unusable {
    if (this.#latest?.text !== text) this.#latest = { text, content: this.format.parse(text) };
    return this.#latest.content;
  }

  /** Gives undefined for a newer version's file, which must be left alone. */
  #load(path: string): Found<Value> | undefined {
    const { empty } = this.format;
    const text = retryingOnWindows(() => readText(path));
    if (text === '') return { value: empty };
    const content = text === undefined ? 'damaged' : this.#parse(text);
    if (content === 'damaged') return { value: empty, fault: 'is damaged' };
    if (content !== 'newer') return { value: content.value, fault: faultOf(content.badKeys) };
    const name = basename(path);
    this.notices.add(`${name} is from a newer version, and is left as it is in ${dirname(path)}`);
    return undefined;
  }
}
