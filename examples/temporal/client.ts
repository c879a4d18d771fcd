// With a worker running: npx tsx examples/temporal/client.ts
import { Client, Connection } from "@temporalio/client";
import { onCluster } from "enbanc/temporal";
import * as councils from "./councils.ts";
import { store } from "./stores.ts";

const { TEMPORAL_ADDRESS: address } = process.env;
const client = new Client({ connection: await Connection.connect({ address }) });
const { triage } = onCluster(councils, { store, client });

const tickets = ["Checkout returns 500 for every card.", "Password reset emails arrive a day late."];

await Promise.all(
  tickets.map(async (ticket, index) => {
    // The id makes this safe to run again: a ticket that has a verdict is not paid for twice.
    const { id, output, dissent } = await triage.run(`How urgent is this? ${ticket}`, { id: `ticket-${index + 1}` });
    console.log(`${id}: ${output.priority}, with ${dissent.length} dissenting`);
  }),
);
