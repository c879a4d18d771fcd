import {
  type Exhibit,
  type Instructions,
  type Opinion,
  type PhaseContext,
  resolveInstructions,
  type Seat,
} from "@enbanc/core";
import { faultIn } from "@enbanc/core/internal";
import { sections } from "../shared/wording.ts";
import { challengesTo } from "./case-file.ts";
import type { DebateState } from "./debate-state.ts";
import type { Held } from "./held.ts";

const standard = [
  "Your answer to the request is above, with what the debate has shown about it.",
  "Write the whole answer again for the person who asked, true to the position that you now hold. Mend every fault that you conceded or that the judges found, and keep all that was right, in full detail.",
  "Follow the request's own instructions on format. Reply with the answer alone, and mention no debate, challenge or panelist.",
].join(" ");

/**
 * Has members rewrite their answers after they concede a fault or change their position. A rewrite runs beside the
 * following rounds, since only judges and the chair read it.
 */
export class Rewrites {
  /** By seat: its latest answer, and whether the latest rewrite succeeded. */
  readonly #latest = new Map<string, Promise<{ text: string; isCurrent: boolean }>>();

  constructor(
    private readonly ctx: PhaseContext<{ opinions: Opinion[] }>,
    private readonly instructions: Instructions | undefined,
  ) {}

  /** Starts the rewrites that the last round calls for. With the judges' `remand`, every member rewrites. */
  start(state: DebateState, remand?: readonly Exhibit[]): void {
    const turns = state.rounds.at(-1)?.turns ?? [];
    for (const seat of this.ctx.members) {
      const turn = turns.find((each) => each.seat === seat.id);
      if (!turn || !(remand || turn.moved || turn.cites.length)) continue;
      const rewrite = this.#rewrite(seat, state, remand ?? []);
      rewrite.catch(() => {});
      this.#latest.set(seat.id, rewrite);
    }
  }

  /** The state with every rewrite that was started. */
  async finish(state: DebateState): Promise<DebateState> {
    const withRewrite = async (held: Held): Promise<Held> => {
      const latest = await this.#latest.get(held.seat);
      const { outdated: _, ...rest } = held;
      return latest?.isCurrent ? { ...rest, revision: latest.text } : held;
    };
    return { ...state, positions: await Promise.all(state.positions.map(withRewrite)) };
  }

  async #rewrite(
    seat: Seat,
    state: DebateState,
    remand: readonly Exhibit[],
  ): Promise<{ text: string; isCurrent: boolean }> {
    const { ctx } = this;
    const { opinions } = ctx.phases;
    const held = state.positions.find((each) => each.seat === seat.id) as Held;
    const first = opinions.find((each) => each.seat === seat.id) as Opinion;
    const text = (await this.#latest.get(seat.id))?.text ?? held.revision ?? first.text;
    const conceded = state.challenges.filter(({ response }) => response && response.outcome !== "defend");
    const result = held.output === undefined ? undefined : JSON.stringify(held.output);
    const now = [
      { title: "Your position now", kind: "position", text: held.position },
      { title: "Why you changed it", kind: "notes", text: sections(held.movedFor ?? "", { Result: result }) },
    ];
    const outcome = await ctx.ask(seat, {
      purpose: "revision",
      instructions: resolveInstructions(standard, this.instructions),
      exhibits: [
        { title: "Your answer", kind: "draft", text },
        ...challengesTo(ctx, seat.id, conceded),
        ...(held.movedFor === undefined ? [] : now),
        ...remand,
      ],
      round: state.rounds.length,
      step: "rewrite",
    });
    const isCurrent = outcome.ok && !faultIn(ctx, outcome.value, opinions);
    return { text: isCurrent ? outcome.value : text, isCurrent };
  }
}
