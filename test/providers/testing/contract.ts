import { describe } from "vitest";
import { chatContract } from "./chat-contract.ts";
import { keyContract } from "./key-contract.ts";
import { replyContract } from "./reply-contract.ts";
import { onChat, type Subject } from "./subjects.ts";
import { toolContract } from "./tool-contract.ts";
import { transportContract } from "./transport-contract.ts";

/** The suite that every provider passes, through its real SDK against a loopback server. */
export function contract(subject: Subject): void {
  describe(subject.name, () => {
    replyContract(subject);
    transportContract(subject);
    keyContract(subject);
    toolContract(subject);
    if (subject === onChat) chatContract();
  });
}
