import type { Challenge, Hearing, Judgment } from "@enbanc/protocols";
import { decided, fatesOf, pastTense, stepsOf } from "@enbanc/protocols/internal";
import { wordsFor } from "./data.ts";
import { type Content, type Html, html } from "./markup.ts";
import { badge, few, fold, remark, seatName, table, tag, titled, widePanel } from "./parts.ts";
import type { RunView } from "./view.ts";

/** How the verdict was reached, a sentence a step. The sentences name every seat, so a wide panel's are folded away. */
export function story(view: RunView): Content {
  const { debate, bench, opinions = [] } = view.phases;
  if (!debate?.rounds.length && !bench?.hearings.length) return null;
  const steps = html`<ol class="steps">${stepsOf(view).map((step) => html`<li>${step}</li>`)}</ol>`;
  return opinions.length > widePanel ? fold("Step by step", steps) : steps;
}

function fateOf({ response }: Challenge): string {
  return response ? pastTense[response.outcome] : "unanswered";
}

/** Each challenge and its fate, under the seat that had to answer it. */
export function challenges({ debateState, phases, say }: RunView): Content {
  const all = (debateState ?? phases.challenges)?.challenges ?? [];
  if (all.length === 0) return null;
  const exchange = (challenge: Challenge): Html => {
    const { id, from, round, text, response } = challenge;
    return remark(
      html`${tag(id)} from ${seatName(from)} ${round > 0 && html`<small>in round ${round}</small>`}`,
      say(text),
      remark(
        [badge(fateOf(challenge)), response && html` <small>in round ${response.round}</small>`],
        say(response?.text),
      ),
    );
  };
  const groups = [...new Set(all.map(({ to }) => to))].map((seat) => {
    const faced = all.filter(({ to }) => to === seat);
    const fates = faced.map(fateOf);
    const counts = [...new Set(fates)].map(
      (fate) => html` ${badge(fate, fates.filter((each) => each === fate).length)}`,
    );
    return fold(html`To ${seatName(seat)}${counts}`, faced.map(exchange), all.length <= 6);
  });
  return [html`<p class="soft">${fatesOf(all)}</p>`, few(groups, widePanel)];
}

/** Each hearing with every judge's ruling, then what fresh eyes made of the answer. */
export function rulings(view: RunView): Content {
  const { bench, freshEyes } = view.phases;
  const hearings = (bench?.hearings ?? []).map((hearing, at) =>
    titled(
      [at ? "Hearing after remand " : "Hearing ", badge(hearing.decision)],
      countOf(hearing),
      hearing.judgments.map((judgment) => judgmentCard(view, judgment)),
    ),
  );
  const readings = (freshEyes?.readings ?? []).map(({ model, objection, finding }, at) =>
    remark(
      html`${seatName(model)} on the ${at ? "revision" : "answer"} ${badge(`${objection === "none" ? "no" : objection} objection`)}`,
      view.say(finding),
    ),
  );
  const replaced = freshEyes?.revised && fold("The answer before its revision", view.say(view.phases.ruling?.answer));
  return [hearings, titled("Fresh eyes", readings, replaced)];
}

function countOf(hearing: Hearing): Content {
  const count = html`<p class="soft">${decided(hearing)}</p>`;
  return hearing.tally.ranking.flat().length > widePanel ? fold("The count", count) : count;
}

function judgmentCard({ phases, say }: RunView, judgment: Judgment): Html {
  const { seat, ruling, reasons, ranking, checks, concern, scores } = judgment;
  const rank = phases.bench?.drawn.find((judge) => judge.seat === seat)?.rank ?? "replacement";
  const criteria = Object.keys(Object.values(scores ?? {})[0] ?? {});
  const marks = (of: string): Content[] => criteria.map((criterion) => scores?.[of]?.[criterion]);
  const places = table(
    ["Place", "Answer", ...criteria.map(wordsFor)],
    ranking.map((ranked, at) => [at + 1, seatName(ranked), ...marks(ranked)]),
  );
  return html`<div class="card">
    <p class="lead">${seatName(seat)} ${badge(ruling)} ${!seat.startsWith(`${rank}:`) && html`<small>${rank}</small>`}</p>
    ${say(reasons)}
    ${concern && concern !== reasons && remark(html`<b>Concern</b>`, say(concern))}
    ${checks.map((check) => remark(html`${badge(check.finding)} a claim by ${seatName(check.seat)}`, say(check.claim), say(check.why)))}
    ${fold(html`Ranks ${seatName(ranking[0] ?? "nobody")} first`, places)}
  </div>`;
}
