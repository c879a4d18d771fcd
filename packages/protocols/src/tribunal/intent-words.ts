import { chosenBy } from "../request-words.ts";
import { type DepthName, depths } from "./depths.ts";
import type { TaskType } from "./options.ts";

type Patterns<Choice extends string> = Partial<Record<Choice, RegExp>>;

function pattern(...forms: string[]): RegExp {
  return new RegExp(`(?:${forms.join("|")})(?![a-z])`, "i");
}

/** What comes before a verb that gives an order: the start of a sentence, or "please", "can you" and their like. */
const order = String.raw`(?:^|[\n.!?:;,]|\b(?:please|(?:can|could|would|will) you|help (?:me|us)(?: to)?|(?:need|want|like) (?:you )?to|how (?:do|can|should|would) (?:I|we|you)|how to|let['’]s))\s{0,3}`;
/** A few words, up to the noun that a verb acts on. */
const upToObject = String.raw`(?: (?!(?:to|that|for|about|on|of|with|which|in)\b)\S+){0,5}? `;
const make =
  "(?:write|draft|create|make|build|generate|give|propose|produce|prepare|do|run|need|want|improve|rewrite|fix|add)";
const language = String.raw`(?:\b(?:python|typescript|javascript|java|rust|golang|in go|in c|ruby|php|kotlin|swift|scala|haskell|elixir|bash|powershell|sql|css|html|react|node\.?js|terraform)|\bc\+\+|\bc#)`;
const software = `(?:code|functions?|methods?|scripts?|library|query|parser|regex|regular expression|algorithm|endpoint|api|cli|\
dockerfile|makefile|component|middleware|webhook|handler|module|class|program|app|server|client|cache|queue|limiter|\
filter|tree|trie|heap|linked list|hash (?:map|table)|lexer|tokeni[sz]er|interpreter|extension|bot|callbacks?|loop|\
scheduler|crawler|scraper|compiler|plugin|hook|(?:unit |integration )?tests?|bug|migration|logging|pagination)`;
const prose = `(?:poem|haiku|story|essay|article|post|letter|e-?mail|speech|toast|summary|announcement|memo|report|song|joke|\
bio|r[eé]sum[eé]|cv|paragraph|sentence|grammar|spelling|typos?|wording|tone|(?<!test |use )case|argument|habit|routine|schedule|\
team|brand|budget|guide|description)s?`;
const judging = String.raw`(?:is|are|does|do|will|would) (?:this|these|my|our|the (?:attached|following))\b[^.?\n]{0,80}\b`;

/** What the request orders, which counts most: "Implement a review queue" is code. */
const orderedTypes: Patterns<TaskType> = {
  review: pattern(
    `${order}(?:review|audit|critique|proofread|assess|look over|(?:take|have) a look at|(?:double-)?check (?:this|these|my|our|the)|(?:find|spot)${upToObject}(?:bugs|flaws|mistakes|problems|holes|vulnerabilities))`,
    `${order}${judging}(?:secure|safe|correct|sound|right|ready|vulnerable|good|ok|okay|handle|work|leak)`,
  ),
  prompt: pattern(`${order}(?:${make}|design|tighten|optimi[sz]e)${upToObject}prompts?`),
  architecture: pattern(
    `${order}(?:plan|design|architect|structure)(?= )`,
    `${order}(?:${make}|outline|sketch)${upToObject}(?:plan|roadmap|architecture|design|schema|data model|strategy)(?! (?:review|validator|parser))`,
  ),
  research: pattern(`${order}(?:research|investigate|survey|compare|find out)(?= )`),
  general: pattern(`${order}${make}${upToObject}${prose}(?=[.,:!?]|$| (?:to|that|for|about|on|of|in|with|from)\\b)`),
  code: pattern(
    `${order}(?:implement|refactor|debug|code|build|fix|patch|port)(?= )`,
    `${order}(?:${make}|optimi[sz]e|convert|speed up)${upToObject}${software}`,
    `${order}(?:add|remove|update|change)\\b[^\\n]{0,60} (?:to|from|in)${upToObject}${software}`,
    `${order}(?:${make}|convert|translate)\\b[^\\n]{0,100}${language}`,
  ),
};

