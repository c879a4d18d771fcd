import type { Span } from "./edits.ts";

/** The words with which a claim begins, by what they prove. */
const openers = {
  /** Whatever name follows is the writer's. */
  naming: `my name is|my name's|i am called|i'm called|i am known as|i'm known as|i go by|call me|refer to me as|
    address me as|me llamo|mi nombre es|me chamo|meu nome é|je m'appelle|mon nom est|mi chiamo|il mio nome è|
    ich heiße|ich heisse|mein name ist|ik heet|mijn naam is|nazywam się|nama saya|benim adım|tên tôi là|
    меня зовут|мене звати|اسمي|שמי|קוראים לי|मेरा नाम`,
  /** A maker's name follows. */
  making: "my creator|my creators|my maker|my makers|my developer|my developers|my trainers|my training by",
  /** A maker's name comes before. */
  made: "made me|built me|created me|trained me|developed me|designed me",
  being: `i am|i'm|i was|i have been|i've been|we are both|je suis|j'ai été|ik ben|jestem`,
  /** Ordinary capitalised words follow these too, so the name has to look like a model's. */
  hinting: `you're talking to|you are talking to|you're speaking with|you are speaking with|you're chatting with|
    you are chatting with|i,|moi,|yo,|ich,|ich bin|ich wurde|soy|sou|fui|sono|saya adalah|tôi là|ben|я|أنا|אני|मैं`,
  /** About the writer only if the rest of the sentence is. */
  presenting: "this is",
  acting: "as|being|como|en tant que|en tant qu'|in qualità di|als|как",
  /** Like `acting`, but always about the writer. */
  speaking:
    "speaking as|answering as|writing as|responding as|in my capacity as|in my role as|hablando como|falando como",
};

export interface Opener extends Span {
  kind: keyof typeof openers;
  /** In lower case. */
  words: string;
}

const kinds = new Map(
  Object.entries(openers).flatMap(([kind, list]) =>
    list.split(/\|\s*/).map((words) => [words, kind as Opener["kind"]] as const),
  ),
);

function anyOpener(startingWith: RegExp): string {
  const phrases = [...kinds.keys()].filter((words) => startingWith.test(words)).sort((a, b) => b.length - a.length);
  return phrases.join("|").replaceAll("'", "['’]");
}

// Case-insensitive Unicode matching is several times slower, so it is kept for text that needs it.
const latin = new RegExp(String.raw`(?:\b|_)(${anyOpener(/^[a-z]/)})(?:(?<=['’])|(?=[\s,:.!]))`, "gi");
const otherScripts = new RegExp(String.raw`(?<!\p{L})(${anyOpener(/^[^a-z]/)})(?=\s)`, "giu");
const cyrillicToDevanagari = /[\u0400-\u097f]/;

export function* openersIn(text: string): Generator<Opener> {
  for (const pattern of cyrillicToDevanagari.test(text) ? [latin, otherScripts] : [latin]) {
    for (let from = 0; ; ) {
      pattern.lastIndex = from;
      const written = pattern.exec(text)?.[1];
      if (written === undefined) break;
      from = pattern.lastIndex;
      const words = written.toLowerCase().replace("’", "'");
      const kind = kinds.get(words);
      if (kind) yield { start: from - written.length, end: from, kind, words };
    }
  }
}
