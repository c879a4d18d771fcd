const mebibyte = 1024 * 1024;

/** The largest inputs and replies that enbanc accepts. */
export const limits = {
  seats: 64,
  rounds: 20,
  attachmentBytes: 20 * mebibyte,
  /** Of one tool's result. The rest is cut off, and the model is told. */
  toolCharacters: 40_000,
  /** Tool calls in one reply. */
  callsAtOnce: 16,
  toolSteps: 50,
  replyBytes: 4 * mebibyte,
} as const;
