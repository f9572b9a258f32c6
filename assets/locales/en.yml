# Every string that a person sees. Keys take underscores where the code's ids have hyphens.
name: Whereto
# The language of this file, as HTML names it.
language: en
# For the stores, which take 132 characters.
summary: Shows where a link really goes, and warns before you open a deceptive one. Nothing leaves your browser.

level:
  none: No warning signs in the address
  none_short: No warning signs
  note: Note
  caution: Caution
  danger: Danger
  invalid: 'Not checked: not a valid address'
  unchecked: Not checked
  trusted: You trust this site
  approved: Your organisation trusts this site
  hidden: Destination unknown

# The punctuation that sets a stranger's words, or two messages, side by side.
punctuation:
  quoted: '"{text}"'
  sentences: '{first} {second}'
  labelled: '{label}: {text}'

# The first line of a warning. {name} is a brand, or else a domain. `plain`, `through` and `nowhere` do not warn.
headline:
  instead: This is not {name}. It may be a scam.
  doubt: This may not be {name}. It may be a scam.
  link: This link may be a scam.
  page: This page may be a scam.
  mail: This email address may be a scam.
  file: This file is disguised. It may be a scam.
  consent: This lets {app} into your account. It may be a scam.
  unnamed_app: This lets an unnamed app into your account. It may be a scam.
  unencrypted: This form is not encrypted.
  plain: Goes to {site}
  nowhere: Not an ordinary web address
  attachment: This file may be a scam.
  sender: This mail may be a scam.
  frame: A part of this page may be a scam.
  resembles: This looks like {name}, but is not an address that Whereto knows for it.
  unsure: This may not be {name}.
  through: Goes through {site}
  blocked: Your organisation has blocked this site.
# Stands in front of an explanation that does not name the site.
where:
  link: The link goes to {site}.
  carried: The link may forward to {site}.
  page: You are on {site}.
  mail: Your message would go to {site}.
  form: The form is sent to {site}.
  sender: The sender's address is at {site}.
  frame: This field is on a page from {site}, shown in a frame.

