import { expect, test } from "vitest";
import { modelHost, refusal } from "../testing/model-host.ts";
import { shell } from "../testing/shell.ts";

test("labels each model, with the cause and the cure, and shows no key", async () => {
  let slips = 0;
  const host = await modelHost(({ model }) => {
    if (model === "gone") return refusal(404, "The model gone does not exist");
    return model === "sloppy" && !slips++ ? "Forty-two, I think." : undefined;
  });
  const argv = ["doctor", ...host.members("sound", "sloppy", "gone"), "--member", "anthropic:claude-sonnet-5-6"];
  const { code, stdout } = await shell({ PATH: "", XAI_API_KEY: "xai-secret" }).enbanc(argv);
  expect(code).toBe(1);
  expect(stdout).toMatch(/keys +XAI_API_KEY \(sits only when named\)\nagents +codex not found/);
  expect(stdout).toMatch(/recommended +sound@/);
  expect(stdout).toMatch(/usable +sloppy@.*\n.*2 attempts.*\n.*fallback/);
  expect(stdout).toMatch(/failed +gone@.*\n.*does not exist.*\n.*Check the name/);
  expect(stdout).toMatch(/failed +anthropic:claude-sonnet-5-6\n.*Set ANTHROPIC_API_KEY/);
  expect(stdout).not.toContain("xai-secret");
});

test("checks every council of the config file, and calls nothing in a dry run", async () => {
  const [{ enbanc, write }, host] = [shell({ PATH: "" }), await modelHost()];
  write("enbanc.config.json", { members: [`a@${host.url}`], councils: { other: { chair: `b@${host.url}` } } });
  expect([(await enbanc(["doctor", "--dry-run"])).code, host.calls.length]).toEqual([0, 0]);
  const { code, stdout } = await enbanc(["doctor", "--json"]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout).models.map(({ model }) => model)).toEqual([`a@${host.url}`, `b@${host.url}`]);
});
