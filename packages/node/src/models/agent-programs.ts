/** The installed version of each command-line agent, or null where there is none. No model is called. */
export async function agentPrograms(): Promise<Record<string, string | null>> {
  const { agentNames, agentVersion } = await import("@enbanc/provider-agent-cli");
  return Object.fromEntries(
    await Promise.all(agentNames.map(async (name) => [name, (await agentVersion(name)) ?? null])),
  );
}
