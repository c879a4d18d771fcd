/**
 * The first choice whose pattern is in the request's own words. Fenced code and quoted lines were pasted in, so they
 * do not count, and neither does a phrase that is denied ("not mission-critical").
 */
export function chosenBy<Choice extends string>(
  question: string,
  patterns: Partial<Record<Choice, RegExp>>,
): Choice | undefined {
  const unfenced = question.split("```").filter((_, index) => index % 2 === 0);
  const words = unfenced.join("\n").replace(/^>.*/gm, "");
  const isDenied = (at: number): boolean =>
    /(\bnot|n['’]t|\bnon|\bno)( need( for| to be)?)?( an?)?[ -]$/i.test(words.slice(Math.max(0, at - 24), at));
  const isIn = (pattern: RegExp): boolean =>
    [...words.matchAll(new RegExp(pattern, "gi"))].some(({ index }) => !isDenied(index));
  return (Object.keys(patterns) as Choice[]).find((choice) => isIn(patterns[choice] as RegExp));
}
