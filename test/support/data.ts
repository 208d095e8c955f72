import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { copyFolder } from './folders.js';

/** A path in this test's own data folder. */
export const dataPath = (name) => join(process.env.GUESS_HOME, name);

export const readData = (name) => readFileSync(dataPath(name), 'utf8');

/** What is in the data folder, apart from the code cache. */
export const recordFiles = () =>
  readdirSync(dataPath('.'), { recursive: true })
    .filter((name) => !name.startsWith('cache'))
    .sort();

export function writeData(name, content) {
  mkdirSync(dirname(dataPath(name)), { recursive: true });
  writeFileSync(dataPath(name), content);
}

/** Root may read any file, so this puts a folder in its place. */
export function makeUnreadable(name) {
  unlinkSync(dataPath(name));
  mkdirSync(dataPath(name));
}

export function saveAsUtf16(name) {
  writeData(name, Buffer.from(`\ufeff${readData(name)}`, 'utf16le'));
}

/** Every file in the data folder, with its bytes. */
export const recordContents = () =>
  recordFiles()
    .filter((name) => statSync(dataPath(name)).isFile())
    .map((name) => [name, readFileSync(dataPath(name), 'latin1')]);

export function loggedRounds() {
  const text = existsSync(dataPath('rounds.jsonl')) ? readData('rounds.jsonl') : '';
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** Takes a store's notices, as stderr would have them. */
export const troubleIn = (store) => store.notices.take().map(({ line }) => line);

/** Files as releases wrote them. They are a promise to players: never edit them. */
export function useSampleData() {
  for (const folder of ['version-1', 'puzzles-version-1']) {
    copyFolder(fileURLToPath(new URL(`../samples/${folder}`, import.meta.url)), dataPath('.'));
  }
}

/** Wins an unseeded arcade round: once it is won, the question ignores the other numbers. */
export const everyNumber = Array.from({ length: 50 }, (_, index) => `${index + 1}\n`).join('');
