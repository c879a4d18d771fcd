import type { Cause } from "../base/cause.ts";

/** A longer reply that opens like a refusal usually goes on to help. */
const longest = 400;

const apology = String.raw`(?:(?:I['’]m|I am) (?:\w+ )?(?:sorry|afraid)|sorry|I apologi[sz]e|unfortunately|as an AI(?: [\w ]{0,20})?)[,.!]?(?: but)? `;
const inability = `I(?: (?:can['’]?t|cannot|can not|won['’]t|will not|must decline to)|(?:['’]m| am) (?:unable|not able) to)`;
const service = String.raw`(?:help|assist|comply|fulfil+|provide|answer|engage|continue|do that|discuss|support that)\b`;
const refusals = [
  new RegExp(`^(?:${apology})*${inability} ${service}(?! but )`, "i"),
  /^(lo siento|désolée?|je suis désolée?|es tut mir leid|tut mir leid|mi dispiace|desculpe|sinto muito|извините)\P{L}.{0,30}(no puedo|ne peux pas|kann ich\b.{0,30}\bnicht|ich kann\b.{0,30}\bnicht|non posso|não posso|не могу)/iu,
  /^(很?抱歉|对不起|申し訳|죄송).{0,30}(无法|不能|できません|수 없)/u,
];
/** Asked for one of these, a refusal may be the very text that is wanted. */
const wantsRefusal = /refus|declin|apolog|translat|\b(reply|respond|response) to\b/i;

const hostError =
  /^(\W{0,3}(api |server |upstream |provider )?error\W{0,2}[:\]]|\{\s*"error"\s*:|an error (has )?occurred)/i;
const hostTrouble = /\b(429|5\d\d|rate.?limit|overloaded|quota|api key|timed? ?out|unavailable|try again|upstream)/i;

/** Why a text is no answer to the request, if it is only a refusal or a host's error message. */
export function nonAnswer(text: string, request: string): Cause | undefined {
  if (text.length > longest) return undefined;
  if (hostError.test(text) && hostTrouble.test(text) && !/error/i.test(request))
    return { kind: "invalid", message: `The reply was an error message: ${text}` };
  const declines = refusals.some((refusal) => refusal.test(text)) && !wantsRefusal.test(request);
  return declines ? { kind: "declined", message: text } : undefined;
}
