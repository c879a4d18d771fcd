import { checkedOptions } from "../options.ts";
import { boundsOf, totalOf } from "../phases/draw.ts";
import { chosenBy } from "../request-words.ts";
import { type Depth, type DepthName, depths } from "./depths.ts";
import { type TaskType, type TribunalOptions, tribunalOptionsSchema } from "./options.ts";

/** What a tribunal makes of a question, before any call. */
export interface Intent {
  type: TaskType;
  depth: string;
  /** Whether the question's wording picked the depth. */
  inferred: boolean;
  /** The depth's terms, with any named rounds. */
  terms: Depth;
  advocates: { least: number; most: number };
  judges: { least: number; most: number };
}

const typeWords: Partial<Record<TaskType, RegExp>> = {
  prompt: /\b(system prompt|prompt (for|that|to|template)|(write|improve|rewrite) (an?|this|my|the) prompt)\b/,
  review: /\b(review|audit|critique)\b/,
  architecture: /\b(architect(ure|ural)?|system design|design (an?|the|our)|data model|microservices?)\b/,
  code: /\b(implement|refactor|debug|(write|build|create|fix)\b.{0,60}\b(code|function|class|script|program|module|library|query|parser|tests?|bug|api|cli))\b/,
  research: /\b(research|investigate|survey|compare|comparison|state of the art|literature)\b/,
};

const depthWords: Partial<Record<DepthName, RegExp>> = {
  nuclear: /\bmaximum rigou?r\b/,
  exhaustive: /\bmission[- ]critical\b/,
  rigorous: /\b(security (review|audit)|(review|audit)\b.{0,60}\bsecurity|architectur(e|al) decision)\b/,
  thorough: /\b(production[- ]ready|best[- ]in[- ]class)\b/,
};

/** One short question of fact, which asks for no advice. */
const simple =
  /^(?!.*\b(should|best|better|our|we)\b)(what|who|when|where|which|how (many|much)|is|are|does|do|did|can)\b[^\n?]{0,100}\?$/i;

/**
 * The task type, the depth and the numbers of seats that a tribunal wants for a question. Only the question's own words
 * count, never an attachment's.
 *
 * @example tribunalIntent("Write a production-ready rate limiter").depth // "thorough"
 */
export function tribunalIntent(question: string, options: TribunalOptions = {}): Intent {
  return intentOf(question, checkedOptions("tribunal", tribunalOptionsSchema, options));
}

/** The same, for options that have been checked. */
export function intentOf(question: string, options: TribunalOptions): Intent {
  const type = options.type ?? chosenBy(question, typeWords) ?? "general";
  const isSimple = type === "general" && question.length < 200 && simple.test(question.trim());
  const depth = options.depth ?? chosenBy(question, depthWords) ?? (isSimple ? "quick" : "balanced");
  const { extends: base = Object.hasOwn(depths, depth) ? (depth as DepthName) : "balanced", ...own } =
    options.depths?.[depth] ?? {};
  const standard: Depth = { ...depths[base], ...own };
  const terms = { ...standard, rounds: options.rounds ?? standard.rounds };
  const range = ([least, most]: readonly [number, number]): Intent["judges"] => ({ least, most });
  return {
    type,
    depth,
    inferred: options.depth === undefined,
    terms,
    advocates: range(boundsOf(terms.advocates)),
    judges: range(totalOf(terms.judges)),
  };
}
