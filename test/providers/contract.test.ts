import { contract } from "./testing/contract.ts";
import { subjects } from "./testing/subjects.ts";

for (const subject of subjects) contract(subject);
