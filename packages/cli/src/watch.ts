import type { Run, RunEvent, Verdict } from "@enbanc/core";
import { Progress, printable, progressLines } from "@enbanc/reporters";
import { createLogUpdate } from "log-update";
import type { Output } from "./io.ts";
import { hasColour, isScreen, say } from "./output.ts";

/** Text to print for an event as it happens, such as a finding. It stays on the screen. */
export type Announce = (event: RunEvent) => string | undefined;

const frameMs = 100;

/** Shows a run's progress until it ends: live rows on a screen, and plain lines elsewhere. It never rejects. */
export async function watch(run: Run<Verdict<unknown>>, stream: Output, announce?: Announce): Promise<void> {
  const live = isScreen(stream) ? createLogUpdate(stream, { showCursor: true }) : undefined;
  const progress = new Progress();
  const lineFor = progressLines();
  const frame = (rows: number): string[] =>
    progress.frame(Date.now(), { columns: stream.columns || 80, rows, colour: hasColour(stream) });
  const draw = (): void => live?.(frame(stream.rows || 24).join("\n"));
  let trouble: unknown;
  const guarded = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      trouble ??= error;
    }
  };
  const timer = live && setInterval(guarded, frameMs, draw);
  run.once("run-start", () => run.record && progress.recall(run.record));
  for await (const event of run) {
    guarded(() => {
      progress.update(event);
      const text = announce?.(event) ?? (live ? undefined : lineFor(event));
      if (text === undefined) return;
      live?.clear();
      stream.write(`${printable(text)}\n`);
    });
  }
  clearInterval(timer);
  guarded(() => {
    // The committed answer and the totals are printed after this, so only the seats' rows stay.
    progress.update({ type: "answer-reset" });
    live?.clear();
    for (const row of live ? frame(Infinity).slice(0, -1) : []) stream.write(`${row}\n`);
  });
  if (trouble) say(stream, `Some progress could not be shown: ${trouble}`);
}