/** What the request mentions, for when it orders none of those. */
const mentionedTypes: Patterns<TaskType> = {
  prompt: /\b(system prompt|prompt (for|that|to|template))\b/,
  review:
    /\b(review|audit|critique|feedback on|any (bugs|flaws|mistakes|problems|issues|holes) (in|with)|how (secure|safe|robust) is (this|my|our)|wrong with (this|my|our))\b/,
  architecture:
    /\b(architect(ure|ural)?|system design|design (an?|the|our)|data model|microservices?|monolith|shard(ing)?|(to|we) (scale|structure))\b/,
  research:
    /\b(research|survey of|compare|comparison|state of the art|literature|evidence|studies|pros and cons|trade-?offs|vs|versus)\b/,
  code: pattern(
    String.raw`\b(?:implement|refactor|debug|stack trace|segfaults?|[a-z]{0,30}exception|(?:type|syntax|value|key)error|compile)`,
    String.raw`\bhow (?:do|can|to)\b[^\n]{0,100}${language}`,
    String.raw`\b(?:my|this|our) ${language}`,
    String.raw`\b${make}${upToObject}${software}`,
  ),
};

/** A depth's name as an instruction: "Nuclear: …", "Go nuclear", "depth nuclear", "Be thorough", "a thorough review". */
function named(depth: DepthName): string {
  const work = "(?:review|audit|analysis|survey|comparison|check|look|answer|question|assessment|pass|debate|tribunal)";
  return [
    String.raw`(?:^|[\n.!?])[\s*[(]{0,4}${depth}(?:,? please| one)?(?=[*\])]{0,2}(?:[:.!]| [—–-]|\s*$)|[\])])`,
    String.raw`${order}(?:go|be|make it|keep it) (?:very |really )?${depth}(?=[.,:;!]|$| (?:on|and|about|here|with)\b)`,
    String.raw`\b(?:depth|mode)(?: ?[:=] ?| )${depth}|\b${depth} (?:depth|mode)`,
    ...(depth === "nuclear"
      ? []
      : [String.raw`\b${depth} (?:(?:security|code|design) )?${work}`, String.raw`\b${depth}ly(?<!quickly)`]),
  ].join("|");
}

const namedDepths: Patterns<DepthName> = Object.fromEntries(
  (Object.keys(depths) as DepthName[]).toReversed().map((depth) => [depth, pattern(named(depth))]),
);

const impliedDepths: Patterns<DepthName> = {
  nuclear: /\bmaximum rigou?r\b/,
  exhaustive: /\b(mission|safety)[- ]critical\b/,
  rigorous: pattern(
    String.raw`\b(?:security (?:review|audit)|(?:review|audit|check|find)\b.{0,60}\b(?:security|vulnerabilit(?:y|ies))|architectur(?:e|al) decision)`,
    `${order}${judging}(?:secure|vulnerable|exploitable)`,
    `${order}how secure is (?:this|my|our)`,
  ),
  thorough: /\b(production[- ](ready|grade)|best[- ]in[- ]class|in[- ]depth|deep dive)\b/,
};

/** One short question of fact. */
const factual =
  /^(what|who|when|where|which|how (many|much|long|far|old)|is|are|was|were|does|do|did)\b[^\n?]{0,100}\?$/i;
/** Words that ask for judgment, or point at the asker's own material or stakes. */
const judgment =
  /\b(should|best|better|worth|ok(ay)?|is it \w+ to|enough|good|right|wrong|I|my|our|we|this|these|attached|(un)?safe|(in)?secure|(il)?legal|ethical|risk[sy]?|dangerous|dos(e|age))\b/i;

/** The type of task that a question's wording asks for. */
export function typeAskedFor(question: string): TaskType {
  return chosenBy(question, orderedTypes) ?? chosenBy(question, mentionedTypes) ?? "general";
}

/** The depth that a question's wording asks for. */
export function depthAskedFor(question: string, type: TaskType): DepthName {
  const isSimple = type === "general" && factual.test(question.trim()) && !judgment.test(question);
  return chosenBy(question, namedDepths) ?? chosenBy(question, impliedDepths) ?? (isSimple ? "quick" : "balanced");
}
