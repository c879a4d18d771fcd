import type { SeatOptions } from "@enbanc/core";
import { type Role, withRole } from "../shared/role.ts";

const roles = (briefs: Record<string, string>): Role[] =>
  Object.entries(briefs).map(([role, brief]) => ({ role, brief }));

/** The standard sets of five roles. */
export const roleSets = {
  general: roles({
    "first-principles thinker": "Set convention aside, and reason up from what must be true.",
    pragmatist: "Ask what can be done soon, with what is at hand.",
    skeptic: "Test the premise, and look for how the obvious answer fails.",
    strategist: "Follow the consequences two steps out, and ask what cannot be undone.",
    outsider: "Reason as the people affected would, with no stake in past choices.",
  }),
  "product-idea": roles({
    "problem analyst": "Ask whether the problem is real, frequent and painful.",
    "customer analyst": "Ask who exactly would pay, and what they use today.",
    "distribution analyst": "Ask how the first thousand customers would hear of it, and at what cost.",
    "execution analyst": "Ask what it takes to build and run, and what the smallest test is.",
    contrarian: "Assume that the popular view is wrong, and make the best case for that.",
  }),
  feature: roles({
    "user-value analyst": "Ask whose day this improves, and by how much.",
    "strategy analyst": "Ask whether it strengthens the product's position or distracts from it.",
    "engineering-cost analyst": "Ask what it costs to build, and then to maintain.",
    "operations analyst": "Ask what it does to support, rollout and reliability.",
    "risk analyst": "Ask what could go wrong for security, privacy, law or trust.",
  }),
  market: roles({
    "buyer-economics analyst": "Ask who holds the budget, and whether the sums work for them.",
    "urgency analyst": "Ask why anyone would buy now and not next year.",
    "competition analyst": "Ask who else serves this need, doing nothing included, and how they would respond.",
    "fit analyst": "Ask whether this team has an edge in this market.",
    "kill-case analyst": "Make the strongest case for dropping it.",
  }),
};

/** The name of a standard set of roles. */
export type RoleSet = keyof typeof roleSets;

/**
 * One seat for each role at least: with too few members, their models take further seats in turn. A member's own role
 * stands, and if every member has one, they sit as they are.
 */
export function seatRoles(
  members: readonly SeatOptions[],
  chosen: RoleSet | readonly (string | Role)[],
): SeatOptions[] {
  if (members.every(({ role }) => role)) return [...members];
  const set = typeof chosen === "string" ? roleSets[chosen] : chosen;
  return Array.from({ length: Math.max(members.length, set.length) }, (_, index) => {
    const { model, fallback } = members[index % members.length] as SeatOptions;
    const seat = members[index] ?? { model, fallback };
    const given = set[index % set.length] as string | Role;
    return withRole(seat, typeof given === "string" ? { role: given } : given);
  });
}
