import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { council } from "enbanc";
import type { mockMember } from "enbanc/mock";
import { tsImport } from "tsx/esm/api";

/** One version of the library, and the name of its rows. */
export interface Checkout {
  name: string;
  council: typeof council;
  mockMember: typeof mockMember;
}

/** Loads another checkout from source. Its own tsconfig resolves its packages, which would otherwise be ours. */
export async function loadCheckout(name: string, folder: string): Promise<Checkout> {
  const load = (file: string) =>
    tsImport(pathToFileURL(resolve(folder, file)).href, {
      parentURL: import.meta.url,
      tsconfig: resolve(folder, "tsconfig.json"),
    });
  const { council } = await load("src/index.ts");
  const { mockMember } = await load("packages/provider-mock/src/index.ts");
  return { name, council, mockMember };
}
