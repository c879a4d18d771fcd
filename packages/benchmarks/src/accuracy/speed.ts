import { calibrate, nextToAsk } from "enbanc";
import type { Recording } from "./recordings.ts";

/** Milliseconds to calibrate on 10,000 recorded cases, and for one step of a decision. Wide councils repeat models on other cases. */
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
  const start = performance.now();
  const profile = calibrate(cases);
  const calibrated = performance.now();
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
  return { calibrate: calibrated - start, step: (performance.now() - calibrated) / steps };
}
