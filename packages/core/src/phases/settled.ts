import { sameAnswer } from "../consensus/index.ts";
import type { PhaseContext } from "../engine/run/context.ts";
import type { Opinion } from "../verdict/opinion.ts";

/**
 * Whether the members leave nothing to review: all agree by `agreeOn`, or give equal outputs, or decline. It resolves
 * to false as soon as two differ, so that a review need not wait for the rest.
 */
export function isSettled(ctx: PhaseContext<unknown, Opinion[]>): Promise<boolean> | false {
  if (ctx.task.sealed !== undefined || ctx.exhibits.length) return false;
  const { agreeOn = (output: unknown) => output } = ctx.output ?? {};
  const agree = (a: Opinion, b: Opinion): boolean =>
    a.declined ||
    (!!ctx.output &&
      a.output !== undefined &&
      b.output !== undefined &&
      sameAnswer(agreeOn(a.output), agreeOn(b.output)));

  let first: Opinion | undefined;
  const differs = new Promise<false>((resolve) => {
    const hear = (opinion: Opinion | undefined): void => {
      first ??= opinion;
      if (first && opinion && !agree(first, opinion)) resolve(false);
    };
    for (const { id } of ctx.members)
      ctx.earlier
        .seat(id)
        .then(hear)
        .catch(() => {});
  });
  const allAgree = ctx.earlier
    .all()
    .then((all) => !ctx.exhibits.length && all.every((opinion) => agree(all[0] as Opinion, opinion)));
  allAgree.catch(() => {});
  return Promise.race([differs, allAgree]);
}
