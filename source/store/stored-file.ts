import type { Unread } from '../engine/round/unread.js';
import { removeFile } from '../system.js';
import { readText, realPathOf, retryingOnWindows } from './disk.js';
import type { Content, Format, Unusable } from './formats.js';
import { type Fault, faultNotice, type Notices } from './notices.js';
import { leftoversOf, replaceFile, replaceKeepingCopy, withLock } from './safe-write.js';

/** The usable part of a file, if it has one, and what is wrong with the rest. */
type Found<Value> = { readonly value?: Value; readonly fault?: Fault };

/** Sees the latest value, and gives a new one or undefined to leave it. */
export type Change<Value> = (value: Value) => Value | undefined;

/** A small file that is replaced whole. Trouble becomes a notice, and no content is ever lost. */
export class StoredFile<Value extends object> {
  #latest?: { readonly text: string; readonly content: Content<Value> | Unusable };

  constructor(
    private readonly path: string | null,
    private readonly format: Format<Value>,
    private readonly notices: Notices,
  ) {}

  /** A faulty file stays as it is, so that the player can mend it in place. */
  read(): Value | Unread {
    const { path } = this;
    if (path === null) return this.format.empty;
    const found = this.notices.attemptRead(path, () => this.#load(path));
    if (found?.fault) this.notices.add(faultNotice(path, found.fault));
    return found?.value ?? 'unread';
  }

  update(change: Change<Value>): void {
    this.notices.attemptSave(this.format.saved, this.path, (path) => this.#rewrite(path, change));
  }

  /** Removes the temporary files of a game that was killed as it saved. */
  tidy(): void {
    try {
      const target = this.path && realPathOf(this.path);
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

  #load(path: string): Found<Value> {
    const text = retryingOnWindows(() => readText(path));
    if (text === '') return { value: this.format.empty };
    const content = text === undefined ? 'damaged' : this.#parse(text);
    if (content === 'damaged') return { fault: content };
    // A newer version's file must be left alone, so it is neither read nor saved.
    if (content === 'newer') throw Object.assign(new Error(content), { code: 'ENEWER' });
    const { value, badKeys } = content;
    return badKeys.length > 0 ? { value, fault: badKeys } : { value };
  }

  /** A save builds on a faulty file's usable part, and keeps the original as a copy. */
  #rewrite(path: string, change: Change<Value>): void {
    const target = realPathOf(path);
    withLock(target, () => {
      const { value = this.format.empty, fault } = this.#load(path);
      const changed = change(value);
      if (!changed) return;
      const text = this.format.print(changed);
      if (!fault) return replaceFile(target, text);
      const copy = replaceKeepingCopy(target, text);
      const outdates = faultNotice(path, fault).line;
      this.notices.add({ ...faultNotice(path, fault, copy), outdates });
    });
  }
}
