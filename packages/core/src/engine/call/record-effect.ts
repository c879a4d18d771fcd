import { Halt } from "../../base/errors.ts";
import { Scope } from "../../base/scope.ts";
import { claimKey, type RunState } from "./run-state.ts";

/** An effect cannot be cancelled, so a run that ends waits this long for its result. Without it, a resume repeats it. */
const graceMs = 10_000;

/** The journalled result of a side effect if there is one. Otherwise performs it, and journals that before returning. */
export async function recordEffect<Value>(
  state: RunState,
  key: string,
  effect: () => Value | Promise<Value>,
): Promise<Value> {
  const { journal, clock, calls } = state;
  claimKey(state, key, "Give each recorded effect its own key.");
  const known = journal.choice(key);
  if (known) return known.value as Value;
  if (journal.strict) throw new Halt("diverged", `The journal holds no result for ${key}.`);

  const waiting = new Scope();
  calls.add(new Promise((resolve) => waiting.onClose(resolve)));
  waiting.onClose(state.scope.onClose(() => waiting.onClose(clock.after(graceMs, () => waiting.close()))));
  try {
    const { value } = JSON.parse(JSON.stringify({ value: await state.perform(key, effect) }));
    waiting.checkOpen();
    await journal.append({ type: "choice", key, value });
    return value;
  } finally {
    waiting.close();
  }
}
