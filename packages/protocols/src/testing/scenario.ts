import { type AnyCouncil, type Model, type ModelRequest, promptText, type TribunalOptions, tribunal } from "enbanc";
import { type JudgeOptions, type MockModel, mockJudge } from "enbanc/mock";

export { codes, holding } from "../../../core/src/testing/scenario.ts";

export const question = "Postgres or Redis for our job queue?";

export const split = ["Postgres", "Postgres", "Redis"];

/** Judges named j1, j2… */
export function judges(count: number, options: JudgeOptions = {}): MockModel[] {
  return Array.from({ length: count }, (_, index) => mockJudge(`j${index + 1}`, options));
}

/** A tribunal with three judges that accept, and no members yet. */
export function thorough(options: TribunalOptions = {}): ReturnType<typeof tribunal> {
  return tribunal({ depth: "thorough", ...options }).bench(judges(3));
}

/** The council with these judges, if it is of a protocol that has a bench. */
export function withBench<Seated extends AnyCouncil<never>>(seated: Seated, bench: readonly Model[]): Seated {
  return (seated.plan.phases.some(({ does }) => does?.includes("judge")) ? seated.bench(bench) : seated) as Seated;
}

/** The requests that these models were sent with the given phase, step, round or seat. */
export function sent(models: MockModel | readonly MockModel[], where: Partial<ModelRequest> = {}): ModelRequest[] {
  const matches = (call: ModelRequest): boolean =>
    Object.entries(where).every(([key, value]) => call[key as keyof ModelRequest] === value);
  return [models].flat().flatMap(({ calls }) => calls.filter(matches));
}

/** All the text of a request. */
export function whole(request: ModelRequest): string {
  return request.system + promptText(request);
}
