import type { Span } from "./secret-shapes.ts";

const assignment =
  /(key(?:_base)?|secret|token|credentials?|pass(?:w(?:or)?d|phrase)?|pwd)(?:\\?["'])?\]?(?:: ?str(?:ing)?(?= ?=))?([ \t]{0,40}(?::=|=>|[:=])[ \t]{0,40})(?![=>:])/gi;
const quoted = /\\?(["'`])((?:(?!\\?\1)[^\n]){1,4000})\\?\1/y;
const bare = /[^\s"'`]{1,4000}/y;
const lineEnd = /[ \t]{0,80}(?:#|\r?\n|$)/y;

/** What stands before "key" in the name of a credential, unlike `sortKey` or `PRIMARY_KEY`. */
const keyKinds =
  /(?:api|access|secret|private|auth|account|signing|encryption|master|license|client|app|service|subscription)[_-]?$/i;
const standIn =
  /^(?:[$<{%[(*]\W|\$[A-Za-z_]\w*$|<|\{\w+\}$|%\w+%$|\[masked\]|(?:true|false|null|none|nil|undefined|yes|no)$)/i;
const typeName =
  /^(?:str|string|bytes|any|unknown|text|bool|boolean|int|number|required|optional|read|write|secretstr)$/i;
const code = /[([{]|[,;:)]$|^[A-Za-z_$][\w$]*(?:\??\.[A-Za-z_$][\w$]*)+$/;

/**
 * Values assigned to names such as `API_KEY`, `password` or `clientSecret`, in .env files, configuration and code.
 * Expressions, types and references to variables are left alone, since a reviewer must be able to read them.
 */
export function* assignedSecrets(text: string): Generator<Span> {
  let done = 0;
  for (const { 0: whole, 1: word = "", 2: sign = "", index } of text.matchAll(assignment)) {
    if (index < done) continue;
    const before = text.slice(Math.max(0, index - 60), index);
    const stem = before.slice(before.search(/(?<![\w.-])[\w.-]*$/));
    if (/^pass$/i.test(word) && /[a-z]$/i.test(stem) && !/^Pass$/.test(word)) continue;
    const start = index + whole.length;
    const literal = matchAt(quoted, text, start);
    const value = literal?.[2] ?? matchAt(bare, text, start)?.[0];
    if (!value || standIn.test(value)) continue;

    const isPassword = /^p|^secret/i.test(word);
    const isNamed = !/^key/i.test(word) || keyKinds.test(stem);
    const isVariable = sign === "=" && word === word.toUpperCase() && stem === stem.toUpperCase();
    let secret: boolean;
    if (!isNamed) secret = stem !== "" && isVariable && value.length >= 16 && isRandom(value) && !code.test(value);
    else if (isVariable)
      secret =
        !/^[\w.]+[([](?:["']|[\w.]*[)\]](?!\w))/.test(text.slice(start, start + 80)) &&
        (isPassword || !/^\d{1,7}$/.test(value));
    else if (literal) secret = isLiteralSecret(value, isPassword);
    else secret = isBareSecret(value, isPassword, sign, matchAt(lineEnd, text, start + value.length) !== null, before);
    if (!secret) continue;

    const from = literal ? start + literal[0].indexOf(literal[1] ?? "") + 1 : start;
    const length =
      literal || isVariable || !/[;?&]/.test(before.at(-stem.length - 1) ?? "") ? value.length : value.search(/[;&]|$/);
    done = from + length;
    yield [from, done];
  }
}

function isLiteralSecret(value: string, isPassword: boolean): boolean {
  if (/^[A-Z]+(?:_[A-Z]+)+$|\$\{|^[\s,)+]/.test(value)) return false;
  if (isPassword) return value.length >= 4 && !/pass(?:word|phrase)(?:\s|$)/i.test(value);
  return !/\s/.test(value) && (value.length >= 24 || (value.length >= 8 && isRandom(value)));
}

function isBareSecret(value: string, isPassword: boolean, sign: string, endsLine: boolean, before: string): boolean {
  // A parameter of a URL or a connection string.
  if (sign === "=" && /[;?&][\w.-]*$/.test(before)) return isPassword || isRandom(value);
  if (code.test(value) || typeName.test(value)) return false;
  if (value.length >= 16 && isRandom(value)) return true;
  if (
    !isPassword ||
    !endsLine ||
    (/^[a-z_]*(?:pass|pwd|secret)(?:word)?$/i.test(value) && /_|^pass|^pwd|^secret|[A-Z]/.test(value))
  )
    return false;
  // With spaces round the equals sign, a plain word is more likely a variable than a setting.
  return value.length >= 4 && (!/ :?=/.test(sign) || /[^A-Za-z_]/.test(value));
}

function isRandom(value: string): boolean {
  return /\d/.test(value) && /[A-Za-z]/.test(value);
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}
