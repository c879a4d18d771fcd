import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { hang, modelHost } from "../testing/model-host.ts";
import { shell } from "../testing/shell.ts";

const question = "Postgres or Redis?";

test("a run is refused while its process lives, and resumes at once after kill -9", async () => {
  const { enbanc, cwd } = shell();
  const reached = new AbortController();
  // Every chair hangs, or a racing attempt would finish the run.
  let isStalling = true;
  const host = await modelHost(({ isChair }) => {
    if (!isChair || !isStalling) return undefined;
    reached.abort();
    return hang;
  });
  const argv = [
    "--import",
    "tsx",
    "packages/cli/src/bin.ts",
    ...host.members("a", "b"),
    "--runs-dir",
    join(cwd, ".enbanc/runs"),
    question,
  ];
  const child = spawn(process.execPath, argv, { stdio: "ignore" });
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(reached.signal, "abort");
  const refused = await enbanc(["resume", "last"]);
  expect(refused.code).toBe(1);
  expect(refused.stderr).toContain(`already in progress, in process ${child.pid}`);

  child.kill("SIGKILL");
  await once(child, "exit");
  isStalling = false;
  const before = host.calls.length;
  expect(await enbanc(["resume", "last"])).toMatchObject({ code: 0, stdout: "Use Postgres.\n" });
  expect(host.calls.length).toBe(before + 1);
});
