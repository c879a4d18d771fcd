// Checked by the compiler and never run: what the builder infers, and what must not compile.
import { expectTypeOf } from "vitest";
import { z } from "zod";
import { type AnyCouncil, council, definePhase, type Opinion, opinions, peerReview, synthesis } from "../index.ts";

const risks = definePhase("risks", { needs: [opinions] }, async (ctx) => {
  expectTypeOf(ctx.phases.opinions).toEqualTypeOf<Opinion[]>();
  // @ts-expect-error It did not say that it needs the review.
  ctx.phases.peerReview;
  const { replies } = await ctx.gather(ctx.members, {
    instructions: "Worst risk?",
    schema: z.object({ level: z.number() }),
  });
  return replies.map(({ value }) => value.level);
});

const plain = await council().run("?");
expectTypeOf(plain.output).toEqualTypeOf<string>();
expectTypeOf<keyof typeof plain.phases>().toEqualTypeOf<"opinions" | "peerReview" | "synthesis">();

const release = council()
  .phase(opinions())
  .phase(risks)
  .phase(peerReview())
  .phase(synthesis())
  .output(z.object({ ship: z.boolean() }), { agreeOn: (output) => output.ship });
const typed = await release.run("?");
expectTypeOf(typed.output).toEqualTypeOf<{ ship: boolean }>();
expectTypeOf(typed.phases.risks).toEqualTypeOf<number[]>();
release satisfies AnyCouncil;

const replaced = await council().phase(risks, { replace: "peerReview" }).run("?");
expectTypeOf<keyof typeof replaced.phases>().toEqualTypeOf<"opinions" | "risks" | "synthesis">();

// @ts-expect-error A phase before the one that it needs.
council().phase(risks);
// @ts-expect-error The same, for one that overlaps.
council().phase(peerReview());
// @ts-expect-error Two phases with one name.
council().phase(opinions()).phase(opinions());
// @ts-expect-error No phase has this name.
council().phase(risks, { before: "bench" });
