import { findBylines } from "./bylines.ts";
import { findClaims } from "./claims.ts";
import { outsideCode } from "./code-spans.ts";
import { applyEdits, type Edit, type Span } from "./edits.ts";
import { type Author, Names, stemOf } from "./names.ts";
import { findSelfTalk } from "./self-talk.ts";
import { findUnspacedClaims } from "./unspaced-claims.ts";

/**
 * The text without who wrote it. An opening or a sign-off that only gives a name is dropped, and elsewhere the name
 * becomes "[redacted]". Code stays as it is, and so does a model that is the subject and not the speaker.
 *
 * @param author Helps to recognise the writer's own names. A claim is removed whatever name it gives.
 * @example redactIdentity("As Claude, made by Anthropic, I advise B.") // "I advise B."
 */
export function redactIdentity(text: string, author: Author = {}): string {
  const names = new Names(author);
  const claims = [findClaims, findUnspacedClaims, findBylines].flatMap((find) => find(text, names));
  const genuine = outsideCode(text, claims);
  const claimed = new Set(
    genuine.flatMap((claim) => claim.names.map(({ start, end }) => stemOf(text.slice(start, end)))),
  );
  const edits = genuine.flatMap(({ start, end, names, removable }) =>
    removable ? [{ start, end, text: "" }] : names.map(hide),
  );
  return applyEdits(text, edits.concat(outsideCode(text, findSelfTalk(text, names, claimed)).map(hide)));
}

function hide({ start, end }: Span): Edit {
  return { start, end, text: "[redacted]" };
}
