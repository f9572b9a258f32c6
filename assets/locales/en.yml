# Every string that a person sees. Keys take underscores where the code's ids have hyphens.
name: Whereto
summary: Shows where a link really goes, and warns before you open a deceptive one. Nothing leaves your browser.

level:
  none: No warning signs in the address
  none_short: No warning signs
  note: Note
  caution: Caution
  danger: Danger
  invalid: Not a valid address
  unchecked: Not checked

headline:
  link:
    instead: Goes to {site}, not {imitates}
    plain: Goes to {site}
  carried:
    instead: May forward to {site}, not {imitates}
    plain: May forward to {site}
  page:
    instead: This is {site}, not {imitates}
    plain: This is {site}
  form:
    plain: Sends your password to {site}
  nowhere:
    instead: Doesn't go to {imitates}
    plain: Not an ordinary web address

finding:
  homograph:
    script: It looks the same, but its {ordinal} letter is {script} ({codePoint}).
    accent: It looks nearly the same, but its {ordinal} letter is "{character}" ({codePoint}).
    all: It looks the same, but all its letters are {script}.
  embedded_domain:
    prefix: '"{imitates}" is only a prefix here. Anyone can add one.'
    inside: This name only spells out "{imitates}". It is a different site.
  lookalike_letters:
    default: '"{written}" has "{typed}" where the real name has "{meant}".'
  misspelling:
    swap: '"{written}" misspells "{name}": the "{typed}" and the "{meant}" are swapped.'
    omission: '"{written}" misspells "{name}": the "{meant}" is missing.'
    insertion: '"{written}" misspells "{name}": it has an extra "{typed}".'
    substitution: '"{written}" misspells "{name}": it has "{typed}" in place of "{meant}".'
    several: '"{written}" is close to "{name}", but spelt differently.'
    hyphens: It uses the name "{written}", but isn't a known site of {brand}.
    split: '"{written}" cuts the name {brand} in two, which makes it a different site.'
  brand_with_lure:
    default: It puts "{written}" beside "{lure}", but isn't a known site of {brand}.
  brand_in_subdomain:
    default: '"{written}" is only a prefix here. Anyone can add one.'
  brand_on_free_host:
    default: It uses the name "{written}" on {service}, where anyone can pick a name.
  brand_other_suffix:
    default: The name is the same, but {brand} isn't known to use ".{suffix}".
  brand_in_name:
    default: It uses the name "{written}", but isn't a known site of {brand}.
  false_suffix:
    default: Its name seems to end at "{ending}", but goes on. What stands in front is only a prefix.
  lure_words:
    default: A little-known site whose name is nothing but bait, "{lure}" and "{otherLure}".
  scam_like_name:
    default: 'A little-known site whose name is like those of reported scams: {signs}.'
    hosted: 'A little-known site on {service}, where anyone can pick a name. This one is like those of reported scams: {signs}.'
  odd_character:
    separator: Its name holds "{character}" ({codePoint}), which passes for a dot, a dash or a slash but is part of the name.
    symbol: Its name holds the symbol "{character}" ({codePoint}), which ordinary names don't use.
    mark: Its name holds a stray mark ({codePoint}) that no language puts on that letter.
    letter: Its name holds "{character}" ({codePoint}), a letter that ordinary names don't use.
  capital_i:
    default: What looks like a small "l" in its name is a capital "I".
  invalid_punycode:
    default: Part of its name starts with "xn--", like an international name, but isn't one. Programs may show it as another name.
  invisible_characters:
    default: Its name holds a character that can't be seen ({codePoint}).
  mixed_scripts:
    default: Its name mixes {script} and {otherScript} letters in one word, as no language does.
  lookalike_script:
    default: It reads as "{reads}", but all its letters are {script}.
  international_host:
    default: An international name. Its "xn--" form is how the network spells it.
  userinfo_host:
    default: '"{imitates}" is only a user name here. The site is what comes after the @.'
    password: What looks like a site before the @ is only a password. The site is what comes after it.
  password_in_link:
    default: The link holds a user name and a password. The site is what comes after the @.
  user_name:
    default: The link holds a user name, in front of the @.
  obfuscated_ip:
    decimal: The address is disguised as one long number.
    hex: The address is disguised in hexadecimal.
    octal: The address is disguised with leading zeros, which change what its numbers mean.
    short: The address is disguised by running some of its numbers together.
    mixed: The address is disguised in a mix of number systems.
    escaped: The address is disguised with % escapes.
    full_width: The address is disguised with lookalike digits or dots.
    mapped: The address is disguised as an IPv6 one.
  plain_ip:
    default: A bare numeric address, with no name to say who runs it.
    local: An address on this computer or the local network.
  misread_host:
    backslash: The browser ends the site's name at the backslash, so "{imitates}" doesn't count.
    escapes: The site's name is hidden behind % escapes.
    dots: The site's name holds an unusual dot, which the browser reads as a plain one.
    hidden: The site's name holds a break or an invisible character, which the browser skips.
  document_link:
    default: The link holds a whole document, which belongs to no site.
  may_forward:
    default: It carries another address, and may forward to {target}.
  hidden_destination:
    shortener: Destination hidden by a link shortener.
    tracker: Destination hidden by a click tracker.
    gateway: Destination hidden by a mail gateway.
  unencrypted:
    default: Not encrypted. Others on the network can read and change what is sent.
  unusual_port:
    default: It uses port {port}, not the usual one.
  tracking_parameters:
    default: 'It carries tracking parameters: {names}.'
  email_in_link:
    default: It carries an email address, which tells the site who opened it.
  text_mismatch:
    default: The link's text says {imitates}, but that isn't where it goes.
  text_on_shortener:
    default: The link's text says {imitates}, but {site} hides where it really ends.
  script_link:
    default: The link's text says {imitates}, but it runs a script or opens content of its own.
  borrowed_name:
    default: It starts at {imitates}, which forwards to any site that it is given.
  password_form_unencrypted:
    default: The password would travel unencrypted, so others on the network could read it.
  password_form_elsewhere:
    default: This form sends the password to another site, {site}.
  foreign_base:
    default: The page's <base> sends this relative link to another site, {base}.
  fragment_leaves_page:
    default: It looks like a jump within the page, but the page's base makes it load another.
  not_checked:
    damaged: Not checked. Some of Whereto's own files are damaged. Export your settings, then remove Whereto and install it again.
  too_long:
    default: The link is over 2 MiB long. Its start was checked, and the rest was not read.
  too_deep:
    default: The link is wrapped more than 10 times, so its end was not reached.
  invalid:
    empty: There is no address here.
    no_base: 'Incomplete: a relative reference needs a base.'
    opaque_base: It is relative, and this page has no base to resolve it against.
    no_host: It names no host after its scheme.
    bad_host: Its host holds characters that no host may have.
    bad_port: Its port isn't a number from 0 to 65535.
    bad_ip: Its host isn't a valid IP address.

