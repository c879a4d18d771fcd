import { scrubKeys } from "@enbanc/core/provider";

const secretName = "(?:passw(?:or)?d|secret|token|(?:api|access|private|secret|account)[_-]?key)";

/** Each pattern's one group, if it has one, is kept. */
const credentials = [
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)(?:[\w\s+/=\\:,."']|-(?!----)){40,20000}/g,
  /\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|xox[abeprs]-|[sr]k_live_|whsec_|pypi-|SG\.)(?=[\w.-]{0,80}\d)[\w.-]{20,}/g,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}/g,
  /(hooks\.slack\.com\/services\/)[\w/]+/g,
  /(:\/\/[^\s:/@]{0,100}:)[^\s/@${}]{1,200}(?=@)/g,
  // A quoted value given to such a name, or a long unquoted one with a digit, which is unlikely to be code.
  new RegExp(String.raw`(${secretName}["']?[ \t]{0,20}[:=][ \t]{0,20}["'])[^\s"'$]{8,}(?=["'])`, "gi"),
  new RegExp(String.raw`(${secretName}[ \t]{0,20}[:=][ \t]{0,20})(?=[\w/+=-]{0,80}\d)[\w/+=-]{12,200}$`, "gim"),
];

/** Masks what is plainly a credential. Line breaks stay, so that a finding's line number holds for the original. */
export function maskCredentials(text: string): string {
  const mask = (match: string, group: unknown): string => {
    const kept = typeof group === "string" ? group : "";
    return `${kept}[key]${match.slice(kept.length).replace(/[^\r\n]/g, "")}`;
  };
  return credentials.reduce((masked, pattern) => masked.replace(pattern, mask), scrubKeys(text));
}
