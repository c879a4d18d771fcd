import { type RunRecord, SetupError, type TaskInput } from "@enbanc/core";
import { loadConfig } from "./load-config.ts";
import { Seats } from "./seats.ts";
import { type SetUpOptions, type Setup, type SetupMeta, seatCouncil } from "./set-up.ts";
import { type CouncilSettings, isBuilder, layered } from "./settings.ts";

/**
 * Rebuilds the council of a run that `setUp` began, from its journal. `given` may change the cap, the timeout, the
 * chair and the folder. Its `members` only supply models that the journal could not hold, such as a URL's password.
 */
export async function setUpAgain<Input = TaskInput>(
  { run }: RunRecord,
  given: CouncilSettings = {},
  options: SetUpOptions<Input> = {},
): Promise<Setup<Input>> {
  const { setup } = Object(run.meta) as Partial<SetupMeta>;
  if (!setup?.settings) {
    throw new SetupError(
      `The run "${run.id}" was started from code, which alone knows its phases. Continue it there, with resume(id) or follows.`,
    );
  }
  const needsCode =
    setup.optionsInConfig || JSON.stringify(setup.settings).includes('"unwritten:') || !setup.settings.members;
  const wantsConfig = setup.config !== undefined && (needsCode || setup.council !== undefined);
  const config = options.config ?? (wantsConfig ? await loadConfig({ file: setup.config }) : {});
  const named = setup.council === undefined ? undefined : config.councils?.[setup.council];
  const fromConfig = isBuilder(named) ? {} : layered(config, named ?? {});

  const { maxUsd, pricedOnly, timeout, chair, runsDir } = given;
  const settings = layered({ options: setup.optionsInConfig ? fromConfig.options : undefined }, setup.settings, {
    maxUsd,
    pricedOnly,
    timeout,
    chair,
    runsDir,
  });
  // The config may have changed since, so only what a journal cannot hold is taken from it.
  const builder = isBuilder(named) || !setup.settings.members ? setup.council : undefined;
  const again = await seatCouncil(
    settings,
    { ...options, council: builder, config: { file: config.file, councils: config.councils } },
    new Seats(options, [given, fromConfig]),
  );
  return {
    ...again,
    meta: { setup: { ...again.meta.setup, council: setup.council, config: config.file ?? setup.config } },
  };
}