ordinal:
  n1: first
  n2: second
  n3: third
  n4: fourth
  n5: fifth
  n6: sixth
  n7: seventh
  n8: eighth
  n9: ninth
  n10: tenth
  n11: eleventh
  n12: twelfth
  later: No. {position}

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
  Other: foreign

card:
  via: via {wrappers}
  scheme: 'A {scheme}: link'
guard:
  back: Go back
  open: Open anyway
  inspect: Inspect
  dismiss: Dismiss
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
  reads_as: The browser reads it as
  show_password: Show passwords
  username: Sent to the site to sign in. It says nothing of where the link goes.
  password: Anyone who sees the link can read it.
  params: Options for the last segment of the path, after a semicolon.
  fragment: Never sent to the server. The page itself can read it.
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
  unicode: In Unicode,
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
  other: Not the default, which is {port}.
path:
  root: The top of the site.
  plain: Which page to ask the site for.
  file: It ends in the file name
  opaque: What the scheme is to act on.
  dots: A "." stays where it is, and each ".." removes the segment before it.
query:
  sent: Sent to the server, in this order.
  repeated: This name is repeated. Servers differ on which value counts.
  plus: A "+" stands for a space.
  bare: A name with no value.
  semicolon: Browsers split only at "&", but some servers split at ";" too.
escapes:
  written: Written as
  twice: 'Encoded more than once. In full:'
  broken_escape: A "%" here starts no escape, and is left as it is.
  not_utf8: Some escaped bytes here aren't UTF-8.
decode:
  url: Decode URL
  base64: Decode base64
  json: Format JSON
more:
  characters:
    1: … 1 more character
    n: … {count} more characters
  items: … and {count} more
hops:
  title: The way to the destination
  destination: Destination
  carried: Carried, and may be forwarded to
  open: Inspect
  open_label: Inspect {site}
