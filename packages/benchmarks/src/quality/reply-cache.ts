import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Model, ModelError, type ModelReply } from "enbanc";

/** A prompt or reply that outgrew the context is kept too, since finding that out can take minutes. */
type Kept = { reply: ModelReply } | { tooLong: string };

/**
 * The model, with each reply kept in a file named by a hash of the model and the text sent to it. A whole reply serves
 * any output cap, and a cut one only the same cap and context.
 */
export function cached(model: Model, folder: string): Model {
  mkdirSync(folder, { recursive: true });
  return {
    ...model,
    async generate(request, options) {
      const { system, brief, prompt, schema, effort, tools, turns, maxOutputTokens } = request;
      const sent = { model: model.id, system, brief, prompt, schema, effort, tools, turns };
      const hash = createHash("sha256").update(JSON.stringify(sent)).digest("hex").slice(0, 32);
      const whole = join(folder, `${hash}.json`);
      const cut = join(folder, `${hash}-${maxOutputTokens}-${model.limits?.contextTokens}.json`);

      const buy = async (): Promise<Kept> => {
        const kept = await model.generate(request, options).then((reply): Kept => ({ reply }), keepTooLong);
        const path = "reply" in kept && kept.reply.finish === "stop" ? whole : cut;
        writeFileSync(`${path}.${process.pid}`, JSON.stringify({ ...sent, ...kept }, null, 2));
        renameSync(`${path}.${process.pid}`, path);
        return kept;
      };
      const found = [whole, cut].find((path) => existsSync(path));
      const kept: Kept = found ? JSON.parse(readFileSync(found, "utf8")) : await buy();
      if ("tooLong" in kept) throw new ModelError("too-long", kept.tooLong);
      return kept.reply;
    },
  };
}

export function keepTooLong(error: unknown): { tooLong: string } {
  if (ModelError.is(error) && error.kind === "too-long") return { tooLong: error.message };
  throw error;
}
