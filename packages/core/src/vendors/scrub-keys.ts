/** Shapes of vendors' keys, whole or partly masked as some hosts echo them. */
const keyShapes = /\b(?:sk-|csk-|gsk_|xai-|fw_|tgp_|AIza)[\w*-]{12,}/g;

/** Removes the given secrets from a text, and anything else that is shaped like a vendor's key. */
export function scrubKeys(text: string, secrets: readonly (string | undefined)[] = []): string {
  let scrubbed = text;
  for (const secret of secrets) {
    // Shorter ones are placeholders such as "x", and would match inside ordinary words.
    if (!secret || secret.length < 4) continue;
    scrubbed = scrubbed.replaceAll(secret, "[key]").replaceAll(encodeURIComponent(secret), "[key]");
  }
  return scrubbed.replace(keyShapes, "[key]");
}