copy:
  part: Copy {part}
  copied: Copied
  failed: The browser refused to copy.
trust:
  add: Trust {site}
  short: Trust
  done: No more warnings about {site}.
  undo: Undo

popup:
  you_are_on: You are on
  no_site: This page is not on a website
  views: Views
  address: Address
  links: Links
  base: Base
  warnings:
    1: 1 warning
    n: '{count} warnings'
  inspect: Inspect another URL
  pause: Pause here
  resume: Resume here
unchecked:
  title: Links not checked.
  damaged: Some of Whereto's own files are damaged. Export your settings, then remove Whereto and install it again.
  paused: Whereto is paused on this site.
  failed: Whereto's background process didn't answer. Open this again to retry.
  no_access: Whereto has no access to this site.
  closed_page: The browser doesn't let extensions read this page.
  allow: Allow
links:
  filter: Filter by text, address or site
  count:
    1: 1 link
    n: '{count} links'
  checking: Checking the links…
  none: This page has no links.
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
  frame: Frame

export:
  title: Export
  json: JSON
  csv: CSV
  txt: Report
  copy: Copy report
  redact: Redact email addresses
  clean: Copy without tracking
report:
  title:
    1: Whereto report on 1 link. Addresses are defanged.
    n: Whereto report on {count} links. Addresses are defanged.
  link: Link
  text: Text
  url: Resolves to
  hop: Unwraps to
  site: Site

menu:
  link: Inspect link
  selection: Inspect selection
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
  field: A URL, a list, text or HTML
  placeholder: Type, paste or drop it here
  held: '{count} characters are loaded, too many to show here.'
  clear: Clear
  open_file: Open a file
  nothing: Whatever you give the inspector is only read. It is never opened, fetched or saved.
  context: Add the link's text or page
  link_text: Link text
  page: Page or base that it was on
  goes_to: Goes to
  no_site: Goes to no website
  changed: 'Read as pasted: {changes}.'
  with_text: 'Link text:'
  back: Back
  no_url: Line {line} holds no URL.
  too_many: That is more than {count} lines or links, the most that the inspector takes. Split it and try again.
  unchecked:
    1: 1 not checked
    n: '{count} not checked'
  warnings_only: Warnings only
cleaning:
  spaces: removed the spaces around it
  bullet: removed the list marker
  quotes: removed the quotes
  brackets: removed the brackets
  markdown: took it out of Markdown
  defanged: undid the defanging
  entities: turned &amp; into &
  scheme: assumed https://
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
  guard: Ask before a dangerous link opens
  protected:
    title: Protected sites
    about: Add your bank or your employer. Their lookalikes get the same checks as those of the built-in brands.
    add: Protect
  trusted:
    title: Trusted sites
    about: These never warn. Trust covers exactly this site, and not where it redirects to.
    add: Trust
  paused:
    title: Paused sites
    about: Whereto checks nothing while you are on one of these.
    add: Pause
  example: example.com
  remove: Remove {site}
  not_a_site: '"{name}" is not a site''s name. Give one such as example.com.'
  warns: '"{name}" itself looks deceptive. If you are sure of it, trust it first.'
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
  refused: Nothing was changed. {reason}
  import_problem:
    not_json: The file isn't JSON, or is cut short.
    not_settings: The file has no format version, so it isn't a Whereto settings file.
    newer: The file has format version {value}, from a newer Whereto.
    missing: The file lacks "{field}".
    bad_value: 'The file has a bad value in "{field}": {value}'

welcome:
  tab: Welcome to Whereto
  tagline: shows where a link really goes
  try: Try it
  try_about: Point at this harmless example, or reach it with Tab.
  sample: Your account is on hold. Confirm your details at
  sample_link: paypal.com
  quiet: Honest links stay as they are. Click a dangerous one, and Whereto asks first.
  pin: Pin the button
  pin_chrome: Click the puzzle piece in the toolbar, then the pin beside Whereto.
  pin_firefox: Click the puzzle piece in the toolbar, then the gear beside Whereto, and choose "Pin to Toolbar".
  button: The button counts a page's warnings, and takes its address and links apart.
  privacy: Nothing leaves your browser
  privacy_about: Whereto reads the pages that you visit because that is where the links are. It checks them on this device, makes no network request, and keeps no record of where you have been.
  protect: Protect your own bank or employer
  inspect: Inspect a URL
