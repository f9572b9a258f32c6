import type { Brand } from '../knowledge/brands';
import type { Directory } from '../knowledge/directory';
import type { Knowledge, Site } from '../knowledge/site';
import type { Tables, Weights } from '../knowledge/tables';
import type { Claim } from '../claims/addresses';
import type { Comparison } from '../claims/compare';
import type { Named } from '../claims/identity';
import type { BrokenPromise } from '../claims/promise';
import type { Mention, NameAnalysis } from '../name/analysis';
import type { PageScore } from '../page-score/score';
import type { Score } from '../score/score';
import type { Hop, Page } from '../unwrap/hop';
import type { DomainHost } from '../url/host';
import type { Link, PageFacts, Secret } from '../url/link';

/** What the host rules see. Their findings depend on nothing else, so they are cached by host. */
export interface HostEvidence extends NameAnalysis {
  readonly host: DomainHost;
  readonly site: Site;
  readonly directory: Directory;
  readonly tables: Omit<Tables, 'weights' | 'pages'>;
}

/** A host whose score warns, or that uses the name of a protected site. The rules that see this only differ in how they explain it. */
export interface ScoreEvidence extends HostEvidence {
  readonly score: Score;
  readonly weights: Weights;
  /** The brand to name. */
  readonly suspect: Mention | null;
}

/** What the rules for each hop see. */
export interface HopEvidence extends Hop, Pick<Link, 'text' | 'role' | 'inMail'> {
  readonly page: Page | null;
  /**
   * The host as written, if that differs from what the browser makes of it, as with capitals, escapes or an IP
   * address in hex.
   */
  readonly respeltHost: string | null;
  readonly knowledge: Knowledge;
}

/** What the rules for the whole link see. */
export interface LinkEvidence extends Comparison {
  readonly link: Link;
  readonly page: Page | null;
  readonly base: Pick<Page, 'url' | 'site'> | null;
  readonly hops: readonly Hop[];
  readonly last: Hop;
  /** The addresses that the link's text states. */
  readonly claims: readonly Claim[];
  readonly knowledge: Knowledge;
}

/** What the rules for a page that has loaded see. They run only where nobody vouches for it. */
export interface PageEvidence {
  readonly url: URL;
  readonly facts: PageFacts | undefined;
  readonly asks: Secret | undefined;
  /** The brand that the page calls itself. */
  readonly claim: Named | undefined;
  readonly brokenPromise: BrokenPromise | null;
  readonly isAddressWarning: boolean;
  /** The brands that the page's URL imitates, according to the warnings about it. */
  readonly imitated: readonly Brand[];
  readonly score: PageScore | undefined;
}
