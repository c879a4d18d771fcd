import { once } from "node:events";
import { SetupError } from "@enbanc/core";
import { serveHttp } from "@enbanc/server";
import type { Command } from "commander";
import { addExamples, numberThat } from "../flags.ts";
import type { Io } from "../io.ts";
import { say } from "../output.ts";
import { addServiceFlags, describeCouncils, type ServiceFlags, serviceFrom } from "../service.ts";

interface ServeFlags extends ServiceFlags {
  port?: number;
  host?: string;
}

const port = numberThat("a port, from 0 to 65535", (value) => Number.isInteger(value) && value >= 0 && value < 2 ** 16);

export function define(command: Command): void {
  command
    .option("--port <n>", "the port, or 0 for any that is free (default: 4747)", (text) => port(text, "--port"))
    .option("--host <address>", "any but loopback needs ENBANC_TOKEN (default: 127.0.0.1)");
  addExamples(
    addServiceFlags(command),
    "enbanc serve",
    "enbanc serve --member openai:gpt-6.2-sol --member ollama:qwen3:8b --max-usd 0.50 --total-usd 20",
    "ENBANC_TOKEN=$(cat token.txt) enbanc serve --host 0.0.0.0",
  );
}

export async function run(_args: string[], flags: ServeFlags, io: Io): Promise<number> {
  // Not a flag, since other users of a machine can read a command line.
  const token = process.env.ENBANC_TOKEN?.trim() || undefined;
  const service = await serviceFrom(flags, io);
  const server = await serveHttp({ ...service, port: flags.port, host: flags.host, token }).catch((error: Error) => {
    throw new SetupError(error.message.replace("Set a token.", "Set ENBANC_TOKEN."));
  });
  say(io.stderr, ...describeCouncils(service.councils));
  say(io.stdout, `Base URL: ${server.url}/v1`, `Runs:     ${server.url}/`);
  if (!io.signal.aborted) await once(io.signal, "abort");
  await server.close();
  return 0;
}
