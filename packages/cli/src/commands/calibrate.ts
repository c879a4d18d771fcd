import { messageOf } from "@enbanc/core/internal";
import { calibrateFromHistory } from "@enbanc/protocols";
import { aligned, wording } from "@enbanc/reporters";
import type { Flags } from "../flags.ts";
import { exitCodes, type Io } from "../io.ts";
import { say, sayJson } from "../output.ts";
import { storeFrom } from "../settings.ts";

export async function run(_args: string[], flags: Flags, io: Io): Promise<number> {
  const profile = await calibrateFromHistory(await storeFrom(flags, io), {
    where: ({ run }) => flags.council === undefined || Object(run.meta).setup?.council === flags.council,
    onUnreadable: (id, error) => say(io.stderr, `Left out ${id}: ${messageOf(error)}`),
  });
  sayJson(io.stdout, profile);
  const records = profile.members.map(({ id, asked, right }) => [id, `right in ${right} of ${asked}`]);
  say(io.stderr, `Calibrated on ${wording.counted(profile.cases, "labelled run")}.`, ...aligned(records));
  return exitCodes.verdict;
}
