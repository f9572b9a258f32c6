import type { Format } from '../part';
import { binary } from './binary';
import { calendar } from './calendar';
import { html } from './html';
import { json } from './json';
import { mail } from './mail';
import { mailbox } from './mailbox';
import { picture } from './picture';
import { quoted } from './quoted';
import { quotedPrintable } from './quoted-printable';
import { text } from './text';

/** A part is read by the first of these that fits it. */
export const FORMATS: readonly Format[] = [
  mail,
  picture,
  binary,
  mailbox,
  calendar,
  quoted,
  quotedPrintable,
  json,
  html,
  text,
];
