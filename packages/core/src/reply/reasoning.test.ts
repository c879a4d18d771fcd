import { expect, test } from "vitest";
import { withoutReasoning } from "./reasoning.ts";

test.each([
  "Strip it. </thinking> marks the end of the block.",
  "Strip it.</thinking> is what the host leaves.",
  "Strip it.\n</thinking> ends the block.",
  "Strip it. The reply ends with </thinking>\n\nThen parse the rest.",
  "Strip it. The last line is:\n</thinking>\n\nThen parse the rest.",
  "Strip it. Look for “</thinking>” or **</thinking>**.",
  "Your parser misses one tag. </thinking> Add it to the list.",
  "Strip it.\n\n- </thinking>\n- </think>",
  "Strip it.\n\n> </thinking>\n\nThat is all.",
  "Strip it.\n\n~~~\nDone.\n</thinking>\n\n~~~",
  "Strip it.\n\n| End |\n|---|\n|</thinking>|",
  "先去掉它。</thinking> 是结束标记。",
  "</thinking> closes the block.",
  '{"answer":"Strip it.</thinking>Then parse."}',
])("an answer that quotes a closing tag is whole: %j", (answer) => {
  expect(withoutReasoning(answer)).toBe(answer);
  expect(withoutReasoning(`<think>Hmm.</think>\n\nSo: ${answer}`)).toBe(`So: ${answer}`);
});

test.each([
  "<thinking>Perhaps A.</thinking>",
  "<think>They ask about `</think>`. Perhaps A.</think>",
  "Perhaps A. No, B.\n</thinking>\n\n",
  "Perhaps A. No, B.</think>",
  "Perhaps A. No, B. </think> ",
  "Perhaps A. No, B\n</think>\n",
  "They ask about HTML tags.\n</think>\n\n",
  "Perhaps A. Let me write it up:\n</think>\n\n",
  "They quote `</think>`. Perhaps A.\n</think>\n\n",
  "也许选A。</think>",
  "</think>\n\n",
])("leaked reasoning is removed: %j", (reasoning) => {
  expect(withoutReasoning(`${reasoning}Use B.`)).toBe("Use B.");
});
