import type { ModelRequest } from "enbanc";
import type { Fields } from "enbanc/mock";
import { type Kind, lot, names, normal, type World } from "./world.ts";

/** Qualities are standard normal, and a reader sees each with this much noise. */
const noise = 0.7;
/** How often a member reaches the common conclusion, and not one of two others. */
const orthodoxy = 0.7;
/** How often a reader takes an answer for a conclusion of its own. */
const misreading = 0.05;
/** An answer that seems worse than these is rated flawed, or wrong. */
const below = { flawed: 0, wrong: -1.5 };
/** How often a judge accepts the best answer, and does not ask for a synthesis. */
const acceptance = 0.7;

/** Stands where a reply has prose, until the reply is given its length. */
export const blank = "~";

/** Begins each simulated text, so that a reader can tell what it is and look up its author's hidden quality. */
export function markOf(kind: Kind, model: string): string {
  return `(${kind}-${model.replace("m", "s")}) `;
}

export function kindsIn(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(/\((opinion|review)-\w+\) /g), ([, kind]) => String(kind)));
}

function authorOf(text: string): string {
  return `m${/\((?:opinion|turn)-s(\d+)\) /.exec(text)?.[1]}`;
}

/** What a simulated model makes of the exhibits that it is shown: the fields of its reply that are not filler. */
export function viewOf(world: World, seed: number, model: string, kind: Kind, request: ModelRequest): Fields {
  const fields = (request.form?.schema ?? request.schema)?.properties ?? {};
  const key = `${model} ${request.phase} ${request.step}`;
  const conclusionOf = (author: string): number =>
    author === "m1" ? 0 : Math.max(0, Math.ceil((2 * (lot(seed, `${author} holds`) - orthodoxy)) / (1 - orthodoxy)));
  const read = request.exhibits.flatMap(({ label, text }) => {
    const author = authorOf(text);
    const seen = normal(seed, `${author} quality`) + noise * normal(seed, `${key} on ${author}`);
    const side = lot(seed, `${key} misreads ${author}`) < misreading ? author : conclusionOf(author);
    return label ? [{ label, author, seen, side }] : [];
  });
  const among = (labels: readonly unknown[] = []): typeof read => read.filter(({ label }) => labels.includes(label));
  const ranking = among(fields.ranking?.items?.enum)
    .sort((a, b) => b.seen - a.seen)
    .map(({ label }) => label);
  const byLabel = (of: (answer: (typeof read)[number]) => unknown): Fields =>
    Object.fromEntries(read.map((answer) => [answer.label, of(answer)]));
  const adopts = read.find(({ author }) => author === "m1")?.label ?? read[0]?.label;
  const view = {
    adopts,
    ...(ranking.length > 0 && { ranking }),
    finalAnswers: byLabel(({ side }) => `Plan ${side}`),
    // Every member makes the same choice. Where the schema has a note, each words its own.
    output: { choice: "yes", note: blank },
  };

  if (kind === "opinion") return { output: view.output, evidence: [blank] };
  if (kind === "challenge") return { ...view, weakest: byLabel(() => blank) };
  if (kind === "review") {
    const rate = (seen: number): string => (seen < below.wrong ? "wrong" : seen < below.flawed ? "flawed" : "sound");
    return { ...view, reviews: byLabel(({ seen }) => ({ strengths: blank, faults: blank, rating: rate(seen) })) };
  }
  if (kind === "judgment") {
    const checks = ranking.slice(0, 3).map((panelist) => ({ panelist }));
    return { ...view, checks, ruling: lot(seed, `${key} rules`) < acceptance ? "accept" : "synthesise" };
  }
  if (kind !== "turn") return view;
  const held = world.agrees ? 0 : conclusionOf(model);
  const rivals = among(Object.keys(fields.stances?.properties ?? {}));
  const target = rivals[Math.floor(lot(seed, `${key} ${request.round} counters`) * rivals.length)];
  const revisers = names("m", 5).sort((a, b) => lot(seed, `${a} revises`) - lot(seed, `${b} revises`));
  const revises = request.round === 1 && revisers.slice(0, world.revising).includes(model);
  const [challenge = ""] = Object.keys(fields.responses?.properties ?? {});
  return {
    ...(revises && { responses: { [challenge]: { outcome: "concede" } } }),
    stances: Object.fromEntries(
      rivals.map(({ label, author }) => [label, conclusionOf(author) === held ? "agree" : "disagree"]),
    ),
    ...(held !== conclusionOf(model) && { outcome: "concede", position: blank, stability: 1 }),
    ...(target && !world.agrees && { counter: { rival: target.label } }),
  };
}
