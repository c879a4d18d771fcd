import { limits, SetupError } from "@enbanc/core";
import { execa } from "execa";

/** Settings that would run a program, or change the form of the output. */
const plain = ["core.fsmonitor=false", "core.quotePath=false", "diff.suppressBlankEmpty=false"];

/** Runs git, with no shell, and returns its output. Paths are taken literally. */
export async function git(cwd: string, ...args: string[]): Promise<string> {
  const result = await execa(
    "git",
    ["--no-optional-locks", "--literal-pathspecs", ...plain.flatMap((setting) => ["-c", setting]), ...args],
    {
      cwd,
      reject: false,
      stdin: "ignore",
      stripFinalNewline: false,
      maxBuffer: limits.attachmentBytes,
      env: { LC_ALL: "C", GIT_DIFF_OPTS: undefined },
    },
  );
  if (result.isMaxBuffer)
    throw new SetupError(`The output of git ${args[0]} passes the limit of 20 MiB. Name fewer files.`);
  if (result.code === "ENOENT") throw new SetupError("git was not found. Install it, or put it on the PATH.");
  if (result.failed) throw new SetupError(`git ${args[0]} failed: ${result.stderr.trim() || result.shortMessage}`);
  return result.stdout;
}

/** The names that a git command prints under `-z`. */
export async function gitNames(cwd: string, ...args: string[]): Promise<string[]> {
  return (await git(cwd, ...args)).split("\0").filter(Boolean);
}

/** The top of the working tree that holds a folder, if one does. Other failures are thrown: they may hide ignore rules. */
export async function repositoryRoot(folder: string): Promise<string | undefined> {
  try {
    return (await git(folder, "rev-parse", "--show-toplevel")).replace(/\n$/, "");
  } catch (error) {
    if (/not a git repository|git was not found/.test(String(error))) return undefined;
    throw error;
  }
}