# What is wrong, for someone who has never heard of a domain.
finding:
  homograph:
    script: The name "{written}" only looks right. Its letter number {position} is from another alphabet ({script}, {codePoint}), which makes it another site.
    accent: The name "{written}" looks nearly right, but its letter number {position} is "{character}" ({codePoint}), which makes it another site.
    all: The name "{written}" only looks right. Its letters are from another alphabet ({script}), which makes it another site.
  embedded_domain:
    prefix: The address starts with "{imitates}" to look official, but it belongs to whoever runs {site}.
    inside: The address has "{imitates}" worked into it to look official, but it is another site.
  lookalike_letters:
    default: The name "{written}" has "{typed}" where the real one has "{meant}", which makes it another site.
  misspelling:
    swap: The name "{written}" is "{name}" with the "{typed}" and the "{meant}" swapped. That makes it another site.
    omission: The name "{written}" is "{name}" with the "{meant}" left out. That makes it another site.
    insertion: The name "{written}" is "{name}" with an extra "{typed}". That makes it another site.
    substitution: The name "{written}" is "{name}" with "{typed}" in place of "{meant}". That makes it another site.
    several: The name "{written}" looks like "{name}", but is spelt differently. That makes it another site.
    hyphens: The address uses the name "{written}".
    split: The name "{written}" is "{name}" broken in two, which makes it another site.
  brand_with_lure:
    default: The address puts "{written}" together with "{lure}", as scams often do.
  brand_in_subdomain:
    default: The address has "{written}" at its start, but it belongs to whoever runs {site}.
  brand_on_free_host:
    default: Anyone can make a page on {service} and call it "{written}".
  brand_other_suffix:
    default: The name is right, but the address ends in ".{suffix}", which makes it another site.
  brand_in_name:
    default: The address uses the name "{written}", which anyone can do.
  false_suffix:
    default: The address seems to end at "{ending}", but it goes on, and belongs to whoever runs {site}.
  lure_words:
    default: A little-known site whose name is only "{lure}" and "{otherLure}", words that scams use to look official.
  scam_like_name:
    default: 'A little-known site whose name is like those of reported scams: {signs}.'
    hosted: 'Anyone can make a page on {service}, and the name of this one is like those of reported scams: {signs}.'
  odd_character:
    separator: The name holds "{character}" ({codePoint}), which only looks like a dot, a dash or a slash. That can make one site pass for another.
    symbol: The name holds the symbol "{character}" ({codePoint}), which ordinary sites don't use.
    mark: The name has a stray mark ({codePoint}) on one of its letters. That can make one site pass for another.
    letter: The name holds an unusual letter, "{character}" ({codePoint}). That can make one site pass for another.
  capital_i:
    default: What looks like a small "l" in the name is a capital "I", which makes it another site.
  invalid_punycode:
    default: The name is put together wrongly, in a way that makes some programs show it as another site's.
  invisible_characters:
    default: The name holds a character that can't be seen ({codePoint}). That can make one site pass for another.
  mixed_scripts:
    default: The name mixes letters of two alphabets ({script}, {otherScript}) in one word. That can make one site pass for another.
  lookalike_script:
    default: The name looks like "{reads}", but its letters are from another alphabet ({script}), which makes it another site.
  international_host:
    default: An international name. Its "xn--" form is how the network spells it.
  userinfo_host:
    default: The address starts with "{imitates}" to look official, but the browser skips everything before the @ sign.
    password: The address starts with the name of another site, but the browser skips everything before the @ sign.
  password_in_link:
    default: The link has a user name and a password written into it, which can hide where it really goes.
  user_name:
    default: The link holds a user name, in front of the @.
  obfuscated_ip:
    decimal: The link hides where it goes behind one long number. Honest links don't do that.
    hex: The link hides where it goes behind a code of digits and letters. Honest links don't do that.
    octal: The link hides where it goes behind numbers with extra zeros, which change what they mean. Honest links don't do that.
    short: The link hides where it goes by running numbers together. Honest links don't do that.
    mixed: The link hides where it goes behind a mix of number codes. Honest links don't do that.
    escaped: The link hides where it goes behind codes with % signs. Honest links don't do that.
    full_width: The link hides where it goes behind lookalike digits or dots. Honest links don't do that.
    mapped: The link hides where it goes by writing one kind of numeric address as another. Honest links don't do that.
  plain_ip:
    default: The address is only a number, so nothing shows who runs it. Companies link to their sites by name.
    local: An address on this computer or the local network.
  misread_host:
    backslash: The address shows "{imitates}", but the browser stops reading the name earlier, at the \ sign.
    escapes: The site's name is hidden behind codes with % signs.
    dots: The site's name holds an unusual dot, so it seems to end earlier than it does.
    hidden: The site's name holds a break or an invisible character, so it seems to end earlier than it does.
  document_link:
    default: The link holds a whole page of its own, so nothing shows who made it.
  brand_in_path:
    domain: The address has "{written}" in it, but the page is on {site}.
    lure: The address uses the words "{written}" and "{lure}", but the page is on {site}.
    copy: The page is named after {brand}, but anyone can make a page like {site}.
  planted_page:
    default: The page lies among the site's own program files, where intruders hide false pages. The site may have been broken into.
  program_download:
    default: It downloads a program (.{ending}).
    attached: It is a .{ending} file, which could take over your computer.
  disguised_file:
    double: It looks like a .{seems} file, but it is a .{ending} file, which could take over your computer.
    text: The link says that it is a .{seems} file, but it is a .{ending} file, which could take over your computer.
    override: Part of the file's name is shown backwards, to hide that it is a .{ending} file, which could take over your computer.
    page: It looks like a .{seems} file, but it is a web page (.{ending}), which could show a false sign-in.
  consent_request:
    mail: This is the real sign-in page, but it asks you to let an app at {app} into your mail. That is a little-known site.
    files: This is the real sign-in page, but it asks you to let an app at {app} into your files. That is a little-known site.
    both: This is the real sign-in page, but it asks you to let an app at {app} into your mail and your files. That is a little-known site.
    unstated: This is the real sign-in page, but it asks you to let an app at {app} into your account, perhaps your mail and files too. That is a little-known site.
    unnamed: This is the real sign-in page, but it asks you to let an app into your account, perhaps your mail and files too. The link doesn't say whose app it is.
  device_code:
    default: A code typed on this page signs another device in to your account. Type one only if your own device is showing it, and never one that somebody sent you.
  may_forward:
    default: It carries another address, and may forward to {target}.
  hidden_destination:
    shortener: This is a shortened link, so Whereto can't tell where it goes.
    tracker: This link goes through a click tracker, so Whereto can't tell where it goes.
    gateway: This link goes through a mail filter, so Whereto can't tell where it goes.
  unencrypted:
    default: Not encrypted. Others on the network can read and change what is sent.
  unusual_port:
    default: It uses port {port}, not the usual one.
  tracking_parameters:
    default: 'It carries tracking parameters: {names}.'
  email_in_link:
    default: It carries an email address, which tells the site who opened it.
    storage: The link has an email address in it, and goes to a page that anyone could have made. False sign-in pages do that, to greet you by name.
  text_mismatch:
    default: The link says {imitates}, but it opens {site}.
    forwards: The link says {imitates} and starts there, but it holds the address of another site, to which it may send you on.
  text_on_shortener:
    default: The link says {imitates}, but it goes through {site}, and Whereto can't tell where it goes from there.
  brand_in_text:
    default: The link reads as if it were from {brand}, but it goes to {site}.
    hidden: The link reads as if it were from {brand}, but it goes through {site}, and Whereto can't tell where it goes from there.
  mail_mismatch:
    default: The link shows an email address at {imitates}, but your message would go to {recipient}.
    sender: The sender's name shows an email address at {imitates}, but the real address is at {recipient}.
  script_link:
    default: The link says {imitates}, but it runs something of its own instead of going there.
  file_like_host:
    default: It looks like a .{ending} file, but it is a website that anyone could have set up.
  file_to_app:
    document: It opens a document in {app} straight from a site that anyone could have set up, so the browser can't check it first.
    program: It opens {app} to fetch programs from a site that anyone could have set up, so the browser can't check them first.
  borrowed_name:
    default: The link starts at {imitates} to look official, but that only sends you on to a little-known site.
  posing_page:
    title: The page calls itself {brand} in its title.
    heading: The page calls itself {brand} in its heading.
    logo: The page shows the logo of {brand} as its own.
    copyright: The page names {brand} as its owner.
  scam_like_page:
    default: The page is like reported scams.
  broken_promise:
    address: The link that you opened said {imitates}, but it has led to {site}.
    brand: The link that you opened named {brand}, but it has led to {site}.
  false_sign_in:
    default: The page is like reported false sign-in pages.
  doubtful_name:
    default: This site is little-known, and its name is somewhat like those of reported scams.
  recovery_phrase:
    default: The page asks for a wallet's recovery phrase or private key. Whoever has that can take all that is in the wallet.
  password_form_unencrypted:
    default: Your password would be sent unprotected, so others on the network could read it.
  password_form_elsewhere:
    default: This form sends the password to another site, {site}.
  foreign_base:
    default: The page's <base> sends this relative link to another site, {base}.
  fragment_leaves_page:
    default: It looks like a jump within the page, but the page's base makes it load another.
  not_checked:
    scheme: Not checked. Whereto doesn't know this kind of link, so only the app that opens it can tell where it goes.
    encoding: Not checked. Whereto can't tell the encoding of a character in this address. Save the file as UTF-8, or copy and paste the address.
    damaged: Not checked. Some of Whereto's own files are damaged. Export your settings, then remove Whereto and install it again.
  too_long:
    default: The link is so long (over 2 MiB) that only its start could be checked.
  too_deep:
    default: The link is passed on more than 10 times, so Whereto couldn't see where it ends.
  too_many:
    default: The link holds more than 100 other addresses, so Whereto couldn't check them all.
  invalid:
    empty: There is no address here.
    no_base: 'Incomplete: a relative reference needs a base.'
    opaque_base: It is relative, and this page has no base to resolve it against.
    no_host: It names no host after its scheme.
    bad_host: Its host holds characters that no host may have.
    bad_port: Its port isn't a number from 0 to 65535.
    bad_ip: Its host isn't a valid IP address.
  false_sender:
    default: The name says {brand}, but the address is at {recipient}.
    no_address: The name says {brand}, but the mail gives no address for its sender.
  forged_sender:
    default: The address is at {recipient}, but the server that received the mail says that it failed DMARC, the check that it really came from there.
  reply_elsewhere:
    default: A reply would go to {recipient}, though the mail is from {sender}.
  password_form_in_file:
    default: It asks for a password. A real sign-in page is on a website, and never comes as a file.
  blocked_site:
    default: This address at {site} is on your organisation's list of blocked sites.
