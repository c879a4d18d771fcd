// Start as many as you like, after `temporal server start-dev`: npx tsx examples/temporal/worker.ts
import { NativeConnection, Worker } from "@temporalio/worker";
import { workerOptions } from "enbanc/temporal";
import { payloads, store } from "./stores.ts";

const options = await workerOptions(new URL("./councils.ts", import.meta.url), { store, payloads });
const { TEMPORAL_ADDRESS: address } = process.env;
const connection = await NativeConnection.connect({ address });
const worker = await Worker.create({ ...options, connection });
await worker.run();
await connection.close();
