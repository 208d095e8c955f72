/** What the launcher tells the game about the way that it was started. */
export type Install = {
  /** Holds the sounds. */
  readonly folder: string;
  readonly isExecutable: boolean;
  /** Saves the code compiled so far, unless the cache already serves this kind of start. */
  readonly keepCode: (start: string) => void;
};
