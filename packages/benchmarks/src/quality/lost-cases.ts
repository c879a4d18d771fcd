import type { Answers, CouncilCase } from "./measure-answers.ts";
import type { ReadCase } from "./measure-readers.ts";

/** Describes each case that a council got wrong although a member had it right, seated or asked plainly. */
export function lostAnswers({ plain, councils }: Answers): string[] {
  return [...councils].flatMap(([name, cases]) =>
    cases.flatMap((run) => {
      const seated = [...run.seated].filter(([, { isRight }]) => isRight).map(([seat]) => seat);
      const alone = [...plain].filter(([, marks]) => marks.get(run.id)?.isRight).map(([member]) => member);
      if (run.mark.isRight || seated.length + alone.length === 0) return [];
      const lines = [
        `${name} lost ${run.id}: ${run.mark.note} (${run.outcome})`,
        `Right when seated: ${seated.join(", ") || "nobody"}`,
        ...(plain.size ? [`Right when asked plainly: ${alone.join(", ") || "nobody"}`] : []),
        ...decisionOf(run),
        run.path,
      ];
      return [`- ${lines.join("\n  - ")}`];
    }),
  );
}

/** Describes each question on which the readers missed or merged a pair. */
export function lostPairs(rows: ReadonlyMap<string, readonly ReadCase[]>): string[] {
  return [...rows].flatMap(([name, cases]) =>
    cases.flatMap(({ id, agreeing, differing, outcome, path }) => {
      const missed = agreeing.filter((isMerged) => !isMerged).length;
      const merged = differing.filter(Boolean).length;
      return missed + merged ? [`- ${name} on ${id}: ${missed} missed, ${merged} merged (${outcome}). ${path}`] : [];
    }),
  );
}

function decisionOf({ verdict }: CouncilCase): string[] {
  if (!verdict) return [];
  const { phases, consensus, author, answer, dissent } = verdict;
  const list = (groups: string[][] | undefined, within: string, between: string): string =>
    groups?.map((group) => group.join(within)).join(between) || "none";
  const kept = phases.opinions?.find(({ text }) => text.trim() === answer.trim())?.seat;
  const followed = kept
    ? `kept the answer of ${kept}`
    : `followed ${phases.synthesis?.adopts ?? "nobody that it names"}`;
  return [
    `Ranking: ${list(phases.peerReview?.ranking, " = ", " > ")}`,
    `Groups: ${list(consensus?.blocs, " + ", " | ")}. Dissent: ${dissent.map(({ seat }) => seat).join(", ") || "none"}`,
    `${author?.seat === kept ? "The count" : `The chair (${author?.model})`} ${followed}`,
  ];
}