# What weighed most in a page's score. Each follows a sentence about the page.
reason:
  name: Its site's name is somewhat like those of reported scams.
  brand: It uses the name of a well-known company or site.
  nameless: Its title has no name that matches its address.
  false_form: It asks for a password on a service where anyone can put up a form.
  shown_password: It asks for a password in a field that doesn't hide it.
  few_own_links: It has few or no links to other pages of its own site.
  dead_links: Most of its links lead nowhere.
  links_away: More of its links lead to other sites than to its own.
  words: 'It uses words that are common in scams: {signs}.'

# What to do about a warning.
advice:
  real_site: Don't sign in or pay here. Go to {realSite} yourself.
  brand: Don't sign in or pay here. Reach {brand} by your own bookmark or its app.
  default: Don't sign in, pay or download anything here unless you know who runs it.
  file: Don't open it. If you expected a file, ask the sender in some other way.
  consent: Don't accept unless you set this app up yourself.
  password: Don't enter a password here that you use anywhere else.
  secret: Don't type a password, a code or a card number here unless you know who runs this site.
  secret_real_site: Don't type a password, a code or a card number here. Go to {realSite} yourself.
  phrase: Never type a recovery phrase or a private key into a web page.
  mail: Don't send anything private. Write to an address that you already know.
  sender: Don't reply, and don't open its links or attachments.
  device_code: Don't type a code that came with this mail.
  blocked: Don't go there. If you need this site, ask your administrator.

# Whose a site is, in the popup and on the card of a link that doesn't warn.
standing:
  owned: "{brand}'s own site"
  personal: This is one of your protected sites.
  institution: Only a government, a school or a bank can have an address like this.
  tenant: This is a customer's space on {service}.
  open: Anyone can make a page on {service}, so this says nothing of who made it.
  shared: Anyone can publish here, so this says nothing of who made it.
  little_known: A little-known site
  established: Whereto doesn't know who runs this site.

# Each stands alone, in a list or in brackets.
script:
  Latin: Latin
  Cyrillic: Cyrillic
  Greek: Greek
  Han: Han
  Hiragana: Hiragana
  Katakana: Katakana
  Hangul: Hangul
  Bopomofo: Bopomofo
  Arabic: Arabic
  Hebrew: Hebrew
  Thai: Thai
  Armenian: Armenian
  Georgian: Georgian
  Devanagari: Devanagari
  Bengali: Bengali
  Gurmukhi: Gurmukhi
  Gujarati: Gujarati
  Oriya: Odia
  Tamil: Tamil
  Telugu: Telugu
  Kannada: Kannada
  Malayalam: Malayalam
  Sinhala: Sinhala
  Lao: Lao
  Tibetan: Tibetan
  Myanmar: Myanmar
  Khmer: Khmer
  Ethiopic: Ethiopic
  Cherokee: Cherokee
  Coptic: Coptic
  Lisu: Lisu
  Tifinagh: Tifinagh
  Thaana: Thaana
  Mongolian: Mongolian
  Common: Symbol
  Other: Other

