import type { Dice } from "./scale.ts";

/** Pieces that the reply parsers and the anonymiser give a meaning to. */
export const pieces = [
  ...["{", "}", "[", '{"a":', '{"answer":"', '"', "'", "\\", "\\u12", ",", ":", "/*", "{a}", '{"output":[', "1e999"],
  ...[
    "<think>",
    "</think>",
    "<think>a</think>",
    "</a",
    "[think]",
    "`",
    "```",
    "```\n",
    "~~~\n",
    "    ",
    "> ",
    "*",
    "(",
  ],
  ...[" ", "\n", "\r\n", "\t", ".", "-", "— ", "a", "A ", "\ud83d", "\u0301", "Ｂ", "§1", "__proto__", "Panelist B "],
  ...[
    "I am ",
    "As ",
    "As an AI ",
    "Claude",
    "Claude, ",
    "I'm Claude. ",
    "Orchid-3 ",
    "made by ",
    "我是",
    "私は",
    "\n— Claude",
  ],
];

export function soup(dice: Dice, count: number): string {
  return Array.from({ length: count }, () => dice.pick(pieces)).join("");
}

/** What comes before and after a long repeat. */
export const frames = [
  ["", ""],
  ["{", "}"],
  ['{"answer":"', '"}'],
  ["<think>", "</think>x"],
  ["I am Claude", "."],
] as const;

export function repeated(piece: string, [before, after]: readonly [string, string], length: number): string {
  return before + piece.repeat(Math.floor((length - before.length - after.length) / piece.length)) + after;
}
