import { randomUUID } from "node:crypto";
import type { Store } from "@enbanc/core";
import { ExternalStorage, type Payload, StorageDriverClaim } from "@temporalio/common";
import { withRetries } from "../with-retries.ts";

/** Small enough that the widest step fits in one 4 MB message, and the longest run in one history. */
const largestInline = 8 * 1024;

const base64 = (bytes?: Uint8Array | null): string => Buffer.from(bytes ?? []).toString("base64");

/** Keeps large payloads in a store, each as one line under an id that starts with its date, and only the id in history. */
export function payloadStorage(store: Store): ExternalStorage {
  const put = async ({ metadata, data }: Payload): Promise<StorageDriverClaim> => {
    const fields = Object.entries(metadata ?? {}).map(([name, bytes]) => [name, base64(bytes)]);
    const line = JSON.stringify({ metadata: Object.fromEntries(fields), data: base64(data) });
    const id = `${new Date().toISOString().slice(0, 10)}-${randomUUID()}`;
    await store.append(id, [line]);
    return new StorageDriverClaim({ id });
  };

  const get = async ({ claimData: { id = "" } }: StorageDriverClaim): Promise<Payload> => {
    const [line] = (await store.read(id)) ?? [];
    if (!line) throw new Error(`The payload ${id} is missing. Every worker must have the same \`payloads\`.`);
    const { metadata, data } = JSON.parse(line) as { metadata: Record<string, string>; data: string };
    const fields = Object.entries(metadata).map(([name, text]) => [name, Buffer.from(text, "base64")]);
    return { metadata: Object.fromEntries(fields), data: Buffer.from(data, "base64") };
  };

  return new ExternalStorage({
    payloadSizeThreshold: largestInline,
    drivers: [
      {
        name: "enbanc",
        type: "enbanc.store",
        store: ({ limiter }, payloads) =>
          Promise.all(payloads.map((one) => limiter.permit(one, () => withRetries(() => put(one))))),
        retrieve: ({ limiter }, claims) =>
          Promise.all(claims.map((one) => limiter.permit(one, () => withRetries(() => get(one))))),
      },
    ],
  });
}