card:
  via: via {wrappers}
  nothing: No warning signs in the address.
  scheme: 'A {scheme}: link'
guard:
  back: Go back
  open: Open anyway
  leave: Leave
  continue: Continue anyway
  real: Go to {realSite}
  inspect: Inspect
  dismiss: Dismiss
  trust: I know this site
  # A verb: it writes a mail to the person's employer.
  report: Report
  forbidden:
    link: Your organisation doesn't allow opening this link.
    password: Your organisation doesn't allow going on here.
badge:
  links:
    1: 1 suspicious link
    n: '{count} suspicious links'

part:
  scheme: Scheme
  username: User name
  password: Password
  host: Host
  authority: Authority
  ip: IP address
  subdomain: Subdomain
  domain: Domain
  port: Port
  path: Path
  params: Parameters
  query: Query
  fragment: Fragment
  base: Base
  target: Target
  ignored: Ignored
address:
  written: The address as written
  reads_as: The browser reads it as {text}
  show_password: Show passwords and tokens
  username: Sent to the site to sign in. It says nothing of where the link goes.
  password: Anyone who sees the link can read it.
  params: Options for the last segment of the path, after a semicolon.
  fragment: Never sent to the server. The page itself can read it.
  fragment_for_app: For the browser or the app that opens the link.
scheme:
  https: A web page.
  http: A web page.
  wss: A WebSocket connection.
  ws: A WebSocket connection.
  ftp: A file transfer.
  ftps: A file transfer.
  sftp: A file transfer over SSH.
  ssh: A remote shell.
  telnet: A remote terminal.
  file: A file on this computer or a network share.
  blob: Data that a page holds in memory.
  data: The content is in the link itself.
  javascript: A script that runs on the current page.
  mailto: Starts an email.
  tel: Starts a phone call.
  sms: Starts a text message.
  about: A page of the browser's own.
  chrome: A page of the browser's own.
  urn: A lasting name for something.
  magnet: A file, known by its fingerprint.
  other: Handled by the browser or another app.
  encrypted: Encrypted.
  unencrypted: Not encrypted.
  port: Default port {port}.
  locates: It locates (a URL).
  names: It only names, and doesn't say where (a URN).
host:
  subdomain: Chosen freely by the domain's owner.
  suffix: 'The site itself. Public suffix: {suffix}'
  private_suffix: A site of its own under {suffix}, which hands out names.
  unlisted_suffix: The site itself. Its ending, {suffix}, isn't a public suffix.
  only_suffix: A public suffix, not a registered name.
  one_label: A name on this computer or the local network.
  unreadable: The browser can't read this address.
  unicode: In Unicode, {name} ({scripts})
  characters: "{count} characters that aren't ASCII"
  looks_like: looks like {letter}
ip:
  range:
    public: A public IPv{version} address.
    loopback: An IPv{version} loopback address, which means this computer.
    private: A private IPv{version} address, on the local network.
    link_local: A link-local IPv{version} address.
    multicast: An IPv{version} multicast address.
    reserved: An IPv{version} address in a reserved range.
  form:
    canonical: The usual spelling
    expanded: With every zero
    decimal: As one decimal number
    hex: In hexadecimal
    dotted_hex: In hexadecimal, with dots
    octal: In octal
    short: With its last numbers joined
    mixed: In mixed number systems
    escaped: With % escapes
    full_width: In full-width characters
    mapped: As an IPv4-mapped IPv6 address
port:
  plain: Which service on the host to connect to.
  default: The default for this scheme, so the browser drops it.
  default_kept: The default for this scheme. The browser leaves it in.
  other: Not the default, which is {port}.
path:
  root: The top of the site.
  plain: Which page to ask the site for.
  file: It ends in the file name {name}
  other: Which file or folder is meant.
  opaque: What the scheme is to act on.
  dots: A "." stays where it is, and each ".." removes the segment before it.
query:
  sent: Sent to the server, in this order.
  mail: Fills in the email. Nothing goes to a web server.
  not_sent: For the browser or the app that opens the link. Nothing goes to a web server.
  repeated: This name is repeated. Servers differ on which value counts.
  plus: A "+" stands for a space.
  bare: A name with no value.
  semicolon: Browsers split only at "&", but some servers split at ";" too.
escapes:
  written: Written as {text}
  twice: 'Encoded more than once. In full: {text}'
  broken_escape: A "%" here starts no escape, and is left as it is.
  not_utf8: Some escaped bytes here aren't UTF-8.
more:
  characters:
    1: … 1 more character
    n: … {count} more characters
  items:
    1: … and 1 more
    n: … and {count} more
