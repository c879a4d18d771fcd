import { local } from "../index.ts";
import { call } from "./tiny-model.ts";

const reply = await local(String(process.argv[2]), { threads: 1 }).generate(...call());
console.log(reply.finish);
