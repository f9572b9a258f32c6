export function download(fileName: string, content: string): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  anchor.download = fileName;
  anchor.click();
}