hops:
  title: The way to the destination
  destination: Destination
  carried: Carried, and may be forwarded to
  open: Inspect
  open_label: Inspect {site}
  preview: Ask {site} where the link goes, in a new tab
copy:
  # The part is a label as it stands beside the button, such as "Path".
  part: Copy {part}
  copied: Copied
  failed: The browser refused to copy.
trust:
  add: Trust {site}
  question: Trust {site}? Whereto will no longer warn about it. Never do this because a page or a caller tells you to.
  confirm: Yes, trust it
  cancel: Cancel
  short: Trust
  done: No more warnings about {site}.
  undo: Undo
  would_say:
    trusted: 'You trust this site. Otherwise Whereto would warn: {detail}'
    approved: 'Your organisation trusts this site. Otherwise Whereto would warn: {detail}'
  silenced:
    trusted: 'You trust this site. Otherwise Whereto would warn:'
    approved: 'Your organisation trusts this site. Otherwise Whereto would warn:'
  stop: Stop trusting {site}
  nothing: Nothing is left to confirm. You can close this tab.

popup:
  you_are_on: You are on {site}
  no_site: This page is not on a website
  views: Views
  address: Address
  links: Links
  base: Base
  warnings:
    1: 1 warning
    n: '{count} warnings'
  total: '{count} warnings in all, one of them about this address.'
  pause: Pause here ({site})
  resume: Resume here ({site})
  report_to: Write a mail about this to {address}
  going_to: This tab is going to {site}
  locked:
    trust: Your organisation has turned off trusting sites.
    pause: Your organisation has turned off pausing.
    both: Your organisation has turned off pausing and trusting sites.
unchecked:
  title: Links not checked.
  damaged: Some of Whereto's own files are damaged. Export your settings, then remove Whereto and install it again.
  paused: Whereto is paused on this site.
  failed: Whereto's background process didn't answer. Open this again to retry.
  no_access: Whereto has no access to this site.
  closed_page: The browser doesn't let extensions read this page.
  pdf: The browser doesn't let extensions read the links in a PDF.
  busy: The page is too busy to answer. Whereto keeps trying.
  allow: Allow
  waiting: The tab is still waiting for the server.
links:
  filter: Filter by text, address or warning
  filter_short: Filter
  count:
    1: 1 link
    n: '{count} links'
  checking: Checking the links…
  loading: The page is still loading.
  none: This page has no links.
  hidden: That link is hidden on the page for now, perhaps in a closed menu.
  gone: That link is no longer on the page.
  hidden_tag: hidden
  not_counted: The page hides this link for now, so it isn't counted.
  pings: 'A click is also reported to:'
  no_match: No link matches.
  capped: Only the first {count} links of a frame are listed. The others are checked when you point at them.
  form: Form
  password_form: Password form
  no_text: (no text)
  written: written
  absolute: absolute
  relative: relative
  opens: opens
  target: The tab or frame that it opens in
  locate: Show on page
  back: Back to the list
  unfold: Show the site's own links and hidden copies ({count})
  copy: Copy URLs
base:
  source:
    element: From the page's <base> element. Relative links resolve against it.
    document: The document's own URL, since no <base> sets another.
    parent: From the parent document, since this frame has no address of its own.
    none: None. Relative links don't resolve in this document.
  foreign: Relative links go to another site, {site}.
  target: Set by <base>. Links open here unless they name a target.
  no_target: Links open in the same tab or frame unless they name a target.
  ignored:
    later: Only the first <base> with an href counts.
    unparsable: This <base> isn't a valid address.
    scheme: 'A <base> may not be a data: or javascript: address.'
    blocked: The page's Content Security Policy (base-uri) blocks this <base>.
  strays:
    1: 1 fragment link leaves the page because of the base.
    n: '{count} fragment links leave the page because of the base.'
  frame: Frame {address}
  dropped: The base has no final slash, so relative links drop "{segment}". If that is a folder, add the slash.
  resources:
    1: The page asked for 1 file by a relative address.
    n: 'The page asked for {count} files by a relative address.'
  kind:
    image: image
    script: script
    style: style
    frame: frame
    media: media
    other: other
  no_status: no status

export:
  title: Export
  json: JSON
  csv: CSV
  txt: Report
  copy: Copy report
  clean: Copy without tracking
  indicators: Copy indicators
  filtered: A filter is on, so the export holds {count} of {total} links.
  exact: Include everything, secrets and recipients too
report:
  title:
    1: Whereto report on 1 link. Addresses are defanged.
    n: Whereto report on {count} links. Addresses are defanged.
  page: Page
  link: Link
  form: Form
  password_form: Password form
  text: Text
  alt: Picture
  target: Target
  trusted: Silenced by trust
  url: Resolves to
  hop: Unwraps to
  site: Site
  subject: 'Whereto report: {site}'
  shortened: 'Shortened to fit into a mail. Links included: {kept} of {total}.'
  tab: Tab
  file: File
  mail: Mail
  mail_subject: Subject
  sender: From
  reply_to: Reply-To
  date: Date
  attachment: File's name
  sha256: SHA-256

menu:
  link: Inspect link
  selection: Inspect selection
  qr: Read QR code
  command: Open the inspector
omnibox:
  hint: Type a site's name or an address. A dangerous one opens in the inspector.
