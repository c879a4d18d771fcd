import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { Span } from "./secret-shapes.ts";

/**
 * The rules that find a token by its shape. Left out: the one that obeys `secretlint-disable` comments, and those for
 * URLs and key files, which would hide a whole address or miss a key inside a diff.
 */
const tokenRules = rules.filter(
  ({ meta }) => !/(filter-comments|basicauth|connection-string|privatekey|gcp)$/.test(meta.id),
);

/** Their ranges cover a variable's name and not its value. The secret key is found as an assignment. */
const misplaced = ["AWSSecretAccessKey", "AWSAccountID"];

/**
 * Where secretlint's rules find credentials. They are run without its runner, whose time is quadratic in the number
 * of findings and whose profiler keeps every call in memory.
 */
export function lintedSecrets(content: string): Span[] {
  const spans: Span[] = [];
  const context = {
    sharedOptions: {},
    createTranslator: () => (id: string) => id,
    report: ({ message, range }: { message: string; range: Span }) => !misplaced.includes(message) && spans.push(range),
  };
  const source = { content, filePath: ".npmrc", ext: "", contentType: "text" };
  for (const rule of tokenRules) rule.create(context as never, { enableIDScanRule: true }).file?.(source as never);
  return spans;
}
