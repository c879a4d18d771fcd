const undecided = /^((it|that) depends|depends|unclear|unsure|unknown|undecided|no answer)\b/i;

/** Whether a conclusion commits to anything. One that does not agrees with no other. */
export function isFirm(conclusion: string | null | undefined): conclusion is string {
  return !!conclusion && !undecided.test(conclusion);
}
