import {
  type Case,
  definePhase,
  type Instructions,
  type Phase,
  type PhaseContext,
  type PlannedStep,
  resolveInstructions,
} from "@enbanc/core";
import { instructionTokens, tokensIn } from "@enbanc/core/internal";
import { z } from "zod";
import { type Confirmation, type Finding, isSerious, type MergedFinding, type Report } from "./finding.ts";
import { type Inspection, inspection } from "./inspection.ts";
import { lookAround } from "./look-around.ts";
import { matching } from "./matching.ts";
import { excerptOf, exhibitsOf, type Part, roomOf, tokensOf, usualPartTokens } from "./parts.ts";
import { secondReaders } from "./second-readers.ts";
import { sourcesOf } from "./sources.ts";

const form = z.object({
  reason: z
    .string()
    .trim()
    .describe("What the material really says at that place, quoting it, and whether the claim fits"),
  ruling: z.enum(["confirmed", "minor", "refuted", "unsure"]),
});

const standard = [
  "The claim above is unchecked, and such claims are often false. Test it against the material. Judge this claim alone, not other faults.",
  "confirmed: you can name a case in which it goes wrong as claimed, and it must be fixed first. minor: it is true, but can wait. refuted: the material contradicts it, or it names no real fault. unsure: the material cannot settle it.",
].join("\n");

const tokens = 300;

type Needs = { inspection: Inspection[]; matching: MergedFinding[] };

/** Puts each critical or important finding that only one model stands behind to a second model. */
export function confirmation({
  instructions,
}: {
  instructions?: Instructions;
} = {}): Phase<"confirmation", Finding[], Needs> {
  // One lone finding for each reviewer.
  const estimate = (setup: Case): PlannedStep[] => [
    {
      seats: setup.members.flatMap(({ id, model }) =>
        secondReaders(setup, [{ seat: id, model: model.id }]).seats.slice(0, 1),
      ),
      reads: instructionTokens + Math.min(usualPartTokens, tokensOf(sourcesOf(setup.task))),
      writes: tokens,
      tools: true,
      attachedText: false,
    },
  ];
  return definePhase("confirmation", { needs: [inspection, matching], estimate }, (ctx) =>
    Promise.all(
      ctx.phases.matching.map(async (finding, index): Promise<Finding> => {
        const backers = finding.reports.filter(isSerious);
        if (!backers.length) return { ...finding, standing: "minor" };
        if (new Set(backers.map(({ model }) => model)).size > 1) return { ...finding, standing: "agreed" };
        const confirmation = await secondWord(
          ctx,
          backers,
          `finding-${index + 1}`,
          resolveInstructions(standard, instructions),
        );
        const standing = !confirmation || confirmation.ruling === "unsure" ? "unverified" : confirmation.ruling;
        const checked = { ...finding, standing, ...(confirmation && { confirmation }) } as const;
        ctx.emit("confirmation", checked);
        return checked;
      }),
    ),
  );
}

/** Asks one reader after another, until one is sure. */
async function secondWord(
  ctx: PhaseContext<Needs>,
  backers: Report[],
  step: string,
  instructions: string,
): Promise<Confirmation | undefined> {
  const { seat, file, line, problem } = backers[0] as Report;
  const claim = { title: "The claim", kind: "claim", text: `${file}, line ${line}: ${ctx.blind(seat, problem).text}` };
  const sources = sourcesOf(ctx.task);
  const { seats, independent } = secondReaders(
    ctx,
    backers,
    ({ id }) => !ctx.phases.inspection.some((heard) => heard.seat === id),
  );
  if (!independent) {
    ctx.caveat({
      code: "same-model",
      message: "With no other model seated, findings were checked by the model that made them.",
    });
  }
  let word: Confirmation | undefined;
  for (const reader of seats) {
    const room = roomOf(
      reader,
      instructionTokens + tokensIn(instructions + claim.text + ctx.task.question),
      usualPartTokens,
    );
    const shown: Part = tokensOf(sources) <= room ? sources : [excerptOf(sources, file, line, room)];
    const exhibits = [claim, ...exhibitsOf(shown)];
    const outcome = await ctx.ask(reader, {
      step,
      purpose: "confirmation",
      tools: true,
      exhibits,
      instructions: [instructions, lookAround(ctx, reader)].filter(Boolean).join("\n"),
      schema: form,
      tokens,
      trim: false,
      attachedText: false,
    });
    if (outcome.ok) word = { seat: reader.id, model: outcome.model, ...outcome.value };
    if (word && word.ruling !== "unsure") break;
  }
  return word;
}
