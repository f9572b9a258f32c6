import { setOf } from './set-of';

/** Endings of files that run when opened. Those that are mostly something else on the web, such as `.com` and `.sh`, are left out. */
export const PROGRAMS = setOf(`
  exe msi msix msixbundle appx appinstaller msp scr pif cpl bat cmd ps1 vbs vbe jse wsf hta lnk url scf reg jar apk ipa dmg pkg
  appimage deb rpm command
`);

/** These run, open as a disk full of programs, or connect to another computer, but are so ordinary that they warn only when disguised. */
export const SCRIPTS_AND_DISKS = setOf('js iso img vhd vhdx rdp');

/** These open in the browser. A link to one is an ordinary link, so they warn only as disguised attachments. */
export const WEB_PAGES = setOf('html htm shtml shtm xhtml mht mhtml svg');

/** Endings of documents and media, which people consider safe to open. */
export const DOCUMENTS = setOf(
  'pdf doc docx xls xlsx ppt pptx odt ods rtf txt csv jpg jpeg png gif mp3 mp4 wav',
);

/** Top-level domains that are better known as the endings of attachments. */
export const FILE_LIKE_SUFFIXES = setOf('zip mov');

/** What attachments are called. */
export const FILE_WORDS =
  /invoice|receipt|statement|payment|order|contract|document|attachment|report|scan|backup|setup|install|update|photos|rechnung|factur|fatura/;

/** Top-level domains that are better known as the endings of files and program names. */
export const FILE_ENDINGS = setOf(
  'md py sh rs pl so ps cc pm am ac mk ml tf cs zip mov java run build properties new data map style name pub do in is it to as id me target next',
);
