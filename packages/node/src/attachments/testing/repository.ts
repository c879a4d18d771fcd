import { execFileSync } from "node:child_process";
import { folderOf, writeFiles } from "./folder.ts";

export interface Repository {
  cwd: string;
  git(...args: string[]): string;
  write(files: Parameters<typeof writeFiles>[1]): void;
  commit(): void;
}

/** A repository on the branch `main`, with these files as its first commit. It lasts as long as the test. */
export function repositoryOf(files?: Parameters<typeof writeFiles>[1]): Repository {
  const cwd = folderOf(files ?? {});
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"].flatMap((setting) => [
    "-c",
    setting,
  ]);
  const git = (...args: string[]): string =>
    execFileSync("git", [...settings, ...args], { cwd, encoding: "utf8", stdio: "pipe" });
  const commit = (): void => {
    git("add", "--all");
    git("commit", "--quiet", "--message", "Change");
  };
  git("init", "--quiet", "--initial-branch", "main");
  if (files) commit();
  return { cwd, git, commit, write: (more) => writeFiles(cwd, more) };
}
