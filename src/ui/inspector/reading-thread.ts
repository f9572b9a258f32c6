// Reads and judges what the inspector is given, off its main thread.
import { recipientsOf } from '../../claims/mail';
import type { Contents } from '../../input/contents';
import type { Mail, Unread } from '../../input/found';
import type { Cause } from '../../input/limits';
import type { PictureTools } from '../../input/part';
import { LONGEST_SIDE } from '../../input/qr-codes';
import { readInput } from '../../input/read';
import { readFile } from '../../input/read-file';
import { destinationOf, rowsOf } from '../../input/rows';
import { loadingTables } from '../../platform/tables';
import { maskSecrets } from '../../unwrap/secrets';
import { readHost, siteOf } from '../../url/host';
import { createJudge } from '../../verdict/judge';
import { statusOf, type Verdict } from '../../verdict/verdict';
import type { Job, Report, Row } from './reading';

const PROGRESS_EVERY_MS = 100;

const TOOLS: PictureTools = {
  async pixelsOf(bytes) {
    const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
    const [width, height] = [Math.floor(scale * bitmap.width), Math.floor(scale * bitmap.height)];
    const canvas = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
    canvas.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    return canvas.getImageData(0, 0, width, height);
  },
  loadDecoder: async () => (await fetch('/qr-decoder.wasm')).arrayBuffer(),
};

/** The PDF library also posts messages from this worker, so ours are wrapped in `report` to tell them apart. */
const report = (message: Report): void => postMessage({ report: message });

async function* contentsOf({ source, page }: Job, onLink: () => void): AsyncGenerator<Contents> {
  if (typeof source === 'string') yield readInput({ content: source, page }, TOOLS, { onLink });
  else
    for (const file of source)
      yield* readFile({ name: file.name, page, isChosen: true }, file.stream(), TOOLS, onLink);
}

/** The site of a sender's address. */
function mailSiteOf({ address: { url } }: Verdict): string {
  const [domain] = url?.protocol === 'mailto:' ? recipientsOf(url) : [];
  return domain ? siteOf(readHost(domain.hostname)) : '';
}

async function run(job: Job): Promise<Report> {
  let [reportedAt, progress] = [performance.now(), 0];
  function onLink(): void {
    progress++;
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    report({ progress });
  }
  const judge = createJudge(await loadingTables, job.sites);
  const [rows, unread, mails]: [Row[], Unread[], Mail[]] = [[], [], []];
  for await (const contents of contentsOf(job, onLink)) {
    for (const { verdict, ...found } of rowsOf(contents.links, judge))
      rows.push({
        ...found,
        level: verdict.level,
        status: statusOf(verdict),
        site: verdict.site?.id ?? mailSiteOf(verdict),
        href: maskSecrets(found.link.href, verdict.address.context),
        destination: maskSecrets(destinationOf(found.link, verdict), verdict.address.context),
        text: maskSecrets(found.link.text ?? ''),
      });
    for (const part of contents.unread) unread.push(part);
    for (const mail of contents.mails) mails.push(mail);
  }
  // Of several inputs, one that is refused is named among the others. So is a file that has a name and a hash to show.
  const isAlone = rows.length === 0 && (typeof job.source === 'string' || job.source.length === 1);
  const refusal = isAlone && unread.find(({ isRefusal }) => isRefusal);
  return refusal ? { refused: refusal.unread as Cause } : { rows, unread, mails };
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  // A file may have gone from the disk since it was chosen.
  void run(data).then(report, () => report({ refused: 'damaged' }));
});
