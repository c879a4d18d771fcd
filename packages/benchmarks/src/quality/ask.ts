import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@enbanc/core/internal";
import { digest, type Model, ModelError, type ModelRequest, promptText, type Verdict } from "enbanc";
import { systemClock } from "enbanc/provider";
import type { Checkout } from "./checkout.ts";
import { keepTooLong } from "./reply-cache.ts";

const plainTokens = 2048;
/** A call may wait for hours behind other cases. */
const timeoutSeconds = 86_400;
/** Time for the council to cancel a call that it no longer needs, so that it hears the same calls cached or not. */
const cancelMs = 20;
/** The date is fixed, so that a prompt that states it is the same tomorrow. */
const clock = { ...systemClock, now: () => Date.UTC(2027, 0, 1, 12) };

/** The model's reply to the question alone, with no system prompt. It is empty if the context could not hold it. */
export async function askPlainly(model: Model, question: string): Promise<string> {
  const request: ModelRequest = {
    phase: "plain",
    round: 0,
    seat: model.id,
    step: "ask",
    system: "",
    brief: [],
    prompt: question,
    exhibits: [],
    maxOutputTokens: plainTokens,
  };
  const options = { signal: new AbortController().signal, onText() {}, onProgress() {}, clock };
  const reply = await model.generate(request, options).catch(keepTooLong);
  return "text" in reply ? reply.text : "";
}

/** The parts of the phases' outputs that are read here. Another checkout may lack some. */
interface Phases {
  opinions?: { seat: string; text: string }[];
  peerReview?: { ranking?: string[][] };
  synthesis?: { answer?: string; adopts?: string | null };
}

/** One council's run on one case. */
export interface CouncilRun {
  /** Missing if the council reached none. */
  verdict?: Verdict<string, Phases>;
  /** The verdict's status and caveats, or why there is no verdict. */
  outcome: string;
  /** Every call in order, with its reply. */
  transcript: string[];
}

/** Runs a council. It rejects if a model could not be run, which says nothing about the council. */
export async function askCouncil(
  { name, council }: { name: string; council(): ReturnType<Checkout["council"]> },
  { id, question }: { id: string; question: string },
  members: readonly Model[],
  chair?: Model,
): Promise<CouncilRun> {
  const transcript: string[] = [];
  const faults: unknown[] = [];
  const seat = (model: Model): Model => ({
    ...model,
    // Each run makes one call at a time, so that its replies always arrive in the same order.
    host: `${name}/${id}`,
    concurrency: 1,
    race: false,
    async generate(request, options) {
      await sleep(cancelMs, undefined, { signal: options.signal });
      const call = `${request.phase}, ${request.step}: ${request.seat} (${model.id})`;
      const results = request.turns?.at(-1)?.results.map(({ text }) => text);
      transcript.push(`==== ${call}\n${results?.join("\n") ?? `${request.system}\n\n${promptText(request)}`}`);
      try {
        // Streamed text would start the engine's idle timer, which a busy processor can trip.
        const reply = await model.generate(request, { ...options, onText() {} });
        const calls = reply.calls?.map(({ name, input }) => `\n${name}(${input})`) ?? [];
        transcript.push(`---- reply (${reply.finish})\n${reply.text}${calls.join("")}`);
        return reply;
      } catch (error) {
        transcript.push(`---- error\n${messageOf(error)}`);
        if (!options.signal.aborted && !(ModelError.is(error) && error.kind === "too-long")) faults.push(error);
        throw error;
      }
    },
  });

  const seated = council()
    .members(...members.map(seat))
    .timeout(timeoutSeconds);
  const seed = Number.parseInt(digest(id).slice(0, 7), 16);
  const run = await (chair ? seated.chair(seat(chair)) : seated).run(question, { id, seed, clock }).then(
    (verdict) => ({ verdict, outcome: [verdict.status, ...verdict.caveats.map(({ code }) => code)].join(", ") }),
    (error) => {
      if (error.name !== "DeliberationError") throw error;
      return { outcome: `no verdict: ${messageOf(error)}` };
    },
  );
  if (faults.length) throw faults[0];
  return { ...run, transcript };
}
