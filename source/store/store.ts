import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Sound } from '../engine/flow/state.js';
import type { Days } from '../engine/modes/daily.js';
import {
  mergeSolved,
  type SolvedPuzzles,
  solvedAlone,
  solvedNumbers,
} from '../engine/modes/puzzles.js';
import type { FinishedRound, Progress, Stats } from '../engine/records/stats.js';
import { LogTally } from '../engine/records/tallies.js';
import { beats, type HighScore, noScore, type Score } from '../engine/round/scoring.js';
import { ifRead, type Unread } from '../engine/round/unread.js';
import { type Folders, findFolders } from './folders.js';
import { dailyFormat, highScoreFormat, puzzlesFormat, settingsFormat } from './formats.js';
import { Notices, overtakenNotice } from './notices.js';
import { RoundLog } from './round-log.js';
import { type Change, StoredFile } from './stored-file.js';

function findPaths(): Stats['files'] {
  const folders = findFolders();
  const inFolder = (kind: keyof Folders, ...names: string[]): string | null =>
    folders ? join(folders[kind], ...names) : null;
  return {
    highScore: inFolder('data', 'scores', 'high_score.txt'),
    rounds: inFolder('data', 'rounds.jsonl'),
    daily: inFolder('data', 'daily.json'),
    settings: inFolder('config', 'settings.json'),
    puzzles: inFolder('data', 'puzzles.json'),
  };
}

/**
 * The data folder. Every method is synchronous, so that neither a key nor a signal can come
 * between a win and its save.
 */
export class Store {
  readonly notices = new Notices();
  readonly #paths = findPaths();
  readonly #highScore = new StoredFile(this.#paths.highScore, highScoreFormat, this.notices);
  readonly #daily = new StoredFile(this.#paths.daily, dailyFormat, this.notices);
  readonly #settings = new StoredFile(this.#paths.settings, settingsFormat, this.notices);
  readonly #puzzles = new StoredFile(this.#paths.puzzles, puzzlesFormat, this.notices);
  readonly #log = new RoundLog(this.#paths.rounds, this.notices);
  #runId = '';

  readHighScore(): HighScore {
    const record = this.#highScore.read();
    return record === 'unread' || beats(record, noScore) ? record : undefined;
  }

  offerHighScore(score: Score): void {
    if (!beats(score, ifRead(this.#highScore.read()))) return;
    this.#update(this.#highScore, (latest) => (beats(score, latest) ? score : undefined));
  }

  logRound({ run, ...round }: FinishedRound): void {
    if (run?.games === 1) this.#runId = randomUUID();
    const time = new Date().toISOString();
    this.#log.append({ time, ...round, run: run && { id: this.#runId, ...run } });
    this.#tidy();
  }

  /** Either file may hold a day that the other lacks. Where they differ, the log is right. */
  readDays(): Days | Unread {
    const [file, logged] = [this.#daily.read(), this.#log.days()];
    return file === 'unread' || logged === 'unread' ? 'unread' : { ...file.days, ...logged };
  }

  /** Play goes on from whichever of the two files can be read. */
  readGuessesOn(date: string): readonly number[] {
    return ifRead(this.#log.days())?.[date] ?? ifRead(this.#daily.read())?.days[date] ?? [];
  }

  /** Returns false, and saves nothing, if the files already have other guesses for that day. */
  saveDay(date: string, guesses: readonly number[]): boolean {
    let isAhead = !ifRead(this.#log.days())?.[date];
    this.#update(this.#daily, (file) => {
      const stored = file.days[date] ?? [];
      isAhead &&= stored.length < guesses.length && stored.every((each, i) => each === guesses[i]);
      return isAhead ? { ...file, days: { ...file.days, [date]: guesses } } : undefined;
    });
    if (!isAhead) this.notices.add(overtakenNotice);
    return isAhead;
  }

  readSolved(): SolvedPuzzles | Unread {
    return ifRead(this.#puzzles.read())?.solved ?? 'unread';
  }

  addSolved(fresh: SolvedPuzzles): void {
    this.#update(this.#puzzles, (file) => ({
      ...file,
      solved: mergeSolved(file.solved, fresh),
    }));
  }

  readSound(): Sound {
    const { effects: cues = false, music = false } = ifRead(this.#settings.read()) ?? {};
    return { cues, music };
  }

  saveSound({ cues, music }: Partial<Sound>): void {
    this.#update(this.#settings, (settings) => ({
      ...settings,
      effects: cues ?? settings.effects,
      music: music ?? settings.music,
    }));
  }

  readProgress(today: string): Progress {
    const tally = new LogTally();
    const logged = this.#log.read((line) => tally.add(line));
    const days = this.readDays();
    const highScore = this.readHighScore();
    const solved = this.readSolved();
    const others = {
      highScore: ifRead(highScore) ?? null,
      puzzlesSolved: solvedNumbers(ifRead(solved) ?? {}),
      puzzlesSolvedAlone: solvedAlone(ifRead(solved) ?? {}),
      files: this.#paths,
    };
    const isUnread = {
      rounds: logged === 'unread',
      highScore: highScore === 'unread',
      puzzles: solved === 'unread',
      dailies: days === 'unread',
    };
    return { ...tally.result(today, days, others), isUnread };
  }

  #update<Value extends object>(file: StoredFile<Value>, change: Change<Value>): void {
    file.update(change);
    this.#tidy();
  }

  /** Every save clears what a killed game left beside any of the files. */
  #tidy(): void {
    for (const file of [this.#highScore, this.#daily, this.#settings, this.#puzzles]) file.tidy();
  }
}
