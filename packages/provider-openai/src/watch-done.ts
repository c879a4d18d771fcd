import { HostError, parseJson, type Send } from "@enbanc/provider-kit";

const done = /[\r\n]data: ?\[DONE\]\s*[\r\n]/;

/**
 * The SDK hides a stream's closing `[DONE]`, which alone tells a reply with no finish reason from a cut one. This
 * adds each response that has it to `finished`, and turns a reply that was not streamed into a stream of one chunk.
 */
export function watchDone(send: Send, finished: WeakSet<Response>): Send {
  return async (url, init) => {
    const response = await send(url, init);
    const source = /json/i.test(response.headers.get("content-type") ?? "") ? await asStream(response) : response;
    const decoder = new TextDecoder();
    let tail = "\n";
    const watcher = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, stream) {
        stream.enqueue(bytes);
        const recent = tail + decoder.decode(bytes);
        tail = recent.slice(-32);
        if (!done.test(recent)) return;
        finished.add(watched);
        // Nothing follows, and some hosts keep the connection open.
        stream.terminate();
      },
      flush() {
        if (done.test(`${tail}\n`)) finished.add(watched);
      },
    });
    const watched: Response = new Response(source.body?.pipeThrough(watcher), response);
    return watched;
  };
}

async function asStream(response: Response): Promise<Response> {
  const text = await response.text();
  const completion = parseJson(text) as { choices?: unknown[] } | undefined;
  if (completion && !completion.choices?.length) throw new HostError(text, response);
  return new Response(completion ? `data: ${JSON.stringify(completion)}\n\ndata: [DONE]\n\n` : text);
}
