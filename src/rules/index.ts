import { documentLink } from './hop/document-link';
import { emailInLink } from './hop/email-in-link';
import { hiddenDestination } from './hop/hidden-destination';
import { mayForward } from './hop/may-forward';
import { misreadHost } from './hop/misread-host';
import { obfuscatedIp } from './hop/obfuscated-ip';
import { passwordInLink } from './hop/password-in-link';
import { plainIp } from './hop/plain-ip';
import { trackingParameters } from './hop/tracking-parameters';
import { unencrypted } from './hop/unencrypted';
import { unusualPort } from './hop/unusual-port';
import { userName } from './hop/user-name';
import { userinfoHost } from './hop/userinfo-host';
import { brandInName } from './host/brand-in-name';
import { brandInSubdomain } from './host/brand-in-subdomain';
import { brandOnFreeHost } from './host/brand-on-free-host';
import { brandOtherSuffix } from './host/brand-other-suffix';
import { brandWithLure } from './host/brand-with-lure';
import { embeddedDomain } from './host/embedded-domain';
import { falseSuffix } from './host/false-suffix';
import { homograph } from './host/homograph';
import { internationalHost } from './host/international-host';
import { invalidPunycode } from './host/invalid-punycode';
import { invisibleCharacters } from './host/invisible-characters';
import { lookalikeLetters } from './host/lookalike-letters';
import { lookalikeScript } from './host/lookalike-script';
import { lureWords } from './host/lure-words';
import { misspelling } from './host/misspelling';
import { mixedScripts } from './host/mixed-scripts';
import type { invalid } from './limit/invalid';
import type { tooDeep } from './limit/too-deep';
import type { tooLong } from './limit/too-long';
import { borrowedName } from './link/borrowed-name';
import { foreignBase } from './link/foreign-base';
import { fragmentLeavesPage } from './link/fragment-leaves-page';
import { passwordFormElsewhere } from './link/password-form-elsewhere';
import { passwordFormUnencrypted } from './link/password-form-unencrypted';
import { scriptLink } from './link/script-link';
import { textMismatch } from './link/text-mismatch';
import { textOnShortener } from './link/text-on-shortener';

/** A host gets one finding: the first of these that applies. */
export const HOST_RULES = [
  homograph,
  embeddedDomain,
  lookalikeLetters,
  misspelling,
  brandWithLure,
  brandOnFreeHost,
  brandInSubdomain,
  brandOtherSuffix,
  brandInName,
  falseSuffix,
  lureWords,
  invalidPunycode,
  invisibleCharacters,
  mixedScripts,
  lookalikeScript,
  internationalHost,
] as const;

/** Run on the link and on each URL that it is unwrapped to. Within a group, only the first that applies counts. */
export const HOP_RULES = [
  [userinfoHost, passwordInLink, userName],
  [obfuscatedIp, plainIp],
  [misreadHost],
  [documentLink],
  [mayForward],
  [hiddenDestination],
  [unencrypted],
  [unusualPort],
  [trackingParameters],
  [emailInLink],
] as const;

/** Run once, when the last hop is known. */
export const LINK_RULES = [
  textMismatch,
  textOnShortener,
  scriptLink,
  borrowedName,
  passwordFormUnencrypted,
  passwordFormElsewhere,
  foreignBase,
  fragmentLeavesPage,
] as const;

type Rule =
  | (typeof HOST_RULES)[number]
  | (typeof HOP_RULES)[number][number]
  | (typeof LINK_RULES)[number]
  | typeof invalid
  | typeof tooDeep
  | typeof tooLong;

export type RuleFinding = NonNullable<ReturnType<Rule>>;
