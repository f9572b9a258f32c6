// Reads and judges what the inspector is given, off its main thread.
import { recipientsOf } from '../../claims/mail';
import { LIMITS } from '../../input/limits';
import type { Part, PictureTools } from '../../input/part';
import { LONGEST_SIDE } from '../../input/qr-codes';
import { readInput } from '../../input/read';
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

async function partsOf({ source, page }: Job): Promise<Part[]> {
  if (typeof source === 'string') return [{ content: source, page }];
  return Promise.all(
    source.map(async (file) => ({
      // One byte past the limit is enough to have it refused.
      content: new Uint8Array(await file.slice(0, LIMITS.megabytes * 1e6 + 1).arrayBuffer()),
      name: file.name,
      page,
    })),
  );
}

/** The site of a sender's address. */
function mailSiteOf({ address: { url } }: Verdict): string {
  const [domain] = url?.protocol === 'mailto:' ? recipientsOf(url) : [];
  return domain ? siteOf(readHost(domain.hostname)) : '';
}

async function run(job: Job): Promise<Report> {
  let reportedAt = performance.now();
  const contents = await readInput(await partsOf(job), TOOLS, (progress) => {
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    report({ progress });
  });
  if ('refused' in contents) return contents;
  const judge = createJudge(await loadingTables, job.sites);
  const rows = Array.from(rowsOf(contents.links, judge), ({ verdict, ...found }): Row => ({
    ...found,
    level: verdict.level,
    status: statusOf(verdict),
    site: verdict.site?.id ?? mailSiteOf(verdict),
    href: maskSecrets(found.link.href, verdict.address.context),
    destination: maskSecrets(destinationOf(found.link, verdict), verdict.address.context),
    text: maskSecrets(found.link.text ?? ''),
  }));
  return { rows, unread: contents.unread, mails: contents.mails };
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  // A file may have gone from the disk since it was chosen.
  void run(data).then(report, () => report({ refused: 'damaged' }));
});
