interface Details {
  /** The input that the sentence belongs beside. */
  field?: string;
  /** A rule of the game, which the GM may pass by hand, rather than nonsense. */
  canOverrule?: boolean;
}

/** Stops a call with a sentence for the GM. Nothing the call did is kept. */
export class Refusal extends Error {
  readonly details: Details;

  constructor(sentence: string, details: Details = {}) {
    super(sentence);
    this.details = details;
  }
}

export function refuse(sentence: string, field?: string): never {
  throw new Refusal(sentence, field === undefined ? {} : { field });
}

/** Runs `read`, putting any refusal beside `field`. */
export function inField<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) refuse(error.message, field);
    throw error;
  }
}
