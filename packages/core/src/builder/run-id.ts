/** An id that sorts by time, such as `20270102-043012-k3f9x2ab`. */
export function newRunId(at: number): string {
  const time = new Date(at).toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  return `${time}-${Math.floor(Math.random() * 36 ** 8)
    .toString(36)
    .padStart(8, "0")}`;
}

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
