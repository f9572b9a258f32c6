import type { Format } from '../part';
import { binary } from './binary';
import { calendar } from './calendar';
import { html } from './html';
import { json } from './json';
import { mail } from './mail';
import { mailbox } from './mailbox';
import { outlook } from './outlook';
import { pdf } from './pdf';
import { picture } from './picture';
import { quoted } from './quoted';
import { quotedPrintable } from './quoted-printable';
import { richText } from './rich-text';
import { script } from './script';
import { text } from './text';
import { xml } from './xml';
import { zip } from './zip';

/** A part is read by the first of these that fits it. */
export const FORMATS: readonly Format[] = [
  mail,
  script,
  picture,
  zip,
  outlook,
  pdf,
  richText,
  binary,
  mailbox,
  calendar,
  quoted,
  quotedPrintable,
  json,
  html,
  xml,
  text,
];
