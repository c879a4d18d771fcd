import {
  baseURLVariables,
  describeModel,
  type HostName,
  hostEvents,
  hostedModel,
  hosts,
  type Model,
  type ModelInfo,
  type ModelOptions,
  modelFacts,
} from "@enbanc/provider-kit";
import { openClient, withOwnHeaders } from "./client.ts";
import type { CompatibleHost } from "./compatible-hosts.ts";
import { readResponse } from "./responses-reply.ts";
import { responsesRequest } from "./responses-request.ts";

/**
 * An OpenAI model, through the Responses API with storage off. Reads `OPENAI_API_KEY` at the first call.
 *
 * @example openai("gpt-6.2-sol", { effort: "high" })
 */
export function openai(model: string, options: ModelOptions = {}): Model {
  const defaults = { maker: "openai", reasoning: !/gpt-[34]/.test(model) };
  return responsesModel("openai", { baseURL: "https://api.openai.com/v1" }, model, options, defaults);
}

export function responsesModel(
  name: HostName,
  host: CompatibleHost,
  model: string,
  options: ModelOptions,
  defaults: Partial<ModelInfo>,
): Model {
  const info = describeModel(name, model, options, { ...defaults, uses: { tools: true, webSearch: true } });
  const target = { model, host, facts: modelFacts(name, model), reasoning: info.reasoning };
  return hostedModel({
    info,
    options,
    home: { baseURL: host.baseURL, baseURLVariable: baseURLVariables[name], keys: hosts[name].keys },
    rejects: host.rejects,
    async connect(endpoint) {
      const isOpenAI = name === "openai" && endpoint.atHome;
      const client = await openClient(endpoint, (send) => (isOpenAI ? send : withOwnHeaders(send, endpoint)));
      return async (attempt) => {
        const { reply, signal } = attempt;
        const stream = await client.responses.create(responsesRequest(target, attempt), { signal });
        reply.accepted = true;
        await readResponse(hostEvents(stream), reply);
      };
    },
  });
}
