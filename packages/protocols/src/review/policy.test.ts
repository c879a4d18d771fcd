import { reviewPolicy } from "enbanc";
import { expect, test } from "vitest";

const changing = (line) => `--- a/app.ts\n+++ b/app.ts\n@@ -1,2 +1,1 @@\n const password = read();\n-${line}\n`;

test.each([
  [{ files: ["a.ts", "b.ts"] }, 0],
  [{ files: ["a.ts", "b.ts", "c.ts"] }, 2],
  [{ files: ["a.ts", "b.ts", "c.ts"], skip: true }, 0],
  [{ files: [".github/workflows/test.yml"] }, 2],
  [{ files: ["etc/backup.timer"] }, 2],
  [{ files: [".ssh/config"] }, 2],
  [{ files: ["src/author.ts", "src/userService.ts"] }, 0],
  [{ files: ["src/refreshToken.ts"], skip: true }, 2],
  [{ diff: changing("checkPermission(user);"), skip: true }, 2],
  [{ diff: changing("log(total);") }, 0],
  [{ files: ["src/auth.ts"], kind: "architecture" }, "all"],
  [{ kind: "periodic" }, "all"],
] as const)("%j calls for %s", (change, reviewers) => {
  expect(reviewPolicy(change)).toMatchObject({ due: reviewers !== 0, reviewers });
});

test("rules can be changed, added and removed", () => {
  const rules = { security: { reviewers: 3 }, infrastructure: false, money: { paths: "^billing/" } } as const;
  expect(reviewPolicy({ files: ["auth.ts", "billing/a.ts", "Dockerfile"] }, { size: false, rules })).toEqual({
    due: true,
    reviewers: 3,
    skippable: false,
    reasons: ["security (auth.ts)", "money (billing/a.ts)"],
  });
});
