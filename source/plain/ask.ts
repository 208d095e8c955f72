/** Prints a prompt and gives the next line, or undefined at the end of the input. */
export type Ask = (prompt: string) => Promise<string | undefined>;