suggest:
  title: Suggestions
  typed: with its scheme
  brand: the real site
  history: from history
  guess: a guess
  offer: Complete addresses from your history too? It is read on this device only.
  decline: No, thanks

inspector:
  tab: Whereto inspector
  title: Inspector
  tools: Tools
  tool:
    inspect: Inspect
    resolve: Resolve
    encode: Encode and decode
    compare: Compare
  field: A URL, a list, text, HTML, a mail, a document or a QR code
  placeholder: Type, paste or drop it here
  held: '{count} characters are loaded, too many to show here.'
  clear: Clear
  open_file: Open a file
  nothing: Whatever you give the inspector is only read. It is never opened, fetched or saved.
  context: Add the link's text or page
  link_text: Link text
  page: Page or base that it was on
  goes_to: Goes to {site}
  no_site: Goes to no website
  with_text: 'Link text: {text}'
  back: Back
  unknown: Where it goes is unknown
  reading: Reading…
  progress: 'Links found so far: {count}'
  cancel: Cancel
  cancelled: Reading was cancelled, so nothing was checked.
  doubtful: It may not be meant as a link.
  capture: A picture of the page
  no_links: No address was found in it.
  joined: Joined from several lines.
  may_go_on: It may go on in the next line.
  unread:
    1: 1 part not read
    n: '{count} parts not read'
  unchecked:
    1: 1 not checked
    n: '{count} not checked'
  warnings_only: Warnings only
  mails:
    1: 1 mail
    n: '{count} mails'
  attachments:
    1: 1 file
    n: '{count} files'
  details: Show the details
  show_more: Show more
  to_act_on: '{count} to act on'
# Why an input, or a part of it, was not read.
input:
  unread: 'Not read: {name}. {reason}'
  empty: There is nothing in it.
  limit:
    megabytes: That is more than {most} MB, the most that the inspector takes. Split it and try again.
    links: That is more than {most} links, the most that the inspector takes. Split it and try again.
    nodes: That is more than {most} tags, values or lines, the most that the inspector takes. Split it and try again.
    megapixels: That is more than {most} million pixels, the most that the inspector takes. Give it a smaller picture, or fewer.
    parts: That is more than {most} mails, attachments or other parts, the most that the inspector takes. Split it and try again.
    depth: Its parts lie more than {most} deep within each other. Open the innermost one by itself.
    unpacked: That unpacks to more than {most} MB, the most that the inspector takes. Give it fewer files at once.
    packed: That is more than {most} packed files, the most that the inspector takes. Give it fewer at once.
  encoding: Whereto can't tell the encoding of this text, and a wrong guess would change its addresses. Save it as UTF-8, or copy and paste it.
  binary: Whereto can't read this kind of file, so it doesn't know what is in it.
  picture: This picture can't be decoded. Save it as PNG or JPEG.
  no_qr_code: No QR code was found in this picture. Try one in which the code is whole, sharp and larger.
  other_qr_code: A QR code holds no address.
  mail: This mail is damaged or nested too deeply. Copy and paste its text.
  scripts: Its scripts were searched but not run, and they may lead elsewhere.
  encrypted: It is encrypted, so nothing in it was checked. Scams lock their files to get past filters.
  damaged: It is damaged or cut short, or is packed in a way that Whereto doesn't know.
  old_office: This is an older Office file or an embedded object, which Whereto can't read. Save a document as .docx, .xlsx or .pptx.
  long_pdf: This PDF is too long, or its pictures are too large, to be read in full. Split it and try again.
  macros: It has macros, which Whereto doesn't read. Don't enable them unless you know who wrote them.
  font: Some of its text is in a font that Whereto can't decode, so an address there would be missed.
  damaged_qr_code: It has a QR code that is damaged or blurred, and could not be read.
  large_picture: This picture is too large to be searched for QR codes. Give the inspector a smaller copy.
place:
  line: Line {line}
  from: From
  reply_to: Reply-To
  subject: Subject
  qr_code: QR code
  page: Page {page}
  name: File
  quoted: Quoted sender
edit:
  title: Edit this URL
  segment: Segment {number}
  name: Name of parameter {number}
  value: Value of parameter {number}
  add_segment: Add a segment
  add_parameter: Add a parameter
  remove_segment: Remove segment {number}
  remove_parameter: Remove parameter {number}
  copy: Copy the edited URL
  inspect: Inspect the edited URL
  short: Edit
  go: Open
  only_web: Whereto opens only web addresses, which start with https:// or http://.
# What was done to a pasted address before it was read.
cleaning:
  spaces: The spaces around it were removed.
  bullet: The list marker was removed.
  quotes: The quotes were removed.
  brackets: The brackets were removed.
  markdown: It was taken out of Markdown.
  defanged: The defanging was undone.
  entities: Each &amp; was turned into &.
  scheme: It has no scheme, so https:// was assumed.
column:
  number: No.
  level: Verdict
  site: Site
  link: Link
  character: Character
  code_point: Code point
  bytes: UTF-8 bytes
  kind: Kind
  encoded: Written as
