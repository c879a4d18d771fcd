import { type PhaseContext, restoreNames, sealedSeat } from "@enbanc/core";

/**
 * Makes a preset's own result the verdict's output, unless the caller asked for another with `.output()`. It is the
 * finished record, so seats take the place of aliases in all but the answer.
 */
export function concludeResult<Result>(ctx: PhaseContext, blind: Result, answer = ctx.conclusion.answer): Result {
  const seats = [...ctx.members.map(({ id }) => id), ...(ctx.task.sealed === undefined ? [] : [sealedSeat])];
  const names = Object.fromEntries(seats.map((seat) => [ctx.alias(seat), seat]));
  const result: Result = JSON.parse(JSON.stringify(blind), (_, value) =>
    typeof value === "string" && value !== answer ? restoreNames(value, names, ctx.task) : value,
  );
  if (!ctx.output) ctx.conclude({ output: result });
  return result;
}
