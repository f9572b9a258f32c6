import { brandInPath } from './hop/brand-in-path';
import { capitalI } from './hop/capital-i';
import { consentRequest } from './hop/consent-request';
import { deviceCode } from './hop/device-code';
import { disguisedFile } from './hop/disguised-file';
import { documentLink } from './hop/document-link';
import { emailInLink } from './hop/email-in-link';
import { hiddenDestination } from './hop/hidden-destination';
import { mayForward } from './hop/may-forward';
import { misreadHost } from './hop/misread-host';
import { obfuscatedIp } from './hop/obfuscated-ip';
import { passwordInLink } from './hop/password-in-link';
import { plainIp } from './hop/plain-ip';
import { plantedPage } from './hop/planted-page';
import { programDownload } from './hop/program-download';
import { trackingParameters } from './hop/tracking-parameters';
import { unencrypted } from './hop/unencrypted';
import { unusualPort } from './hop/unusual-port';
import { userName } from './hop/user-name';
import { userinfoHost } from './hop/userinfo-host';
import { embeddedDomain } from './host/embedded-domain';
import { homograph, scoredHomograph } from './host/homograph';
import type { internationalHost } from './host/international-host';
import { invalidPunycode } from './host/invalid-punycode';
import { invisibleCharacters } from './host/invisible-characters';
import { lookalikeLetters, scoredLookalikeLetters } from './host/lookalike-letters';
import { lookalikeScript } from './host/lookalike-script';
import { misspelling, scoredMisspelling } from './host/misspelling';
import { mixedScripts } from './host/mixed-scripts';
import { oddCharacter } from './host/odd-character';
import type { invalid } from './limit/invalid';
import { unknownScheme, type notChecked } from './limit/not-checked';
import type { tooDeep } from './limit/too-deep';
import type { tooLong } from './limit/too-long';
import type { tooMany } from './limit/too-many';
import type { blockedSite } from './link/blocked-site';
import { borrowedName } from './link/borrowed-name';
import { brandInText } from './link/brand-in-text';
import { falseSender } from './link/false-sender';
import { fileLikeHost } from './link/file-like-host';
import { fileToApp } from './link/file-to-app';
import { foreignBase } from './link/foreign-base';
import { forgedSender } from './link/forged-sender';
import { fragmentLeavesPage } from './link/fragment-leaves-page';
import { mailMismatch } from './link/mail-mismatch';
import { passwordFormElsewhere } from './link/password-form-elsewhere';
import { passwordFormInFile } from './link/password-form-in-file';
import { passwordFormUnencrypted } from './link/password-form-unencrypted';
import { replyElsewhere } from './link/reply-elsewhere';
import { scriptLink } from './link/script-link';
import { textMismatch } from './link/text-mismatch';
import { textOnShortener } from './link/text-on-shortener';
import { brokenPromise } from './page/broken-promise';
import { doubtfulName } from './page/doubtful-name';
import { falseSignIn } from './page/false-sign-in';
import { posingPage } from './page/posing-page';
import { recoveryPhrase } from './page/recovery-phrase';
import { scamLikePage } from './page/scam-like-page';
import { brandInName } from './score/brand-in-name';
import { brandInSubdomain } from './score/brand-in-subdomain';
import { brandOnFreeHost } from './score/brand-on-free-host';
import { brandOtherSuffix } from './score/brand-other-suffix';
import { brandWithLure } from './score/brand-with-lure';
import { falseSuffix } from './score/false-suffix';
import { lureWords } from './score/lure-words';
import { scamLikeName } from './score/scam-like-name';

/**
 * The fixed rules, which need no score. A host gets one finding: the first of these that applies, or else one from
 * its score.
 */
export const HOST_RULES = [
  homograph,
  embeddedDomain,
  lookalikeLetters,
  misspelling,
  invalidPunycode,
  invisibleCharacters,
  oddCharacter,
  mixedScripts,
  lookalikeScript,
] as const;

/** The first of these that applies explains a score that warns. */
export const SCORE_RULES = [
  scoredHomograph,
  scoredLookalikeLetters,
  scoredMisspelling,
  brandWithLure,
  brandOnFreeHost,
  brandInSubdomain,
  brandOtherSuffix,
  brandInName,
  falseSuffix,
  lureWords,
  scamLikeName,
] as const;

/** Run on the link and on each URL that it is unwrapped to. Within a group, only the first that applies counts. */
export const HOP_RULES = [
  [userinfoHost, passwordInLink, userName],
  [obfuscatedIp, plainIp],
  [misreadHost, capitalI],
  [documentLink, unknownScheme],
  [unencrypted],
  [unusualPort],
  [disguisedFile, programDownload],
  [brandInPath, plantedPage],
  [deviceCode],
  [mayForward],
  [hiddenDestination],
  [consentRequest],
  [emailInLink],
  [trackingParameters],
] as const;

/** Run once, when the last hop is known. */
export const LINK_RULES = [
  textMismatch,
  textOnShortener,
  brandInText,
  mailMismatch,
  falseSender,
  forgedSender,
  replyElsewhere,
  scriptLink,
  fileLikeHost,
  fileToApp,
  borrowedName,
  passwordFormInFile,
  passwordFormUnencrypted,
  passwordFormElsewhere,
  foreignBase,
  fragmentLeavesPage,
] as const;

/** Run on a page that has loaded. Within a group, only the first that applies counts. */
export const PAGE_RULES = [
  [posingPage, doubtfulName, falseSignIn, scamLikePage],
  [brokenPromise],
  [recoveryPhrase],
] as const;

type Rule =
  | (typeof HOST_RULES)[number]
  | (typeof SCORE_RULES)[number]
  | typeof internationalHost
  | (typeof HOP_RULES)[number][number]
  | (typeof LINK_RULES)[number]
  | (typeof PAGE_RULES)[number][number]
  | typeof blockedSite
  | typeof invalid
  | typeof notChecked
  | typeof tooDeep
  | typeof tooMany
  | typeof tooLong;

export type RuleFinding = NonNullable<ReturnType<Rule>>;