resolve:
  reference: Reference
  reference_example: ../img/logo.png
  base_example: https://example.com/docs/guide/intro.html
  nothing: Give a reference and a base to see how the browser joins them.
  bad_base: That base isn't a valid, absolute address.
  sources: Take each part from the reference, or else from the base
  from:
    reference: from the reference
    base: from the base
    both: from both
  merge: Merge the paths
  kept: The base, up to its last slash
  dropped: Dropped from the base
  added: Added by the reference
  dots: Remove the dot segments
  dot: '"." is dropped'
  removes: '".." removes "{segment}"'
  at_root: '".." stops at the root'
  tidy: The browser escapes and normalises the rest
  before: Before that
  result: Result
encode:
  percent: Percent-encoding
  direction: Direction
  encode: Encode
  decode: Decode
  context: Part of the URL
  in:
    path: for a path
    query: for a query value
    fragment: for a fragment
    form: for a form value
  text: Text
  unreserved: unreserved
  reserved: reserved
  must_escape: must be escaped
  hosts: Hosts and IP addresses
  host: Host name or IP address
  punycode: Punycode
  unicode: Unicode
  bad_host: The browser wouldn't accept that as a host.

options:
  tab: Whereto settings
  title: Settings
  warnings: Warnings
  card:
    title: Show the hover card
    warnings: For warnings
    all: For every link
    never: Never
  guard: Ask before a dangerous link or page opens, or a secret is typed on a suspicious page
  guard_cautions: Ask about cautions too
  guard_cautions_about: Stricter, and a good choice if you set this up for someone else. It will now and then ask about an honest link.
  protected:
    title: Protected sites
    about: Add your bank or your employer. Their lookalikes get the same checks as those of the built-in brands.
    add: Protect
  trusted:
    title: Trusted sites
    about: These never warn. Trust covers exactly this site, and not where it redirects to. On a shared host it covers one tenant or one link.
    add: Trust
  paused:
    title: Paused sites
    about: Whereto checks nothing while you are on one of these.
    add: Pause
  example: example.com
  remove: Remove {site}
  not_a_site: '"{name}" is not a site''s name. Give one such as example.com.'
  warns: '"{name}" itself looks deceptive. If you are sure of it, trust it first.'
  warns_without_trust: '"{name}" itself looks deceptive, so it can''t be protected.'
  shared: Anyone can publish or make links on "{name}". Give the address of the one page or link that you trust.
  hidden: '"{name}" hides where it leads. Give the name of the site itself, such as example.com.'
  whole_host: Anyone can publish or make links here, and this trusts them all. Remove it, and trust one page or link.
  newer: A newer Whereto saved these settings. They apply, but this version can't change them without losing some. Update Whereto first.
  full: A list holds at most {count} sites.
  history: History
  history_about: Both need the browser's permission to read your history. It is read on this device, and what is worked out from it is held in memory only.
  complete: Complete addresses from my history
  learn: Protect the sites that I visit often
  learnt:
    1: 1 site
    n: '{count} sites'
  backup: Export and import
  backup_about: An import adds its sites to your lists, and takes over its other choices.
  export: Export settings
  import: Import settings
  imported: Settings imported.
  imported_under_policy: Where your organisation has set something else, that applies instead.
  imported_deceptive: '"{name}" was not protected, since it looks deceptive itself. If you are sure of it, trust it and import again.'
  imported_without_history: Settings imported. Protecting the sites that you visit often needs the browser's permission to read your history, so tick it under History.
  refused: Nothing was changed. {reason}
  import_problem:
    not_json: The file isn't JSON, or is cut short.
    not_settings: The file has no format version, so it isn't a Whereto settings file.
    newer: The file has format version {value}, from a newer Whereto.
    missing: The file lacks "{field}".
    bad_value: 'The file has a bad value in "{field}": {value}'
  shows_end: Show where a wrapped link ends when I rest the pointer on it
  redirects: Show each server's redirect in the popup. This needs a permission of its own, to watch requests.
  failed: The browser couldn't save this, perhaps because its storage is full.

# What an administrator has set for everyone in a company or a school.
policy:
  title: Your organisation
  set_by:
    named: Set by {organization}
    unnamed: Set by your organisation
  no_trust: You can't trust sites yourself.
  no_pause: You can't pause Whereto.
  no_open_anyway: When Whereto asks, you can't open the link or go on anyway.
  kept: "Your own entries are kept, but don't apply:"
  report_to: '"Report" opens a mail to {address}. Nothing is sent until you send it.'
  problems: These parts of the policy are left out, and the rest applies. Please tell your administrator.
  # For the administrator. The English words in quotes, and true and false, are what the policy must say.
  problem:
    unknown: Whereto has no policy named "{key}".
    not_boolean: '"{key}" must be true or false, but is {value}.'
    not_strictness: '"{key}" must be "off", "danger" or "caution", but is {value}.'
    not_email: '"{key}" must be one email address, but is {value}.'
    not_name: '"{key}" must be a short name, but is {value}.'
    not_list: '"{key}" must be a list of sites, but is {value}.'
    too_many: '"{key}" may hold {count} sites. Those after that are left out.'
    not_a_site: '"{key}" holds {value}, which is not a site''s name such as example.com.'
    warns: '"{key}" holds {value}, which itself looks deceptive. If it is honest, put it in "trustedSites" too.'
    shared: '"{key}" holds {value}, where anyone can publish or make links. Give the address of one page or link.'
    hidden: '"{key}" holds {value}, which hides where it leads. Give the name of the site itself.'
    guard_needed: '"{key}" can''t be "off" while "allowOpenAnyway" is false.'
  blocked: 'Blocked sites: {count}'

