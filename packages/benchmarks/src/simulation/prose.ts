import { lot } from "./world.ts";

const words =
  `the a queue worker table index lock write read retry load failure cost team data job order delay backup limit
  is holds needs loses keeps scales blocks avoids adds of in under with without because when and but so each every
  simple durable slow cheap single shared`.split(/\s+/);

const pool = Array.from({ length: 2000 }, (_, sentence) => {
  const drawn = Array.from({ length: 14 }, (_, at) => words[Math.floor(lot(sentence, `word ${at}`) * words.length)]);
  return `${drawn.join(" ").replace(/^./, (first) => first.toUpperCase())}.${sentence % 5 ? " " : "\n"}`;
}).join("");

/** Exactly so many characters of seeded sentences, which end in no space. */
export function prose(length: number, seed: number, key: string): string {
  const start = Math.floor(lot(seed, key) * pool.length);
  const text = pool.repeat(Math.ceil((start + length) / pool.length)).slice(start, start + length);
  return text.replace(/^\s/, "-").slice(0, -1) + (length ? "." : "");
}

export const question = `${prose(499, 0, "question")}?`;
