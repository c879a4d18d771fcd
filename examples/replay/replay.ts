// A replay: the council's phases run again on the recorded replies of three small local models. No model is called.
import { readFile } from "node:fs/promises";
import { parseJournal } from "enbanc";
import { replay } from "enbanc/mock";
import { finalOutput } from "enbanc/reporters";

const record = parseJournal(await readFile(new URL("journal.jsonl", import.meta.url), "utf8"));
const verdict = await replay(record);
console.log(`> A replay of a recorded run. No model was called.\n\n${finalOutput({ ...record, verdict })}`);