welcome:
  tab: Welcome to Whereto
  tagline: See where a link really goes
  try: Try it
  try_about: Point at this harmless example, or reach it with Tab.
  sample: Your account is on hold. Confirm your details at {link}
  quiet: Honest links stay as they are. Click a dangerous one, and Whereto asks first.
  pin: Pin the button
  pin_chrome: Click the puzzle piece in the toolbar, then the pin beside Whereto.
  pin_firefox: Click the puzzle piece in the toolbar, then the gear beside Whereto, and choose "Pin to Toolbar".
  button: The button counts a page's warnings, and takes its address and links apart.
  privacy: Nothing leaves your browser
  privacy_about: Whereto reads the pages that you visit because that is where the links are. It checks them on this device, makes no network request, and keeps no record of where you have been.
  protect: Protect your own bank or employer
  inspect: Inspect a URL
mail:
  number: Mail {number}
  no_subject: No subject
  outside: Outside any mail
  checks: "{server} says: {results}. That is the server's word, which Whereto can't check."
  checks_unnamed: "The receiving server says: {results}. That is the server's word, which Whereto can't check."
  no_checks: No server has noted SPF, DKIM or DMARC for it.
  not_stated: not stated
command:
  summary: Shows where links really go, and warns about deceptive ones. Nothing is fetched or opened.
  help:
    urls: Checks these addresses. With none, and no file, it reads one from each line of standard input.
    file: Checks the links, senders and attachments in files, or in all the files of folders.
    base: Resolves relative links against this address. A folder is then a site, and only its HTML and Markdown pages are read.
    fail_on: Exits with 1 on a warning of this level or worse, and with 2 if any part was not read.
    json: Prints one line of JSON for each result, as it does when the output is not a terminal.
    explain: Prints JSON, with each host's score and the reasons for it.
    version: Prints the version and the date of the data.
    help: Prints this help.
    exclude: Skips the files and folders that match the pattern, which is written as in a .gitignore file. You can give several.
    settings: Reads a JSON file with sites to protect, trust or block, and with URLs and paths to ignore.
    format: Prints text for people, JSON for programs, or a GitHub Actions annotation for each warning.
  statuses: The exit status is 0 for a pass, 1 for a warning under --fail-on, and 2 for a failure, such as a file that can't be read.
  bad_level: '--fail-on takes caution or danger.'
  bad_base: '--base takes a whole address that starts with https:// or http://.'
  bad_format: '--format takes text, json or github.'
  bad_settings: The settings must be one JSON object, in which ignoreUrls and ignorePaths are lists of strings.
  bad_option: '{option} is not an option, or its value is missing. whereto --help lists the options.'
  missing: There is no such file or folder.
  denied: You don't have permission to read this.
  example: Example
  also_a_file: This was checked as an address. To read the file or folder of this name, put --file before it.
  bad_json: 'This is not valid JSON: {cause}'
  not_a_file: This is a pipe, a socket or a device, so it was not read.
  progress: 'Files so far: {files}. Links: {links}.'
  total: 'Files: {files}. Links: {links}. Dangers: {danger}. Cautions: {caution}. Not checked: {unread}.'
value:
  kind:
    jwt: JWT
    json: JSON
    base64: base64
    url: URL
    data: content
    escaped: escaped
    query: parameters
  not_verified: Whereto has not verified its signature, so anyone could have written it.
  moment: '{time} UTC ({distance})'
  expires: This signed link ({service}) expires at {moment}.
  expired: This signed link ({service}) expired at {moment}.
  copy: Copy this value
  copy_named: Copy the value of {name}
  starts: This signed link ({service}) does not work before {moment}.
changes:
  added: 'Added: {names}'
  dropped: 'Dropped: {names}'
  changed: 'Changed: {names}'
trail:
  title: How you got here
  start: You started here
  redirect: The server redirected
  forward: The page moved on by itself
  arrival: You arrived here
  later: You are here now
  may_lack: There may have been more redirects in between. Whereto needs a permission to see them.
  from_now: There may have been more redirects in between. From the next page on, each one shows here with its status.
  allow: Show every redirect
compare:
  first: First URL
  second: Second URL
  part: Part
  result: Result
  nothing: Give two URLs to see how they differ.
  whole:
    same: The browser takes these for the same address.
    same_page: The browser loads the same page for both. Only the fragment differs.
    different: The browser takes these for two different addresses.
    invalid: At least one of these is not a valid address, so only their text is compared.
  likeness:
    same: Same
    spelling: Written differently, but the same to the browser
    escapes: Different to the browser, but most servers read the same
    different: Different
    order: The same parameters in another order
data:
  month: Whereto has learnt from phishing reports up to {month}.
  old: That is over six months ago, so it may miss newer kinds of scam. Update Whereto if there is a newer version.
