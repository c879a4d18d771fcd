import { isKnown, type Names } from "./names.ts";
import { type Token, tokenAt } from "./tokens.ts";
import { isOrdinaryWord } from "./vocabulary.ts";

/** What follows "I am" or "As", for as long as it describes the speaker. */
export interface Description {
  /** A name that comes first, as in "I am X". */
  head?: Token;
  afterHead?: Token;
  /** The names of the speaker's model and maker that come later. */
  credits: Token[];
  /** Whether it says that the speaker is a model, or was made. */
  artificial: boolean;
  /** The last token that belongs to it, and the first that does not. */
  last?: Token;
  next: Token;
}

const mostTokens = 40;
const mostAdjectives = 3;
/** These nouns also qualify others, and "an AI engineer" is a person. */
const alsoAdjective = /^(?:ai|llm|assistant|model|chatbot)$/i;

/**
 * Reads "X, a helpful model built by the team at Y" and the like. It stops at the first word that such a description
 * has no use for, so the names in "an AI and cannot choose between X and Y" are never reached.
 */
export function readDescription(text: string, from: number, names: Names): Description {
  return new Reader(text, from, names).read();
}

class Reader implements Description {
  head?: Token;
  afterHead?: Token;
  credits: Token[] = [];
  artificial = false;
  last?: Token;
  next: Token;
  /** Names in front of the noun, which count once the noun has come: "an OpenAI model". */
  private modifiers: Token[] = [];
  /** How many unlisted words may come next. */
  private adjectivesLeft = 0;
  /** What a name would hang on if it came next. */
  private hook: "start" | "by" | "link" | "pause" | "none" = "start";
  private readonly after: (token: Token) => Token;

  constructor(text: string, from: number, names: Names) {
    this.next = tokenAt(text, from, names);
    this.after = (token) => tokenAt(text, token.end, names);
  }

  read(): Description {
    for (let count = 0; count < mostTokens && this.admits(this.next); count++) {
      const token = this.next;
      const next = this.after(token);
      if (!this.take(token, next)) break;
      const leadsIn = token.role === "filler" || token.role === "stop" || /^[:—–]$/.test(token.text);
      if (this.hook === "start" && !leadsIn) this.hook = "none";
      this.last = token;
      this.next = next;
    }
    return this;
  }

  private admits(token: Token): boolean {
    const { role, text } = token;
    if (role === "other") return this.adjectivesLeft-- > 0;
    if (role === "link") return this.artificial || this.head !== undefined;
    if (role !== "stop") return true;
    if (/^(?:that|which)$/.test(text)) return /^(?:was|is)$/.test(this.after(token).text);
    if (/^(?:was|is)$/.test(text)) return this.artificial && this.after(token).role === "made";
    if (text === "but") return this.last?.role === "other" && !this.artificial;
    return text.endsWith("\n") && this.hook !== "none" && this.hook !== "pause";
  }

  /** False if the token turns out to be part of something else. */
  private take(token: Token, next: Token): boolean {
    switch (token.role) {
      case "name":
        return this.takeName(token, next);
      case "agent": {
        const qualifies = next.role === "other" && !this.artificial && alsoAdjective.test(token.text);
        if (qualifies && !/^(?:agent|made)$/.test(this.after(next).role)) return false;
        this.takeNoun();
        this.adjectivesLeft = next.role === "other" ? 1 : 0;
        break;
      }
      case "article":
        // "An AI, the best choice is X" has moved on, but "X, a small model" has not.
        if (!this.artificial || this.hook !== "pause") this.adjectivesLeft = mostAdjectives;
        break;
      case "made":
        this.artificial ||= this.last?.role !== "other";
        break;
      case "by":
      case "link": {
        const atMaker = token.text === "at" && (this.hook === "by" || this.last?.role === "made");
        this.hook = token.role === "by" || atMaker ? "by" : "link";
        this.adjectivesLeft = 0;
        break;
      }
      case "pause":
        if (this.hook !== "start") this.hook = "pause";
    }
    return true;
  }

  private takeNoun(): void {
    this.artificial = true;
    this.credits.push(...this.modifiers.splice(0));
  }

  private takeName(name: Token, next: Token): boolean {
    // "by the French company X"
    if (name.standing === "plain" && next.role === "filler" && isOrdinaryWord(name.text) && this.last) return true;
    const possessive = isPossessive(next);
    const notable = name.standing !== "plain";
    const isNoun = notable && !possessive && !/^(?:other|agent|filler)$/.test(next.role);
    const isFirst = !this.head && !this.artificial && this.modifiers.length === 0 && this.hook === "none";
    // "The Claude" is a name, but "a Gemini" is a star sign.
    const followsArticle = isFirst && isNoun && this.last?.role === "article" && this.last.text !== "a";
    if ((this.hook === "start" && !possessive) || followsArticle) {
      this.head = name;
      this.afterHead = next;
    } else if (this.isCredit(name, next)) {
      this.credits.push(name);
    } else if (this.artificial || (this.hook === "pause" && !possessive && this.adjectivesLeft <= 0)) {
      return false;
    } else if (possessive || this.hook === "by" || notable) {
      this.modifiers.push(name);
      // The name may itself be the noun: "Google's Gemini", "a Google AI".
      if (isNoun && (isPossessive(this.last) || / (?:AI|LLM)$/.test(name.text))) this.takeNoun();
    }
    if (possessive) this.adjectivesLeft = mostAdjectives;
    else if (this.modifiers.length === 0) this.adjectivesLeft = 0;
    this.hook = "none";
    return true;
  }

  private isCredit({ standing }: Token, next: Token): boolean {
    const { artificial, head, hook, last } = this;
    if (!artificial && !head) return standing === "own" && last?.text === "from";
    if (hook === "by") return true;
    if (hook === "link") return isKnown(standing) || (standing === "likely" && next.role !== "other");
    if (standing === "plain" || last?.role === "other") return false;
    // After a comma, a name that starts a new clause is that clause's subject.
    return hook === "none" || (next.role !== "other" && !/^(?:is|was)$/.test(next.text));
  }
}

function isPossessive(token: Token | undefined): boolean {
  return token?.role === "filler" && /^['’]/.test(token.text);
}
