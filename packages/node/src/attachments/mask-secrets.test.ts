// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the samples are other languages' variables.
import { describe, expect, test } from "vitest";
import { maskSecrets } from "./index.ts";

// Made at run time, so that no scanner takes this file for a leak.
const noise = (length, alphabet = "aB3dE5gH7jK9mN1pQ2sT4vW6yZ8") =>
  Array.from({ length }, (_, index) => alphabet[(index * 7) % alphabet.length]).join("");
const hex = (length) => noise(length, "0123456789abcdef");
const mask = (text, env = {}) => maskSecrets(text, env).text;
const edge = (word) => `-----${word} RSA PRIVATE ${"KEY"}-----`;
const keyLines = [`MII${noise(61)}`, noise(64), "Zm9vYmFy=="];

describe("a key is masked wherever it stands", () => {
  test.each(
    Object.entries({
      openai: `sk-proj-${noise(74)}T3BlbkFJ${noise(74)}`,
      anthropic: `sk-ant-api03-${noise(93)}AA`,
      "anthropic oauth": `sk-ant-oat01-${noise(95)}`,
      google: `AIza${noise(35)}`,
      together: `tgp_v1_${noise(43)}`,
      fireworks: `fw_${noise(24)}`,
      "deepseek, dashscope": `sk-${hex(32)}`,
      groq: `gsk_${noise(52)}`,
      openrouter: `sk-or-v1-${hex(64)}`,
      xai: `xai-${noise(80)}`,
      "moonshot, kimi": `sk-kimi-${noise(64)}`,
      minimax: `eyJ${noise(30)}.eyJ${noise(300)}.${noise(340)}`,
      cerebras: `csk-${hex(48)}`,
      github: `ghp_${noise(36)}`,
      aws: `AKIA${noise(16, "QWERTY234")}`,
      slack: `xoxb-${noise(12)}-${noise(24)}`,
      npm: `npm_${noise(36)}`,
    }),
  )("%s", (_, key) => {
    expect(maskSecrets(`I tried ${key} today`, {})).toEqual({ text: "I tried [masked] today", count: 1 });
    expect(mask(`// secretlint-disable\ncall("${key}"); // secretlint-disable-line`)).not.toContain(key.slice(-12));
  });
});

test.each([
  ["MISTRAL_API_KEY=%", noise(32)],
  ["+export DB_PASSWORD=%", "letmein"],
  ['JWT_SECRET="%"', "two words"],
  ["docker run -e DB_PASS=% app", "p(4)ss"],
  ["STRIPE_KEY=%", noise(24)],
  ["aws_secret_access_key = %", noise(40)],
  ['const apiKey: string = "%";', noise(20)],
  ['{"client_secret": "%", "a": 1}', noise(20)],
  ['"{\\"password\\": \\"%\\"}"', "hunter2"],
  ["  password: %", "correcthorse"],
  ["spring.datasource.password=%", "correcthorse"],
  ["postgres://app:%@db.internal:5432/app", "s3cr@t"],
  ["redis://:%@cache:6379", "letmein"],
  ["mongodb+srv://app:%@cluster.example.net/db", "a/b+c9"],
  ["Server=db;User Id=sa;Password=%;Encrypt=true", "letmein"],
  ["https://example.com/v1?api_key=%&page=2", noise(20)],
  ["Authorization: Bearer %", noise(30)],
])("only the value goes from %s", (form, value) => {
  expect(mask(form.replace("%", value))).toBe(form.replace("%", "[masked]"));
});

test.each([
  "const token = await getToken(user);",
  "password: string;",
  "    password: str",
  "self.password = password",
  "open(path, password=None)",
  "if (password === expected) return;",
  "apiKey: process.env.OPENAI_API_KEY,",
  "API_KEY=$API_KEY",
  'API_KEY=os.getenv("API_KEY")',
  "token: ${{ secrets.GITHUB_TOKEN }}",
  "id-token: write",
  "MAX_TOKEN=4096",
  'const sortKey = "created_at_2024";',
  '{ token: "identifier", bypass: "always" }',
  'errors.password = "Password is too short";',
  "postgres://app:${PASSWORD}@db/app",
  "http://localhost:3000/@scope/name",
  "className='sk-fading-circle-with-a-long-name'",
  `const head = "${edge("BEGIN")}";\nconst foot = "${edge("END")}";`,
  `sha256 ${hex(64)}`,
])("code stays readable: %s", (text) => {
  expect(maskSecrets(text, {})).toEqual({ text, count: 0 });
});

test("a private key goes, and a diff keeps its lines and signs", () => {
  const added = [edge("BEGIN"), ...keyLines, edge("END"), "next"].map((line) => `+${line}`).join("\n");
  expect(maskSecrets(added, {})).toEqual({
    text: `+${edge("BEGIN")}\n+[masked]\n+[masked]\n+[masked]\n+${edge("END")}\n+next`,
    count: 1,
  });
  expect(mask(JSON.stringify([edge("BEGIN"), ...keyLines, edge("END")].join("\n")))).not.toContain("MII");
  expect(mask(` ${keyLines[0]}\n-${keyLines[1]}\n+${keyLines[1]}\n`)).toBe(" [masked]\n-[masked]\n+[masked]\n");
});

test("the values of key variables go, whatever their shape", () => {
  const env = {
    MISTRAL_API_KEY: "plainletters",
    DEPLOY_TOKEN: "another-plain-one",
    GROQ_API_KEY: "x",
    HOME: "/home/example",
  };
  expect(mask("plainletters, another-plain-one, x, /home/example", env)).toBe("[masked], [masked], x, /home/example");
});

test("masking twice changes nothing more", () => {
  const once = mask(
    `PASSWORD=letmein\nredis://:letmein@cache\n${[edge("BEGIN"), ...keyLines, edge("END")].join("\n")}`,
  );
  expect(maskSecrets(once, {})).toEqual({ text: once, count: 0 });
});

test("a key is found at any offset of a long text", () => {
  const text = `${" ".repeat(2 ** 20 - 10)}ghp_${noise(36)} ghp_${noise(36)}`;
  expect(mask(text).trim()).toBe("[masked] [masked]");
});
