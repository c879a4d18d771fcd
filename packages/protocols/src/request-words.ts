/** A request without its fenced code and quoted lines, which were pasted in. */
function ownWords(question: string): string {
  const unfenced = question.split("```").filter((_, index) => index % 2 === 0);
  return unfenced.join("\n").replace(/^>.*/gm, "");
}

/** The first choice whose pattern is in the request's own words, and not denied ("not mission-critical"). */
export function chosenBy<Choice extends string>(
  question: string,
  patterns: Partial<Record<Choice, RegExp>>,
): Choice | undefined {
  const words = ownWords(question);
  const isDenied = (at: number): boolean =>
    /(\bnot|n['’]t|\bnon|\bno)( need( for| to)?)?( be| go)?( an?| too)?[ -]$/i.test(
      words.slice(Math.max(0, at - 24), at),
    );
  const isIn = (pattern: RegExp): boolean =>
    [...words.matchAll(new RegExp(pattern, "gi"))].some(({ index }) => !isDenied(index));
  return (Object.keys(patterns) as Choice[]).find((choice) => isIn(patterns[choice] as RegExp));
}
