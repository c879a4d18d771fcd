import { entriesOf } from "@enbanc/core";
import { parseJson } from "@enbanc/provider-kit";
import { placesOf, reviewInWords } from "../markdown/council-sections.ts";
import { data } from "./data.ts";
import { type Content, html } from "./markup.ts";
import { few, fold, remark, seatName, tag, titled, widePanel } from "./parts.ts";
import type { RunView } from "./view.ts";

/** The independent answers, best first where they were ranked, each with what its blind readers said. */
export function answers(view: RunView): Content {
  const { debateState, phases, say } = view;
  const { opinions = [], peerReview } = phases;
  const places = peerReview ? placesOf(peerReview) : [];
  const order = [...new Set([...places.map(([, seat]) => seat), ...opinions.map(({ seat }) => seat)])];
  const folds = opinions
    .toSorted((a, b) => order.indexOf(a.seat) - order.indexOf(b.seat))
    .map(({ seat, text, summary: conclusion = text, notes, doubts, output }) => {
      const [place, , firsts] = places.find(([, ranked]) => ranked === seat) ?? [];
      const note = peerReview?.unreviewed.includes(seat) ? "unreviewed" : firsts && `${firsts} readers put it first`;
      const summary = html`${place && tag(`place ${place}`)} ${view.holder(seat)} <small>${note}</small>
        <span class="gist" dir="auto">${view.gist(conclusion)}</span>`;
      return fold(summary, [
        say(text),
        output !== undefined && data(view, output),
        titled("Its case", say(notes)),
        titled("Its own doubts", say(doubts)),
        titled("What its readers said", readersOf(view, seat)),
        titled("As revised", say(debateState?.positions.find((latest) => latest.seat === seat)?.revision)),
      ]);
    });
  return few(folds, widePanel);
}

function readersOf({ phases: { peerReview, critique, challenges }, say }: RunView, author: string): Content {
  const reviews = peerReview?.ballots.flatMap(({ seat, critiques }) =>
    critiques.filter((on) => on.seat === author).map((on) => remark(seatName(seat), say(reviewInWords(on)))),
  );
  const grades = critique?.grades
    .filter(({ to }) => to === author)
    .map(({ from, flaw, credibility, reliability, intimacy, selfOrientation }) => {
      const marks = `credibility ${credibility}, reliability ${reliability}, relevance ${intimacy}, bias ${selfOrientation}`;
      return remark(html`${seatName(from)} <small>${marks}</small>`, say(flaw));
    });
  const agreements = challenges?.examinations
    ?.filter(({ agree }) => agree.seat === author)
    .map(({ seat, agree }) => remark(html`${seatName(seat)} agrees on one point`, say(agree.point)));
  return [reviews, grades, agreements];
}

/** The replies to the phases that have not finished, as they came: they are paid for, and shown nowhere else. */
export function repliesSoFar(view: RunView): Content {
  const finished = new Set(entriesOf(view.entries, "phase").map(({ name }) => name));
  const latest = new Map(entriesOf(view.entries, "call").map((call) => [call.key, call]));
  const replies = [...latest.values()].flatMap(({ phase, round, seat, result }) => {
    if (finished.has(phase) || !("text" in result)) return [];
    const where = `${phase}${round ? `, round ${round}` : ""}${result.finish === "length" ? ", cut off" : ""}`;
    return [
      fold(
        html`${seatName(seat)} <small>${where}</small>`,
        data(view, parseJson(result.text) ?? result.text),
        latest.size <= 8,
      ),
    ];
  });
  return few(replies, 12);
}
