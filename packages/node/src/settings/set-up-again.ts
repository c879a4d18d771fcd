import { type RunRecord, SetupError, type TaskInput } from "@enbanc/core";
import { loadConfig } from "./load-config.ts";
import { needsSource, supplied } from "./seats.ts";
import { type SetUpOptions, type Setup, type SetupMeta, setUp } from "./set-up.ts";
import { type CouncilSettings, isBuilder, layered } from "./settings.ts";

/** Whether `setUp` began this run, so that `setUpAgain` can rebuild its council. */
export function wasSetUp({ run }: RunRecord): boolean {
  return Boolean(Object(run.meta).setup?.settings);
}

/**
 * Rebuilds the council of a run that `setUp` began, from its journal, with `given` overriding its settings. The members
 * stay: those in `given` must already have a seat, and only bring a key or password for it.
 */
export async function setUpAgain<Input = TaskInput>(
  record: RunRecord,
  given: CouncilSettings = {},
  options: SetUpOptions<Input> = {},
): Promise<Setup<Input>> {
  if (!wasSetUp(record)) {
    throw new SetupError(
      `The run "${record.run.id}" was started from code, which alone knows its phases. Finish it there, with resume(id).`,
    );
  }
  const { settings, built, models, ...origin } = (record.run.meta as SetupMeta).setup;
  // The config may have changed since, so it is read only for what a journal cannot hold.
  const wantsConfig = origin.config !== undefined && (built || needsSource(settings) || settings.mcp?.length);
  const {
    councils,
    mcpServers,
    file = origin.config,
    ...shared
  } = options.config ?? (wantsConfig ? await loadConfig({ file: origin.config }) : {});
  const named = councils?.[origin.council ?? ""];
  const known = isBuilder(named) || !named ? [shared] : [shared, named];
  const before = { ...settings, ...(await supplied(settings, given.members ?? [], known)) };

  const changes = { ...given, members: undefined, local: undefined };
  const setup = built
    ? await setUp(layered(before, changes), { ...options, council: origin.council, config: { councils, mcpServers } })
    : await setUp(changes, { ...options, council: undefined, config: { ...before, mcpServers } });
  checkHosts(given.chair ? { ...models, chair: undefined } : models, setup.meta.setup.models);
  return { ...setup, meta: { setup: { ...setup.meta.setup, council: origin.council, config: file } } };
}

/** Throws if a seat's model now has another base URL, so that a resumed run is not sent to a different host. */
function checkHosts(before: Record<string, string | undefined>, now: Record<string, string>): void {
  const ids = (names: string): string => names.replace(/ at \S+/g, "");
  for (const [seat, names] of Object.entries(now)) {
    const were = before[seat];
    if (!were || were === names || ids(were) !== ids(names)) continue;
    throw new SetupError(`The run called ${were}, and would now call ${names}. Restore the base URL that it had.`);
  }
}
