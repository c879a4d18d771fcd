import type { Mark, Question } from "./case.ts";
import { type FunctionTask, functionTasks } from "./function-tasks.ts";
import { runCode } from "./run-code.ts";

export const functions: Question[] = functionTasks.map((task) => ({
  id: `code-${task.name}`,
  question: `Write a JavaScript function ${task.name}(${task.parameters}) that ${task.does} Output only the code.`,
  mark: (answer) => markCode(task, answer),
}));

async function markCode({ name, tests }: FunctionTask, answer: string): Promise<Mark> {
  const calls = tests.map(([inputs]) => `${name}(${JSON.stringify(inputs).slice(1, -1)})`);
  const results = await runCode(codeIn(answer, name), calls);
  const expected = tests.map(([, output]) => JSON.stringify(output));
  const failed = expected.findIndex((output, at) => output !== results[at]);
  if (failed < 0) return { isRight: true, note: `passes ${tests.length} tests` };
  return {
    isRight: false,
    note: `${calls[failed]} gave ${results[failed]?.slice(0, 80)}, expected ${expected[failed]}`,
  };
}

/** The last fenced block that defines the function, or else the whole answer, as a script. */
function codeIn(answer: string, name: string): string {
  const definition = new RegExp(`\\b(?:function|const|let|var)\\s+${name}\\b`);
  const blocks = [...answer.matchAll(/```(?:javascript|js)?([\s\S]*?)(?:```|$)/gi)].map(([, code = ""]) => code);
  const code = blocks.findLast((block) => definition.test(block)) ?? answer;
  return code.replace(/^export\s*\{.*$/gm, "").replace(/^export (?:default )?/gm, "");
}
