/** What the launcher tells the game about the way that it was started. */
export type Install = {
  /** The path of a sound, such as `music.wav`. Undefined if it cannot be put on the disk. */
  readonly soundFile: (name: string) => string | undefined;
  readonly isExecutable: boolean;
  /** Saves the code compiled so far, unless the cache already serves this kind of start. */
  readonly keepCode: (start: string) => void;
};
