const dangling = /(?:[,([{]|\S+ \S+ (?:the|an?|and|or|but|because|of|to|with|than|is|are|your|their|its))$/;
const listOrHeading = /^\s*(?:[-*+#|>]|\d+[.)])/;
const unpunctuated = /(?:(?:\S+ ){3}\S*\p{L}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{8})$/u;

/**
 * Tells a whole reply from a broken one when a stream closes with `[DONE]` and no finish reason. Some hosts never send
 * a reason, and some gateways send `[DONE]` when the host behind them fails, so it goes by what this host has done before.
 */
export class FinishHabit {
  #habit: "unknown" | "sends" | "omits" = "unknown";

  sawReason(): void {
    this.#habit = "sends";
  }

  /** @param counted Whether the host reported usage, which it does when it has finished. */
  isWhole(text: string, counted: boolean): boolean {
    const trimmed = text.trim();
    const lastLine = trimmed.slice(trimmed.lastIndexOf("\n") + 1);
    const ending = lastLine.slice(-200);
    if (this.#habit === "sends" || isLeftOpen(trimmed) || dangling.test(ending)) return false;
    // Prose with no full stop may be either. It is asked again once, which shows whether the host sends reasons.
    const isDoubtful = !counted && !listOrHeading.test(lastLine) && unpunctuated.test(ending);
    const isWhole = this.#habit === "omits" || !isDoubtful;
    this.#habit = "omits";
    return isWhole;
  }
}

/** Whether it stops inside a JSON object or a fenced block. */
function isLeftOpen(text: string): boolean {
  const fences = text.match(/^ *```/gm)?.length ?? 0;
  return (/^\{\s*"/.test(text) && !text.includes("}")) || (fences % 2 === 1 && !text.endsWith("```"));
}
