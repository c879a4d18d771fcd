import { calibrate, nextToAsk } from "enbanc";
import type { Recording } from "./recordings.ts";

/** Processor time, which a busy machine does not inflate. */
function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Milliseconds to calibrate on 10,000 recorded cases, and for one step of a decision. A council wider than the
 * recording seats its models again, with their answers to other cases.
 */
export function timeCalibration(rows: readonly Recording[], width: number): { calibrate: number; step: number } {
  const models = Object.keys(rows[0]?.answers ?? {});
  const cases = rows.slice(0, 10_000).map((_, at) => {
    const seats = Array.from({ length: width }, (_, seat) => {
      const { answers, gold } = rows[(at + Math.floor(seat / models.length)) % rows.length] as Recording;
      const answer = answers[models[seat % models.length] as string] ?? null;
      return [`seat ${seat}`, answer === gold ? "right" : answer] as const;
    });
    return { answers: Object.fromEntries(seats), correct: "right" };
  });
  const start = processorMs();
  const profile = calibrate(cases);
  const calibrated = processorMs();
  let steps = 0;
  for (const { answers } of cases.slice(0, 500)) {
    const seats: { member: string; answer?: string | null }[] = Object.keys(answers).map((member) => ({ member }));
    while (true) {
      steps++;
      const seat = seats[nextToAsk(profile, seats) ?? -1];
      if (!seat) break;
      seat.answer = answers[seat.member] ?? null;
    }
  }
  return { calibrate: calibrated - start, step: (processorMs() - calibrated) / steps };
}
