import { localBench } from "enbanc/local";
import { expect, it, vi } from "vitest";

vi.mock("node-llama-cpp", () => Promise.reject(new Error("Cannot find package")));

it("says how to install the library, before any download", async () => {
  const fetch = vi.spyOn(globalThis, "fetch").mockRejectedValue(new Error("offline"));
  await expect(localBench()).rejects.toThrow("npm install node-llama-cpp@3.21.1");
  expect(fetch).not.toHaveBeenCalled();
});
