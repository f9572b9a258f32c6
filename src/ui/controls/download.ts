/** Long enough for the browser to have read the file. */
const KEPT_MS = 60_000;

export function download(fileName: string, content: string): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  anchor.download = fileName;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), KEPT_MS);
}
