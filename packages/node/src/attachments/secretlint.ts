import type { Span } from "@enbanc/provider-kit";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";

/**
 * The rules that find a token by its shape. Left out: the one that obeys `secretlint-disable` comments, and those for
 * URLs and key files, which would hide a whole address or miss a key inside a diff.
 */
const tokenRules = rules.filter(
  ({ meta }) => !/(filter-comments|basicauth|connection-string|privatekey|gcp)$/.test(meta.id),
);

/** Their ranges cover a variable's name and not its value. The secret key is found as an assignment. */
const misplaced = ["AWSSecretAccessKey", "AWSAccountID"];

/** Some rules overflow the stack on a very long text, so it is read in windows that overlap by more than any token. */
const stride = 2 ** 20;
const overlap = 4096;

/**
 * Where secretlint's rules find credentials. They are run without its runner, whose time is quadratic in the number
 * of findings and whose profiler keeps every call in memory.
 */
export function lintedSecrets(text: string): Span[] {
  const spans: Span[] = [];
  for (let from = 0; from < text.length; from += stride) {
    const report = ({ message, range: [start, end] }: { message: string; range: Span }): void => {
      if (!misplaced.includes(message)) spans.push([from + start, from + end]);
    };
    const context = { sharedOptions: {}, createTranslator: () => (id: string) => id, report };
    // Under this name, the npm rule also looks for a registry's token.
    const source = { content: text.slice(from, from + stride + overlap), filePath: ".npmrc", contentType: "text" };
    for (const rule of tokenRules) rule.create(context as never, { enableIDScanRule: true }).file?.(source as never);
  }
  return spans;
}
