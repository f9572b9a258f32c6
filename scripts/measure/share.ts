export function share(count: number, total: number): string {
  const percent = total === 0 ? 0 : (100 * count) / total;
  return `${percent.toFixed(percent < 1 ? 3 : 1).padStart(6)}% ${`(${count})`.padEnd(8)}`;
}
