/** A mistake on the command line. Its message is the cause, as one lower-case clause. */
export class UsageError extends Error {
  constructor(
    cause: string,
    /** The word at fault, where there is one. */
    readonly word?: string,
  ) {
    super(cause);
  }
}
