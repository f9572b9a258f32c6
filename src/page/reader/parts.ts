import type { Frame } from '../frame';
import type { Journey } from '../journey';
import type { PageStore } from './page';
import type { Panels } from '../surface/panels';
import type { Questions } from '../surface/questions';

/** The components that the main content script passes to the separately injected reader. */
export interface ReaderParts extends Frame {
  readonly page: PageStore;
  readonly journey: Journey;
  readonly panels: Panels;
  readonly questions: Questions;
}
