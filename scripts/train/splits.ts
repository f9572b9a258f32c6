// What each part of the data may be used for. With newer reports, move the months here.
import { pseudoRandom, type Report } from './data';

/**
 * An honest site has one use. The weights are fitted to half of them. The threshold is set on a fifth, which the
 * finished score has never seen, and the false alarms are measured on the rest.
 */
export function useOf(siteId: string): 'test' | 'threshold' | 'fit' {
  const place = pseudoRandom('held out', siteId);
  return place < 0.3 ? 'test' : place < 0.5 ? 'threshold' : 'fit';
}

interface Period {
  readonly name: string;
  readonly source: string;
  readonly first: string;
  readonly last: string;
  /** The percentage of its sites that is to be caught. */
  readonly least?: number;
}

/** Reports to measure the detection rate on, with a score that is trained only on earlier ones. */
export interface Split {
  /** Training stops before this month, and leaves the periods out. */
  readonly before: string;
  readonly periods: readonly Period[];
}

/** For the published figure, and for nothing else. December is left out, since it holds a bulk import of older reports. */
export const TEST: Split = {
  before: '2025-07',
  periods: [
    {
      name: 'Phishing.Database, July to November 2025',
      source: 'phishing.database',
      first: '2025-07',
      last: '2025-11',
      least: 42,
    },
    { name: 'TweetFeed, July to November 2025', source: 'tweetfeed', first: '2025-07', last: '2025-11' },
  ],
};

/** For choosing features, weights and rules. It shares no report with the test. */
export const VALIDATION: Split = {
  before: '2025-03',
  periods: [
    {
      name: 'Phishing.Database, March to May 2025',
      source: 'phishing.database',
      first: '2025-03',
      last: '2025-05',
    },
    { name: 'JPCERT/CC, October to December 2024', source: 'jpcert', first: '2024-10', last: '2024-12' },
    { name: 'TweetFeed, March to May 2025', source: 'tweetfeed', first: '2025-03', last: '2025-05' },
    { name: 'TweetFeed, January to May 2026', source: 'tweetfeed', first: '2026-01', last: '2026-05' },
  ],
};

export function isIn({ source, first, last }: Period, report: Report): boolean {
  return report.source === source && report.month >= first && report.month <= last;
}

export function trainingReports({ before, periods }: Split, reports: readonly Report[]): Report[] {
  return reports.filter((report) => report.month < before && !periods.some((period) => isIn(period, report)));
}
