import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Model } from "enbanc";
import pMap, { pMapSkip } from "p-map";
import type { CouncilRun } from "./ask.ts";
import type { Checkout } from "./checkout.ts";

/** Who is measured, and how the work is run. */
export interface Bench {
  members: Model[];
  /** Left out, the council follows its own rule. */
  chair?: Model;
  /** Whether each member is also asked the bare question. */
  plain: boolean;
  councils: Checkout[];
  /** How many cases run at once. */
  concurrency: number;
  /** Where transcripts go. */
  folder: string;
  onProgress(line: string): void;
}

/** Thrown in place of a call when only kept replies may be used. */
export class NotKept extends Error {}

export function refusing(model: Model): Model {
  return { ...model, generate: () => Promise.reject(new NotKept()) };
}

/** Runs one row's cases, leaving out those that need a reply that is not kept. */
export function runRow<Case extends { id: string }, Result>(
  { concurrency, onProgress }: Bench,
  row: string,
  cases: readonly Case[],
  run: (item: Case) => Promise<Result>,
): Promise<Result[]> {
  let done = 0;
  const attempt = async (item: Case): Promise<Result | typeof pMapSkip> => {
    try {
      const result = await run(item);
      onProgress(`${row}: ${item.id}, ${++done} of ${cases.length}`);
      return result;
    } catch (error) {
      if (error instanceof NotKept) return pMapSkip;
      throw error;
    }
  };
  return pMap(cases, attempt, { concurrency });
}

/** Writes a case's transcript, and returns its path. */
export function saveTranscript({ folder }: Bench, row: string, id: string, sections: readonly string[]): string {
  const path = join(folder, row.replace(/[^\w.-]+/g, "-"), `${id}.txt`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${sections.join("\n\n")}\n`);
  return path;
}

export function sectionsOf({ transcript, outcome, verdict }: CouncilRun): string[] {
  return [
    ...transcript,
    `==== ${outcome}\n${verdict?.answer ?? ""}`,
    `==== verdict\n${JSON.stringify(verdict, null, 2)}`,
  ];
}
