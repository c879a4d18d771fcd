import { type AnyCouncil, council, definePhase, type Model, opinions } from "enbanc";

const repeat = definePhase("repeat", { needs: [opinions], estimate: () => [] }, (ctx) =>
  ctx.conclude({ answer: ctx.phases.opinions[0]?.text }),
);

/** A council of one whose opinion is the answer, so that a run makes a single query. */
export function alone(model: Model): AnyCouncil {
  return council().members(model).phase(opinions()).phase(repeat);
}
