import type { ModelReply } from "@enbanc/core";

/** Shapes of vendors' keys, whole or partly masked as some hosts echo them. */
const keyShapes = /\b(?:sk-|csk-|gsk_|xai-|fw_|tgp_|pplx-(?=\w{20})|AIza)[\w*-]{12,}/g;

/** Removes the given secrets from a text, and anything else that is shaped like a vendor's key. */
export function scrubKeys(text: string, secrets: readonly (string | undefined)[] = []): string {
  let scrubbed = text;
  for (const secret of secrets) {
    // Shorter ones are placeholders such as "x", and would match inside ordinary words.
    if (!secret || secret.length < 4) continue;
    const forms = [secret, encodeURIComponent(secret), secret.replaceAll("/", "\\/")];
    for (const form of forms) scrubbed = scrubbed.replaceAll(form, "[key]");
  }
  return scrubbed.replace(keyShapes, "[key]");
}

/** A reply may well hold a shorter one by chance, such as the placeholder "sk-no-key-required". */
const shortestInReply = 20;

/**
 * Removes these exact secrets from a reply as it streams, since a gateway may echo one there and peers would read it.
 * The function returns what is safe to pass on. Called with nothing, it returns the end that it was holding back.
 */
export function replyScrubber(secrets: readonly string[]): (delta?: string) => string {
  const sought = secrets.filter(({ length }) => length >= shortestInReply);
  const longest = Math.max(0, ...sought.map(({ length }) => length));
  let pending = "";
  return (delta) => {
    const text = sought.reduce((sofar, secret) => sofar.replaceAll(secret, "[key]"), pending + (delta ?? ""));
    let safe = delta === undefined ? text.length : Math.max(0, text.length - longest);
    while (safe < text.length && !sought.some((secret) => secret.startsWith(text.slice(safe)))) safe += 1;
    pending = text.slice(safe);
    return text.slice(0, safe);
  };
}

/** A whole reply as plain JSON, without these exact secrets in its text, calls, state or citations. */
export function scrubReply(reply: ModelReply, secrets: readonly string[]): ModelReply {
  const sought = secrets.filter(({ length }) => length >= shortestInReply);
  const without = (text: string, forms: string[]): string =>
    forms.reduce((sofar, secret) => sofar.replaceAll(secret, "[key]"), text);
  const citations = reply.citations?.map((citation) => ({
    ...citation,
    end: citation.end && without(reply.text.slice(0, citation.end), sought).length,
  }));
  const inJson = sought.map((secret) => JSON.stringify(secret).slice(1, -1));
  return JSON.parse(without(JSON.stringify({ ...reply, citations }), inJson));
}
