import { availableParallelism, cpus, loadavg } from "node:os";

export function printTable(header: readonly string[], rows: readonly (readonly string[])[]): void {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  console.log([line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line), ""].join("\n"));
}

/** A number with thousands separators and so many decimals. */
export function figure(value: number, decimals = 0): string {
  return value.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export const times = (ratio: number): string => `${figure(ratio, 2)}×`;
export const percent = (share: number, decimals = 1): string => `${figure(100 * share, decimals)}%`;

/** Marks a figure that falls short of its target. */
export function judged(text: string, isMet: boolean): string {
  return isMet ? text : `**${text}, missed**`;
}

export function printMachine(): void {
  const load = figure(Number(loadavg()[1]), 1);
  const processor = `${availableParallelism()} cores (${cpus()[0]?.model.trim()})`;
  console.log(
    `Measured with Node ${process.versions.node} on ${processor}, at a five-minute load average of ${load}.\n`,
  );
}

/** Runs the parts named on the command line, or all of them. */
export async function runParts(parts: Record<string, () => Promise<void>>): Promise<void> {
  const named = process.argv.slice(2);
  const unknown = named.find((name) => !Object.hasOwn(parts, name));
  if (unknown) {
    console.error(`There is no part "${unknown}". The parts are: ${Object.keys(parts).join(", ")}.`);
    process.exit(2);
  }
  for (const [name, part] of Object.entries(parts)) if (!named.length || named.includes(name)) await part();
  printMachine();
}
