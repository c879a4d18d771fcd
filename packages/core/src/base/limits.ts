const mebibyte = 1024 * 1024;

/** The largest inputs and replies that enbanc accepts. */
export const limits = {
  seats: 64,
  rounds: 20,
  attachmentBytes: 20 * mebibyte,
  replyBytes: 4 * mebibyte,
} as const;
