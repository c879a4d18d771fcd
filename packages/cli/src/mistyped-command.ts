import { SetupError } from "@enbanc/core";
import { nearest } from "@enbanc/core/internal";
import { commands } from "./commands.ts";

/** Throws if the question is a single word, which is probably a mistyped command, before any model is paid. */
export function refuseMistypedCommand([first = ""]: readonly string[]): void {
  if (!/^[a-z][\w.-]*$/i.test(first)) return;
  const meant = nearest(first, [...Object.keys(commands), "help"]);
  if (meant === first) throw new SetupError(`Put the command before its flags: enbanc ${first} …`);
  const otherwise = `To ask a question, put it in quotes, or after "enbanc ask".`;
  throw new SetupError(`There is no command "${first}". ${meant ? `Did you mean "${meant}"?` : otherwise}`);
}
