export const EXIT = { done: 0, failed: 1, refused: 2, couldNot: 3 } as const;

/** An error for the user: `message` names the cause and what to do next, and `code` is stable. */
export class ReaError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly exitStatus: number = EXIT.couldNot,
  ) {
    super(message);
  }
}

/** The input is bad, or rea will not accept it. */
export class Refusal extends ReaError {
  constructor(code: string, message: string) {
    super(code, message, EXIT.refused);
  }
}

/** Thrown inside a reader or a decoder; callers see it as a `ReadFailure`. */
export class UnreadableError extends Error {
  constructor(
    readonly code: string,
    cause: string,
  ) {
    super(cause);
  }
}
