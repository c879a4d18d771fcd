import { type AnyCouncil, council } from "@enbanc/core";
import { z } from "zod";
import { advisory, advisoryOptionsSchema } from "./advisory/advisory.ts";
import { checkedOptions } from "./options.ts";
import { review } from "./review/index.ts";
import { reviewOptionsSchema } from "./review/options.ts";
import { roundtable, roundtableOptionsSchema } from "./roundtable/roundtable.ts";
import { secondOpinion, secondOpinionOptionsSchema } from "./second-opinion/second-opinion.ts";
import { synod, synodOptionsSchema } from "./synod/synod.ts";
import { tribunal, tribunalIntent } from "./tribunal/index.ts";
import { tribunalOptionsSchema } from "./tribunal/options.ts";

/** How many models a preset wants. It runs with fewer: judges then take fresh seats. */
export interface Wants {
  members: number;
  /** For `.bench([...])`. */
  judges: number;
  /** Whether it wants one more model, which takes no part, for `.bench({ freshEyes })`. */
  freshEyes: boolean;
}

/** A protocol as a command line or a config file sees it. Both functions check their options, which are JSON. */
export interface Preset<Options extends z.ZodObject = z.ZodObject> {
  /** One line on what it does. */
  summary: string;
  options: Options;
  create(options?: unknown): AnyCouncil;
  wants(question: string, options?: unknown): Wants;
}

function preset<Options extends z.ZodObject>(
  name: string,
  summary: string,
  schema: Options,
  create: (options: z.infer<Options>) => AnyCouncil,
  wants: (options: z.infer<Options>, question: string) => Partial<Wants> & Pick<Wants, "members">,
): Preset<Options> {
  const checked = (options: unknown = {}): z.infer<Options> =>
    checkedOptions(name, schema as unknown as z.ZodType<z.infer<Options>>, options);
  return {
    summary,
    options: schema,
    create: (options) => create(checked(options)),
    wants: (question, options) => ({ judges: 0, freshEyes: false, ...wants(checked(options), question) }),
  };
}

/** The protocols that take a question, by name. */
export const presets = {
  council: preset("council", "Opinions, blind peer review and a synthesis", z.strictObject({}), council, () => ({
    members: 3,
  })),
  tribunal: preset(
    "tribunal",
    "Advocates debate, and a bench of judges rules",
    tribunalOptionsSchema,
    tribunal,
    (options, question) => {
      const { advocates, judges, terms } = tribunalIntent(question, options);
      return { members: advocates.most, judges: judges.most, freshEyes: terms.freshEyes };
    },
  ),
  synod: preset("synod", "Answers are graded for trust, and the best stands trial", synodOptionsSchema, synod, () => ({
    members: 3,
    judges: 1,
  })),
  advisory: preset(
    "advisory",
    "Five advisers with different roles, and one recommendation",
    advisoryOptionsSchema,
    advisory,
    ({ roles }) => ({ members: Array.isArray(roles) ? roles.length : 5 }),
  ),
  roundtable: preset(
    "roundtable",
    "Analysts cross-examine each other, and a judge writes a memo",
    roundtableOptionsSchema,
    roundtable,
    ({ depth }) => ({ members: depth === "quick" ? 3 : 5, judges: 1 }),
  ),
  review: preset("review", "Reviewers find faults, and code decides a gate", reviewOptionsSchema, review, () => ({
    members: 3,
    judges: 1,
  })),
  "second-opinion": preset(
    "second-opinion",
    "One model diagnoses a problem that you are stuck on",
    secondOpinionOptionsSchema,
    secondOpinion,
    () => ({ members: 1 }),
  ),
} satisfies Record<string, Preset>;

/** A key of `presets`. */
export type PresetName = keyof typeof presets;
