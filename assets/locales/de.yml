# Translated from en.yml by a language model. docs/translations.md says how to correct it.
name: Whereto
language: de
summary: Zeigt, wohin ein Link wirklich führt, und warnt vor dem Öffnen irreführender Links. Nichts verlässt Ihren Browser.

level:
  none: Keine Warnzeichen in der Adresse
  none_short: Keine Warnzeichen
  note: Hinweis
  caution: Vorsicht
  danger: Gefahr
  invalid: 'Nicht geprüft: keine gültige Adresse'
  unchecked: Nicht geprüft
  trusted: Sie vertrauen dieser Website
  approved: Ihre Organisation vertraut dieser Website
  hidden: Ziel unbekannt

punctuation:
  quoted: „{text}“
  sentences: '{first} {second}'
  labelled: '{label}: {text}'

headline:
  instead: Das ist nicht {name}. Es könnte Betrug sein.
  doubt: Das ist vielleicht nicht {name}. Es könnte Betrug sein.
  link: Dieser Link könnte Betrug sein.
  page: Diese Seite könnte Betrug sein.
  mail: Diese E-Mail-Adresse könnte Betrug sein.
  file: Diese Datei ist getarnt. Es könnte Betrug sein.
  consent: Das gibt {app} Zugriff auf Ihr Konto. Es könnte Betrug sein.
  unnamed_app: Das gibt einer ungenannten App Zugriff auf Ihr Konto. Es könnte Betrug sein.
  unencrypted: Dieses Formular ist nicht verschlüsselt.
  plain: Führt zu {site}
  nowhere: Keine gewöhnliche Webadresse
  attachment: Diese Datei könnte Betrug sein.
  sender: Diese E-Mail könnte Betrug sein.
  frame: Ein Teil dieser Seite könnte Betrug sein.
  resembles: Das sieht aus wie {name}, gehört aber nicht zu den Adressen, die Whereto dafür kennt.
  unsure: Das ist vielleicht nicht {name}.
  through: Läuft über {site}
  blocked: Ihre Organisation hat diese Website gesperrt.
where:
  link: Der Link führt zu {site}.
  carried: Der Link leitet möglicherweise zu {site} weiter.
  page: Sie sind auf {site}.
  mail: Ihre Nachricht ginge an {site}.
  form: Das Formular wird an {site} gesendet.
  sender: Die Adresse des Absenders gehört zu {site}.
  frame: Dieses Feld gehört zu einer Seite von {site}, die in einem Frame angezeigt wird.

finding:
  homograph:
    script: Der Name „{written}“ sieht nur richtig aus. Sein {position}. Buchstabe stammt aus einem anderen Alphabet ({script}, {codePoint}). Damit ist es eine andere Website.
    accent: Der Name „{written}“ sieht fast richtig aus, aber sein {position}. Buchstabe ist ein „{character}“ ({codePoint}). Damit ist es eine andere Website.
    all: Der Name „{written}“ sieht nur richtig aus. Seine Buchstaben stammen aus einem anderen Alphabet ({script}). Damit ist es eine andere Website.
  embedded_domain:
    prefix: Die Adresse beginnt mit „{imitates}“, um offiziell zu wirken, gehört aber dem Betreiber von {site}.
    inside: In die Adresse ist „{imitates}“ eingebaut, damit sie offiziell wirkt. Es ist aber eine andere Website.
  lookalike_letters:
    default: Im Namen „{written}“ steht „{typed}“, wo im echten Namen „{meant}“ steht. Damit ist es eine andere Website.
  misspelling:
    swap: 'Der Name „{written}“ ähnelt „{name}“: „{typed}“ und „{meant}“ sind vertauscht. Damit ist es eine andere Website.'
    omission: 'Der Name „{written}“ ähnelt „{name}“: Ein „{meant}“ fehlt. Damit ist es eine andere Website.'
    insertion: 'Der Name „{written}“ ähnelt „{name}“: Ein „{typed}“ ist zu viel. Damit ist es eine andere Website.'
    substitution: Der Name „{written}“ ähnelt „{name}“, mit „{typed}“ statt „{meant}“. Damit ist es eine andere Website.
    several: Der Name „{written}“ sieht aus wie „{name}“, wird aber anders geschrieben. Damit ist es eine andere Website.
    hyphens: Die Adresse verwendet den Namen „{written}“.
    split: Der Name „{written}“ ist „{name}“, in zwei Teile zerlegt. Damit ist es eine andere Website.
  brand_with_lure:
    default: Die Adresse verbindet „{written}“ mit „{lure}“, wie es Betrüger oft tun.
  brand_in_subdomain:
    default: Am Anfang der Adresse steht „{written}“, sie gehört aber dem Betreiber von {site}.
  brand_on_free_host:
    default: Auf {service} kann jeder eine Seite anlegen und sie „{written}“ nennen.
  brand_other_suffix:
    default: Der Name stimmt, aber die Adresse endet auf „.{suffix}“. Damit ist es eine andere Website.
  brand_in_name:
    default: Die Adresse verwendet den Namen „{written}“, was jeder tun kann.
  false_suffix:
    default: Die Adresse scheint mit „{ending}“ zu enden, geht aber weiter und gehört dem Betreiber von {site}.
  lure_words:
    default: Eine wenig bekannte Website, deren Name nur aus „{lure}“ und „{otherLure}“ besteht. Solche Wörter nutzen Betrüger, um offiziell zu wirken.
  scam_like_name:
    default: 'Eine wenig bekannte Website, deren Name den Namen gemeldeter Betrugsseiten ähnelt: {signs}.'
    hosted: 'Auf {service} kann jeder eine Seite anlegen, und der Name dieser Seite ähnelt den Namen gemeldeter Betrugsseiten: {signs}.'
  odd_character:
    separator: Der Name enthält das Zeichen „{character}“ ({codePoint}), das nur so aussieht wie ein Punkt, Bindestrich oder Schrägstrich. So kann sich eine Website als eine andere ausgeben.
    symbol: Der Name enthält das Symbol „{character}“ ({codePoint}), das gewöhnliche Websites nicht verwenden.
    mark: An einem Buchstaben des Namens sitzt ein Zeichen ({codePoint}), das dort nicht hingehört. So kann sich eine Website als eine andere ausgeben.
    letter: Der Name enthält den ungewöhnlichen Buchstaben „{character}“ ({codePoint}). So kann sich eine Website als eine andere ausgeben.
  capital_i:
    default: Was im Namen wie ein kleines „l“ aussieht, ist ein großes „I“. Damit ist es eine andere Website.
  invalid_punycode:
    default: Der Name ist fehlerhaft aufgebaut, sodass manche Programme ihn als den Namen einer anderen Website anzeigen.
  invisible_characters:
    default: Der Name enthält ein unsichtbares Zeichen ({codePoint}). So kann sich eine Website als eine andere ausgeben.
  mixed_scripts:
    default: Der Name mischt in einem Wort Buchstaben aus zwei Alphabeten ({script}, {otherScript}). So kann sich eine Website als eine andere ausgeben.
  lookalike_script:
    default: Der Name sieht aus wie „{reads}“, aber seine Buchstaben stammen aus einem anderen Alphabet ({script}). Damit ist es eine andere Website.
  international_host:
    default: Ein internationaler Name. Die Form mit „xn--“ ist seine Schreibweise im Netz.
  userinfo_host:
    default: Die Adresse beginnt mit „{imitates}“, um offiziell zu wirken, aber der Browser überspringt alles vor dem @-Zeichen.
    password: Die Adresse beginnt mit dem Namen einer anderen Website, aber der Browser überspringt alles vor dem @-Zeichen.
  password_in_link:
    default: Im Link stehen ein Benutzername und ein Passwort. Das kann verschleiern, wohin er wirklich führt.
  user_name:
    default: Der Link enthält vor dem @ einen Benutzernamen.
  obfuscated_ip:
    decimal: Der Link versteckt sein Ziel hinter einer einzigen langen Zahl. Seriöse Links tun das nicht.
    hex: Der Link versteckt sein Ziel hinter einem Code aus Ziffern und Buchstaben. Seriöse Links tun das nicht.
    octal: Der Link versteckt sein Ziel hinter Zahlen, die durch zusätzliche Nullen etwas anderes bedeuten. Seriöse Links tun das nicht.
    short: Der Link versteckt sein Ziel, indem er Zahlen zusammenzieht. Seriöse Links tun das nicht.
    mixed: Der Link versteckt sein Ziel hinter einer Mischung von Zahlencodes. Seriöse Links tun das nicht.
    escaped: Der Link versteckt sein Ziel hinter Codes mit %-Zeichen. Seriöse Links tun das nicht.
    full_width: Der Link versteckt sein Ziel hinter Zeichen, die gewöhnlichen Ziffern oder Punkten nur ähneln. Seriöse Links tun das nicht.
    mapped: Der Link versteckt sein Ziel, indem er eine Art von Zahlenadresse als eine andere schreibt. Seriöse Links tun das nicht.
  plain_ip:
    default: Die Adresse besteht nur aus Zahlen und verrät nicht, wer dahintersteht. Unternehmen verlinken ihre Websites mit Namen.
    local: Eine Adresse auf diesem Computer oder im lokalen Netzwerk.
  misread_host:
    backslash: In der Adresse steht „{imitates}“, aber für den Browser endet der Name schon vorher, beim \-Zeichen.
    escapes: Der Name der Website ist hinter Codes mit %-Zeichen versteckt.
    dots: Der Name der Website enthält einen ungewöhnlichen Punkt und scheint deshalb früher zu enden, als er es tut.
    hidden: Der Name der Website enthält einen Umbruch oder ein unsichtbares Zeichen und scheint deshalb früher zu enden, als er es tut.
  document_link:
    default: Im Link selbst steckt eine ganze Seite. Deshalb ist nicht zu erkennen, von wem sie stammt.
  brand_in_path:
    domain: Die Adresse enthält „{written}“, aber die Seite liegt auf {site}.
    lure: Die Adresse verwendet die Wörter „{written}“ und „{lure}“, aber die Seite liegt auf {site}.
    copy: Die Seite ist nach {brand} benannt, aber eine Seite wie {site} kann jeder erstellen.
  planted_page:
    default: Die Seite liegt zwischen den Programmdateien der Website, wo Eindringlinge gefälschte Seiten verstecken. Die Website wurde möglicherweise gehackt.
  program_download:
    default: Der Link lädt ein Programm herunter (.{ending}).
    attached: Es ist eine .{ending}-Datei, die Ihren Computer übernehmen könnte.
  disguised_file:
    double: Was wie eine .{seems}-Datei aussieht, ist eine .{ending}-Datei. Sie könnte die Kontrolle über Ihren Computer übernehmen.
    text: Der Link verspricht eine .{seems}-Datei, es ist aber eine .{ending}-Datei. Sie könnte die Kontrolle über Ihren Computer übernehmen.
    override: Ein Teil des Dateinamens wird rückwärts angezeigt, um zu verbergen, dass es eine .{ending}-Datei ist. Sie könnte die Kontrolle über Ihren Computer übernehmen.
    page: Es sieht aus wie eine .{seems}-Datei, ist aber eine Webseite (.{ending}), die eine falsche Anmeldung zeigen könnte.
  consent_request:
    mail: Die Anmeldeseite ist echt, aber Sie sollen dort einer App von {app} Zugriff auf Ihre E-Mails geben. Diese App kommt von einer wenig bekannten Website.
    files: Die Anmeldeseite ist echt, aber Sie sollen dort einer App von {app} Zugriff auf Ihre Dateien geben. Diese App kommt von einer wenig bekannten Website.
    both: Die Anmeldeseite ist echt, aber Sie sollen dort einer App von {app} Zugriff auf Ihre E-Mails und Dateien geben. Diese App kommt von einer wenig bekannten Website.
    unstated: Die Anmeldeseite ist echt, aber Sie sollen dort einer App von {app} Zugriff auf Ihr Konto geben, vielleicht auch auf Ihre E-Mails und Dateien. Diese App kommt von einer wenig bekannten Website.
    unnamed: Die Anmeldeseite ist echt, aber Sie sollen dort einer App Zugriff auf Ihr Konto geben, vielleicht auch auf Ihre E-Mails und Dateien. Der Link verrät nicht, wessen App das ist.
  device_code:
    default: Ein Code, den Sie auf dieser Seite eingeben, meldet ein anderes Gerät bei Ihrem Konto an. Geben Sie nur einen Code ein, den Ihr eigenes Gerät anzeigt, und nie einen, den Ihnen jemand geschickt hat.
  may_forward:
    default: Der Link enthält eine weitere Adresse und leitet möglicherweise zu {target} weiter.
  hidden_destination:
    shortener: Das ist ein Kurzlink. Whereto kann daher nicht erkennen, wohin er führt.
    tracker: Dieser Link läuft über einen Dienst, der Klicks erfasst. Whereto kann daher nicht erkennen, wohin er führt.
    gateway: Dieser Link läuft über einen E-Mail-Filter. Whereto kann daher nicht erkennen, wohin er führt.
  unencrypted:
    default: Nicht verschlüsselt. Andere im Netzwerk können mitlesen und verändern, was gesendet wird.
  unusual_port:
    default: Die Adresse verwendet Port {port} statt des üblichen.
  tracking_parameters:
    default: 'Die Adresse enthält Tracking-Parameter: {names}.'
  email_in_link:
    default: Der Link enthält eine E-Mail-Adresse. Sie verrät der Website, wer ihn geöffnet hat.
    storage: Der Link enthält eine E-Mail-Adresse und führt zu einer Seite, die jeder angelegt haben könnte. Gefälschte Anmeldeseiten nutzen das, um Sie mit Namen zu begrüßen.
  text_mismatch:
    default: Der Link zeigt {imitates} an, öffnet aber {site}.
    forwards: Der Link zeigt {imitates} an und führt zunächst auch dorthin. Er enthält aber die Adresse einer anderen Website, zu der er Sie weiterleiten kann.
  text_on_shortener:
    default: Der Link zeigt {imitates} an, läuft aber über {site}. Wohin er von dort führt, kann Whereto nicht erkennen.
  brand_in_text:
    default: Der Link liest sich, als käme er von {brand}, führt aber zu {site}.
    hidden: Der Link liest sich, als käme er von {brand}, läuft aber über {site}. Wohin er von dort führt, kann Whereto nicht erkennen.
  mail_mismatch:
    default: Der Link zeigt eine E-Mail-Adresse bei {imitates} an, aber Ihre Nachricht würde an {recipient} gehen.
    sender: Der Name des Absenders zeigt eine E-Mail-Adresse bei {imitates}, die echte Adresse liegt aber bei {recipient}.
  script_link:
    default: Der Link zeigt {imitates} an, führt aber nicht dorthin, sondern startet eigene Befehle.
  file_like_host:
    default: Was wie eine .{ending}-Datei aussieht, ist eine Website, die jeder eingerichtet haben könnte.
  file_to_app:
    document: Der Link öffnet in {app} ein Dokument direkt von einer Website, die jeder eingerichtet haben könnte. Der Browser kann es deshalb nicht vorher prüfen.
    program: Der Link öffnet {app}, um Programme von einer Website zu laden, die jeder eingerichtet haben könnte. Der Browser kann sie deshalb nicht vorher prüfen.
  borrowed_name:
    default: Der Link führt zuerst zu {imitates}, um offiziell zu wirken. Von dort werden Sie aber nur zu einer wenig bekannten Website weitergeleitet.
  posing_page:
    title: Die Seite nennt sich in ihrem Titel {brand}.
    heading: Die Seite nennt sich in ihrer Überschrift {brand}.
    logo: Die Seite zeigt das Logo von {brand} als ihr eigenes.
    copyright: Die Seite nennt {brand} als Rechteinhaber.
  scam_like_page:
    default: Die Seite ähnelt gemeldeten Betrugsseiten.
  broken_promise:
    address: Der geöffnete Link nannte {imitates}, hat aber zu {site} geführt.
    brand: Der geöffnete Link nannte {brand}, hat aber zu {site} geführt.
  false_sign_in:
    default: Die Seite ähnelt gemeldeten falschen Anmeldeseiten.
  doubtful_name:
    default: Diese Website ist wenig bekannt, und ihr Name ähnelt ein wenig denen gemeldeter Betrugsseiten.
  recovery_phrase:
    default: Die Seite fragt nach der Wiederherstellungsphrase oder dem privaten Schlüssel einer Wallet. Wer diese Daten hat, kann die Wallet leeren.
  password_form_unencrypted:
    default: Ihr Passwort würde ungeschützt gesendet, sodass andere im Netzwerk es mitlesen könnten.
  password_form_elsewhere:
    default: 'Dieses Formular sendet das Passwort an eine andere Website: {site}.'
  foreign_base:
    default: 'Das <base>-Element der Seite lenkt diesen relativen Link auf eine andere Website: {base}.'
  fragment_leaves_page:
    default: Der Link sieht aus wie ein Sprung innerhalb der Seite, lädt wegen ihrer Basis aber eine andere.
  not_checked:
    scheme: Nicht geprüft. Whereto kennt diese Art von Link nicht. Wohin er führt, weiß nur die App, die ihn öffnet.
    encoding: Nicht geprüft. Whereto erkennt die Kodierung eines Zeichens in dieser Adresse nicht. Speichern Sie die Datei als UTF-8, oder kopieren Sie die Adresse und fügen Sie sie ein.
    damaged: Nicht geprüft. Einige Dateien von Whereto sind beschädigt. Exportieren Sie Ihre Einstellungen, entfernen Sie dann Whereto und installieren Sie es neu.
  too_long:
    default: Der Link ist so lang (über 2 MiB), dass nur sein Anfang geprüft werden konnte.
  too_deep:
    default: Der Link wird mehr als 10-mal weitergeleitet. Whereto konnte deshalb nicht erkennen, wo er endet.
  too_many:
    default: Der Link enthält mehr als 100 weitere Adressen. Whereto konnte deshalb nicht alle prüfen.
  invalid:
    empty: Hier steht keine Adresse.
    no_base: 'Unvollständig: Eine relative Referenz braucht eine Basis.'
    opaque_base: Die Adresse ist relativ, und diese Seite hat keine Basis, mit der sie sich auflösen lässt.
    no_host: Nach dem Schema ist kein Host angegeben.
    bad_host: Der Host enthält Zeichen, die in keinem Host erlaubt sind.
    bad_port: Der Port ist keine Zahl von 0 bis 65535.
    bad_ip: Der Host ist keine gültige IP-Adresse.
  false_sender:
    default: Der Name lautet {brand}, aber die Adresse gehört zu {recipient}.
    no_address: Der Name lautet {brand}, aber die E-Mail nennt keine Absenderadresse.
  forged_sender:
    default: Die Adresse gehört zu {recipient}, aber laut dem empfangenden Server hat die E-Mail DMARC nicht bestanden, also die Prüfung, ob sie wirklich von dort kam.
  reply_elsewhere:
    default: Eine Antwort ginge an {recipient}, obwohl die E-Mail von {sender} kommt.
  password_form_in_file:
    default: Sie fragt nach einem Passwort. Eine echte Anmeldeseite liegt auf einer Website und kommt nie als Datei.
  blocked_site:
    default: Diese Adresse bei {site} steht auf der Sperrliste Ihrer Organisation.
reason:
  name: Der Name ihrer Website ähnelt ein wenig denen gemeldeter Betrugsseiten.
  brand: Sie verwendet den Namen eines bekannten Unternehmens oder einer bekannten Website.
  nameless: Ihr Titel enthält keinen Namen, der zu ihrer Adresse passt.
  false_form: Sie fragt nach einem Passwort, und zwar bei einem Dienst, bei dem jeder ein Formular anlegen kann.
  shown_password: Sie fragt nach einem Passwort, aber das Eingabefeld verbirgt es nicht.
  few_own_links: Sie hat kaum oder keine Links zu anderen Seiten ihrer Website.
  dead_links: Die meisten ihrer Links führen nirgendwohin.
  links_away: Ihre Links führen öfter zu anderen Websites als zur eigenen.
  words: 'Sie verwendet Wörter, die auf Betrugsseiten häufig sind: {signs}.'

advice:
  real_site: Melden Sie sich hier nicht an und bezahlen Sie nichts. Rufen Sie {realSite} selbst auf.
  brand: Melden Sie sich hier nicht an und bezahlen Sie nichts. Rufen Sie {brand} über Ihr eigenes Lesezeichen oder die offizielle App auf.
  default: Wenn Sie nicht wissen, wer dahintersteht, sollten Sie sich hier nicht anmelden, nichts bezahlen und nichts herunterladen.
  file: Öffnen Sie das nicht. Wenn Sie eine Datei erwartet haben, fragen Sie auf anderem Weg beim Absender nach.
  consent: Stimmen Sie nur zu, wenn Sie diese App selbst eingerichtet haben.
  password: Geben Sie hier kein Passwort ein, das Sie auch woanders verwenden.
  secret: Geben Sie hier kein Passwort, keinen Code und keine Kartennummer ein, wenn Sie nicht wissen, wer diese Website betreibt.
  secret_real_site: Geben Sie hier kein Passwort, keinen Code und keine Kartennummer ein. Rufen Sie {realSite} selbst auf.
  phrase: Geben Sie eine Wiederherstellungsphrase oder einen privaten Schlüssel nie auf einer Webseite ein.
  mail: Senden Sie nichts Vertrauliches. Schreiben Sie an eine Adresse, die Sie schon kennen.
  sender: Antworten Sie nicht, und öffnen Sie weder die Links noch die Anhänge.
  device_code: Geben Sie keinen Code ein, der mit dieser E-Mail kam.
  blocked: Rufen Sie diese Website nicht auf. Wenn Sie Zugriff darauf brauchen, fragen Sie Ihren Administrator.

standing:
  owned: Eine Website von {brand} selbst
  personal: Dies ist eine Ihrer geschützten Websites.
  institution: Eine solche Adresse können nur Behörden, Bildungseinrichtungen oder Banken haben.
  tenant: Dies ist der Bereich eines Kunden bei {service}.
  open: Auf {service} kann jeder eine Seite anlegen. Die Adresse sagt also nichts darüber, von wem diese Seite stammt.
  shared: Hier kann jeder etwas veröffentlichen. Die Adresse sagt also nichts darüber, von wem es stammt.
  little_known: Eine wenig bekannte Website
  established: Whereto weiß nicht, wer diese Website betreibt.

script:
  Latin: Lateinisch
  Cyrillic: Kyrillisch
  Greek: Griechisch
  Han: Chinesisch
  Hiragana: Hiragana
  Katakana: Katakana
  Hangul: Hangul
  Bopomofo: Bopomofo
  Arabic: Arabisch
  Hebrew: Hebräisch
  Thai: Thai
  Armenian: Armenisch
  Georgian: Georgisch
  Devanagari: Devanagari
  Bengali: Bengalisch
  Gurmukhi: Gurmukhi
  Gujarati: Gujarati
  Oriya: Oriya
  Tamil: Tamilisch
  Telugu: Telugu
  Kannada: Kannada
  Malayalam: Malayalam
  Sinhala: Singhalesisch
  Lao: Laotisch
  Tibetan: Tibetisch
  Myanmar: Birmanisch
  Khmer: Khmer
  Ethiopic: Äthiopisch
  Cherokee: Cherokee
  Coptic: Koptisch
  Lisu: Lisu
  Tifinagh: Tifinagh
  Thaana: Thaana
  Mongolian: Mongolisch
  Common: Symbol
  Other: Sonstige

card:
  via: über {wrappers}
  nothing: Keine Warnzeichen in der Adresse.
  scheme: Ein Link vom Typ „{scheme}:“
guard:
  back: Zurück
  open: Trotzdem öffnen
  leave: Verlassen
  continue: Trotzdem fortfahren
  real: Zu {realSite}
  inspect: Untersuchen
  dismiss: Schließen
  trust: Ich kenne die Website
  report: Melden
  forbidden:
    link: Ihre Organisation erlaubt nicht, diesen Link zu öffnen.
    password: Ihre Organisation erlaubt nicht, hier fortzufahren.
badge:
  links:
    1: 1 verdächtiger Link
    n: '{count} verdächtige Links'

part:
  scheme: Schema
  username: Benutzername
  password: Passwort
  host: Host
  authority: Authority
  ip: IP-Adresse
  subdomain: Subdomain
  domain: Domain
  port: Port
  path: Pfad
  params: Parameter
  query: Query
  fragment: Fragment
  base: Basis
  target: Ziel
  ignored: Ignoriert
address:
  written: Die Adresse in Originalschreibweise
  reads_as: Der Browser liest das als {text}
  show_password: Passwörter und Tokens anzeigen
  username: Wird zum Anmelden an die Website gesendet. Sagt nichts darüber, wohin der Link führt.
  password: Jeder, der den Link sieht, kann es lesen.
  params: Optionen für das letzte Segment des Pfads, nach einem Semikolon.
  fragment: Wird nie an den Server gesendet. Die Seite selbst kann es lesen.
  fragment_for_app: Für den Browser oder die App, die den Link öffnet.
scheme:
  https: Eine Webseite.
  http: Eine Webseite.
  wss: Eine WebSocket-Verbindung.
  ws: Eine WebSocket-Verbindung.
  ftp: Eine Dateiübertragung.
  ftps: Eine Dateiübertragung.
  sftp: Eine Dateiübertragung über SSH.
  ssh: Eine Shell auf einem anderen Computer.
  telnet: Ein Terminal auf einem anderen Computer.
  file: Eine Datei auf diesem Computer oder in einer Netzwerkfreigabe.
  blob: Daten, die eine Seite im Arbeitsspeicher hält.
  data: Der Inhalt steckt im Link selbst.
  javascript: Ein Skript, das auf der aktuellen Seite läuft.
  mailto: Öffnet eine neue E-Mail.
  tel: Startet einen Anruf.
  sms: Öffnet eine neue SMS.
  about: Eine interne Seite des Browsers.
  chrome: Eine interne Seite des Browsers.
  urn: Ein dauerhafter Name für etwas.
  magnet: Eine Datei, bestimmt durch ihren Fingerabdruck.
  other: Wird vom Browser oder einer anderen App verarbeitet.
  encrypted: Verschlüsselt.
  unencrypted: Nicht verschlüsselt.
  port: Standardport {port}.
  locates: Gibt einen Ort an (eine URL).
  names: Gibt nur einen Namen an, keinen Ort (ein URN).
host:
  subdomain: Vom Inhaber der Domain frei gewählt.
  suffix: 'Die eigentliche Website. Öffentliches Suffix: {suffix}'
  private_suffix: Eine eigenständige Website unter {suffix}, wo Namen an andere vergeben werden.
  unlisted_suffix: Die eigentliche Website. Ihre Endung {suffix} ist kein öffentliches Suffix.
  only_suffix: Ein öffentliches Suffix, kein registrierter Name.
  one_label: Ein Name auf diesem Computer oder im lokalen Netzwerk.
  unreadable: Der Browser kann diese Adresse nicht lesen.
  unicode: 'In Unicode: {name} ({scripts})'
  characters: '{count} Nicht-ASCII-Zeichen'
  looks_like: sieht aus wie {letter}
ip:
  range:
    public: Eine öffentliche IPv{version}-Adresse.
    loopback: Eine IPv{version}-Loopback-Adresse, also dieser Computer.
    private: Eine private IPv{version}-Adresse im lokalen Netzwerk.
    link_local: Eine IPv{version}-Link-Local-Adresse.
    multicast: Eine IPv{version}-Multicast-Adresse.
    reserved: Eine IPv{version}-Adresse in einem reservierten Bereich.
  form:
    canonical: Übliche Schreibweise
    expanded: Mit allen Nullen
    decimal: Als eine Dezimalzahl
    hex: Hexadezimal
    dotted_hex: Hexadezimal mit Punkten
    octal: Oktal
    short: Mit zusammengezogenen letzten Zahlen
    mixed: In gemischten Zahlensystemen
    escaped: Mit Prozentkodierung
    full_width: In Zeichen voller Breite
    mapped: Als IPv4-mapped-IPv6-Adresse
port:
  plain: Gibt an, welcher Dienst auf dem Host angesprochen wird.
  default: Der Standard für dieses Schema, deshalb lässt der Browser ihn weg.
  default_kept: Der Standard für dieses Schema. Der Browser lässt ihn stehen.
  other: Nicht der Standardport ({port}).
path:
  root: Die oberste Ebene der Website.
  plain: Gibt an, welche Seite von der Website angefordert wird.
  file: Endet mit dem Dateinamen {name}
  other: Gibt an, welche Datei oder welcher Ordner gemeint ist.
  opaque: Gibt an, worauf das Schema angewendet wird.
  dots: Ein „.“ bleibt auf derselben Ebene, und jedes „..“ entfernt das Segment davor.
query:
  sent: Wird in dieser Reihenfolge an den Server gesendet.
  mail: Füllt die E-Mail aus. An einen Webserver wird nichts gesendet.
  not_sent: Für den Browser oder die App, die den Link öffnet. An einen Webserver wird nichts gesendet.
  repeated: Dieser Name kommt mehrfach vor. Welcher Wert gilt, hängt vom Server ab.
  plus: Ein „+“ steht für ein Leerzeichen.
  bare: Ein Name ohne Wert.
  semicolon: Browser trennen nur bei „&“, manche Server aber auch bei „;“.
escapes:
  written: Geschrieben als {text}
  twice: 'Mehrfach kodiert. Vollständig dekodiert: {text}'
  broken_escape: Ein „%“ leitet hier keine Escape-Sequenz ein und bleibt unverändert.
  not_utf8: Einige der kodierten Bytes sind kein UTF-8.
more:
  characters:
    1: … 1 weiteres Zeichen
    n: … {count} weitere Zeichen
  items:
    1: … und 1 mehr
    n: … und {count} weitere
hops:
  title: Der Weg zum Ziel
  destination: Ziel
  carried: Im Link enthalten, mögliches Ziel einer Weiterleitung
  open: Untersuchen
  open_label: '{site} untersuchen'
  preview: In einem neuen Tab bei {site} nachsehen, wohin der Link führt
copy:
  part: '{part} kopieren'
  copied: Kopiert
  failed: Der Browser hat das Kopieren verweigert.
trust:
  add: '{site} vertrauen'
  question: '{site} vertrauen? Whereto warnt dann nicht mehr davor. Tun Sie das nie, weil eine Seite oder ein Anrufer Sie dazu auffordert.'
  confirm: Ja, vertrauen
  cancel: Abbrechen
  short: Vertrauen
  done: Keine Warnungen mehr zu {site}.
  undo: Rückgängig
  would_say:
    trusted: 'Sie vertrauen dieser Website. Sonst würde Whereto warnen: {detail}'
    approved: 'Ihre Organisation vertraut dieser Website. Sonst würde Whereto warnen: {detail}'
  silenced:
    trusted: 'Sie vertrauen dieser Website. Sonst würde Whereto warnen:'
    approved: 'Ihre Organisation vertraut dieser Website. Sonst würde Whereto warnen:'
  stop: '{site} nicht mehr vertrauen'
  nothing: Es gibt nichts mehr zu bestätigen. Sie können diesen Tab schließen.

popup:
  you_are_on: Sie sind auf {site}
  no_site: Diese Seite gehört zu keiner Website
  views: Ansichten
  address: Adresse
  links: Links
  base: Basis
  warnings:
    1: 1 Warnung
    n: '{count} Warnungen'
  total: Insgesamt {count} Warnungen, eine davon zu dieser Adresse.
  pause: Hier pausieren ({site})
  resume: Hier fortsetzen ({site})
  report_to: Per E-Mail an {address} melden
  going_to: Dieser Tab lädt {site}
  locked:
    trust: Ihre Organisation hat das Vertrauen von Websites abgeschaltet.
    pause: Ihre Organisation hat das Pausieren abgeschaltet.
    both: Ihre Organisation hat das Pausieren und das Vertrauen von Websites abgeschaltet.
unchecked:
  title: Links nicht geprüft.
  damaged: Einige Dateien von Whereto sind beschädigt. Exportieren Sie Ihre Einstellungen, entfernen Sie dann Whereto und installieren Sie es neu.
  paused: Whereto ist auf dieser Website pausiert.
  failed: Der Hintergrundprozess von Whereto hat nicht geantwortet. Öffnen Sie dieses Fenster erneut, um es noch einmal zu versuchen.
  no_access: Whereto hat keinen Zugriff auf diese Website.
  closed_page: Der Browser erlaubt Erweiterungen nicht, diese Seite zu lesen.
  pdf: Der Browser erlaubt Erweiterungen nicht, die Links in einem PDF zu lesen.
  busy: Die Seite ist ausgelastet und antwortet nicht. Whereto versucht es weiter.
  allow: Erlauben
  waiting: Der Tab wartet noch auf den Server.
links:
  filter: Nach Text, Adresse oder Warnung filtern
  filter_short: Filtern
  count:
    1: 1 Link
    n: '{count} Links'
  checking: Links werden geprüft …
  loading: Die Seite wird noch geladen.
  none: Diese Seite enthält keine Links.
  hidden: Dieser Link ist auf der Seite gerade verborgen, vielleicht in einem geschlossenen Menü.
  gone: Dieser Link ist nicht mehr auf der Seite.
  hidden_tag: verborgen
  not_counted: Die Seite verbirgt diesen Link gerade, deshalb wird er nicht mitgezählt.
  pings: 'Ein Klick wird auch gemeldet an:'
  no_match: Kein passender Link.
  capped: Aufgelistet sind nur die ersten {count} Links eines Frames. Die übrigen werden geprüft, wenn Sie darauf zeigen.
  form: Formular
  password_form: Passwortformular
  no_text: (kein Text)
  written: original
  absolute: absolut
  relative: relativ
  opens: öffnet
  target: Der Tab oder Frame, in dem sich der Link öffnet
  locate: Auf der Seite zeigen
  back: Zurück zur Liste
  unfold: Eigene Links der Website und verborgene Kopien anzeigen ({count})
  copy: URLs kopieren
base:
  source:
    element: Aus dem <base>-Element der Seite. Relative Links werden damit aufgelöst.
    document: Die URL des Dokuments selbst, da kein <base> eine andere festlegt.
    parent: Aus dem übergeordneten Dokument, da dieser Frame keine eigene Adresse hat.
    none: Keine. Relative Links lassen sich in diesem Dokument nicht auflösen.
  foreign: 'Relative Links führen zu einer anderen Website: {site}.'
  target: Durch <base> festgelegt. Links öffnen sich hier, sofern sie kein eigenes Ziel angeben.
  no_target: Links öffnen sich im selben Tab oder Frame, sofern sie kein eigenes Ziel angeben.
  ignored:
    later: Nur das erste <base> mit einem href zählt.
    unparsable: Dieses <base> ist keine gültige Adresse.
    scheme: Ein <base> darf keine Adresse mit „data:“ oder „javascript:“ sein.
    blocked: Die Content Security Policy der Seite (base-uri) blockiert dieses <base>.
  strays:
    1: 1 Fragment-Link verlässt wegen der Basis die Seite.
    n: '{count} Fragment-Links verlassen wegen der Basis die Seite.'
  frame: Frame {address}
  dropped: Die Basis endet nicht mit einem Schrägstrich, deshalb fällt „{segment}“ bei relativen Links weg. Falls das ein Ordner ist, ergänzen Sie den Schrägstrich.
  resources:
    1: 1 Datei wurde über eine relative Adresse angefordert.
    n: '{count} Dateien wurden über eine relative Adresse angefordert.'
  kind:
    image: Bild
    script: Skript
    style: Stil
    frame: Frame
    media: Medien
    other: Sonstiges
  no_status: kein Status

export:
  title: Export
  json: JSON
  csv: CSV
  txt: Bericht
  copy: Bericht kopieren
  clean: Ohne Tracking kopieren
  indicators: Indikatoren kopieren
  filtered: Ein Filter ist aktiv, daher enthält der Export {count} von {total} Links.
  exact: Alles aufnehmen, auch Geheimnisse und Empfänger
report:
  title:
    1: Whereto-Bericht zu 1 Link. Die Adressen sind entschärft.
    n: Whereto-Bericht zu {count} Links. Die Adressen sind entschärft.
  page: Seite
  link: Link
  form: Formular
  password_form: Passwortformular
  text: Text
  alt: Bild
  target: Ziel
  trusted: Durch Vertrauen unterdrückt
  url: Aufgelöst zu
  hop: Entpackt zu
  site: Website
  subject: 'Whereto-Bericht: {site}'
  shortened: 'Gekürzt, damit der Bericht in eine E-Mail passt. Enthaltene Links: {kept} von {total}.'
  tab: Tab
  file: Datei
  mail: E-Mail
  mail_subject: Betreff
  sender: Von
  reply_to: Antwort an
  date: Datum
  attachment: Dateiname
  sha256: SHA-256

menu:
  link: Link untersuchen
  selection: Auswahl untersuchen
  qr: QR-Code lesen
  command: Inspektor öffnen
omnibox:
  hint: Geben Sie den Namen einer Website oder eine Adresse ein. Gefährliche Adressen öffnen sich im Inspektor.
suggest:
  title: Vorschläge
  typed: mit Schema
  brand: die echte Website
  history: aus dem Verlauf
  guess: eine Vermutung
  offer: Adressen auch aus Ihrem Verlauf vervollständigen? Er wird nur auf diesem Gerät gelesen.
  decline: Nein, danke

inspector:
  tab: Whereto-Inspektor
  title: Inspektor
  tools: Werkzeuge
  tool:
    inspect: Untersuchen
    resolve: Auflösen
    encode: Kodieren und dekodieren
    compare: Vergleichen
  field: Eine URL, eine Liste, Text, HTML, eine E-Mail, ein Dokument oder ein QR-Code
  placeholder: Hier eingeben, einfügen oder ablegen
  held: '{count} Zeichen sind geladen, zu viele, um sie hier anzuzeigen.'
  clear: Leeren
  open_file: Datei öffnen
  nothing: Was Sie dem Inspektor geben, wird nur gelesen. Es wird nie geöffnet, abgerufen oder gespeichert.
  context: Text oder Seite des Links angeben
  link_text: Linktext
  page: Seite, auf der der Link stand, oder ihre Basis
  goes_to: Führt zu {site}
  no_site: Führt zu keiner Website
  with_text: 'Linktext: {text}'
  back: Zurück
  unknown: Das Ziel ist unbekannt
  reading: Wird gelesen …
  progress: 'Bisher gefundene Links: {count}'
  cancel: Abbrechen
  cancelled: Das Lesen wurde abgebrochen, daher wurde nichts geprüft.
  doubtful: Das ist vielleicht nicht als Link gemeint.
  capture: Ein Bild der Seite
  no_links: Darin wurde keine Adresse gefunden.
  joined: Aus mehreren Zeilen zusammengesetzt.
  may_go_on: Geht möglicherweise in der nächsten Zeile weiter.
  unread:
    1: 1 Teil nicht gelesen
    n: '{count} Teile nicht gelesen'
  unchecked:
    1: 1 nicht geprüft
    n: '{count} nicht geprüft'
  warnings_only: Nur Warnungen
  mails:
    1: 1 E-Mail
    n: '{count} E-Mails'
  attachments:
    1: 1 Datei
    n: '{count} Dateien'
  details: Details anzeigen
  show_more: Mehr anzeigen
  to_act_on: '{count} mit Handlungsbedarf'
input:
  unread: 'Nicht gelesen: {name}. {reason}'
  empty: Der Inhalt ist leer.
  limit:
    megabytes: Das sind mehr als {most} MB, und mehr nimmt der Inspektor nicht an. Teilen Sie den Inhalt auf und versuchen Sie es erneut.
    links: Das sind mehr als {most} Links, und mehr nimmt der Inspektor nicht an. Teilen Sie den Inhalt auf und versuchen Sie es erneut.
    nodes: Das sind mehr als {most} Tags, Werte oder Zeilen, und mehr nimmt der Inspektor nicht an. Teilen Sie den Inhalt auf und versuchen Sie es erneut.
    megapixels: Das sind mehr als {most} Millionen Pixel, und mehr nimmt der Inspektor nicht an. Verwenden Sie ein kleineres Bild oder weniger Bilder.
    parts: Das sind mehr als {most} E-Mails, Anhänge oder andere Teile, und mehr nimmt der Inspektor nicht an. Teilen Sie den Inhalt auf und versuchen Sie es erneut.
    depth: Seine Teile sind mehr als {most} Ebenen tief verschachtelt. Öffnen Sie den innersten für sich.
    unpacked: Entpackt sind das mehr als {most} MB, und mehr nimmt der Inspektor nicht an. Geben Sie ihm weniger Dateien auf einmal.
    packed: Das sind mehr als {most} gepackte Dateien, und mehr nimmt der Inspektor nicht an. Geben Sie ihm weniger auf einmal.
  encoding: Whereto erkennt die Zeichenkodierung dieses Textes nicht, und eine falsche Annahme würde seine Adressen verändern. Speichern Sie ihn als UTF-8, oder kopieren Sie ihn und fügen Sie ihn hier ein.
  binary: Whereto kann diese Art von Datei nicht lesen und weiß daher nicht, was sie enthält.
  picture: Dieses Bild lässt sich nicht lesen. Speichern Sie es als PNG oder JPEG.
  no_qr_code: In diesem Bild wurde kein QR-Code gefunden. Versuchen Sie es mit einem Bild, auf dem der Code vollständig, scharf und größer ist.
  other_qr_code: Ein QR-Code enthält keine Adresse.
  mail: Diese E-Mail ist beschädigt oder zu tief verschachtelt. Kopieren Sie ihren Text und fügen Sie ihn hier ein.
  scripts: Die enthaltenen Skripte wurden durchsucht, aber nicht ausgeführt. Sie können woandershin führen.
  encrypted: Die Datei ist verschlüsselt, daher wurde nichts darin geprüft. Betrüger sperren Dateien, um an Filtern vorbeizukommen.
  damaged: Die Datei ist beschädigt, unvollständig oder auf eine Weise gepackt, die Whereto nicht kennt.
  old_office: Dies ist eine ältere Office-Datei oder ein eingebettetes Objekt, das Whereto nicht lesen kann. Speichern Sie ein Dokument als .docx, .xlsx oder .pptx.
  long_pdf: Dieses PDF ist zu lang oder seine Bilder sind zu groß, um es ganz zu lesen. Teilen Sie es auf und versuchen Sie es erneut.
  macros: Die Datei enthält Makros, die Whereto nicht liest. Aktivieren Sie sie nur, wenn Sie wissen, von wem sie stammen.
  font: Ein Teil des Textes steht in einer Schrift, die Whereto nicht dekodieren kann. Eine Adresse darin würde übersehen.
  damaged_qr_code: Ein QR-Code darin ist beschädigt oder unscharf und konnte nicht gelesen werden.
  large_picture: Dieses Bild ist zu groß, um nach QR-Codes durchsucht zu werden. Verwenden Sie eine kleinere Kopie.
place:
  line: Zeile {line}
  from: Von
  reply_to: Antwort an
  subject: Betreff
  qr_code: QR-Code
  page: Seite {page}
  name: Datei
  quoted: Zitierter Absender
edit:
  title: Diese URL bearbeiten
  segment: Segment {number}
  name: Name von Parameter {number}
  value: Wert von Parameter {number}
  add_segment: Segment hinzufügen
  add_parameter: Parameter hinzufügen
  remove_segment: Segment {number} entfernen
  remove_parameter: Parameter {number} entfernen
  copy: Bearbeitete URL kopieren
  inspect: Bearbeitete URL untersuchen
  short: Bearbeiten
  go: Öffnen
  only_web: Whereto öffnet nur Webadressen, die mit https:// oder http:// beginnen.
cleaning:
  spaces: Die Leerzeichen davor und danach wurden entfernt.
  bullet: Das Aufzählungszeichen wurde entfernt.
  quotes: Die Anführungszeichen wurden entfernt.
  brackets: Die Klammern wurden entfernt.
  markdown: Die Adresse wurde aus Markdown herausgelöst.
  defanged: Die Entschärfung wurde rückgängig gemacht.
  entities: Jedes &amp; wurde in & umgewandelt.
  scheme: Die Adresse hat kein Schema, deshalb wurde https:// angenommen.
column:
  number: Nr.
  level: Befund
  site: Website
  link: Link
  character: Zeichen
  code_point: Codepunkt
  bytes: UTF-8-Bytes
  kind: Art
  encoded: Schreibweise
resolve:
  reference: Referenz
  reference_example: ../img/logo.png
  base_example: https://example.com/docs/guide/intro.html
  nothing: Geben Sie eine Referenz und eine Basis ein, um zu sehen, wie der Browser sie zusammenfügt.
  bad_base: Diese Basis ist keine gültige absolute Adresse.
  sources: Jeden Teil aus der Referenz übernehmen, sonst aus der Basis
  from:
    reference: aus der Referenz
    base: aus der Basis
    both: aus beiden
  merge: Die Pfade zusammenführen
  kept: Die Basis bis zum letzten Schrägstrich
  dropped: Aus der Basis entfernt
  added: Durch die Referenz ergänzt
  dots: Die Punktsegmente entfernen
  dot: „.“ entfällt
  removes: „..“ entfernt „{segment}“
  at_root: „..“ endet an der Wurzel
  tidy: Der Browser kodiert und normalisiert den Rest
  before: Vorher
  result: Ergebnis
encode:
  percent: Prozentkodierung
  direction: Richtung
  encode: Kodieren
  decode: Dekodieren
  context: Teil der URL
  in:
    path: für einen Pfad
    query: für einen Query-Wert
    fragment: für ein Fragment
    form: für einen Formularwert
  text: Text
  unreserved: nicht reserviert
  reserved: reserviert
  must_escape: muss kodiert werden
  hosts: Hosts und IP-Adressen
  host: Hostname oder IP-Adresse
  punycode: Punycode
  unicode: Unicode
  bad_host: Der Browser würde das nicht als Host akzeptieren.

options:
  tab: Whereto-Einstellungen
  title: Einstellungen
  warnings: Warnungen
  card:
    title: Infokarte beim Zeigen auf einen Link einblenden
    warnings: Bei Warnungen
    all: Bei jedem Link
    never: Nie
  guard: Nachfragen, bevor ein gefährlicher Link oder eine gefährliche Seite geöffnet wird oder Sie auf einer verdächtigen Seite geheime Daten eingeben
  guard_cautions: Auch bei „Vorsicht“ nachfragen
  guard_cautions_about: Strenger und eine gute Wahl, wenn Sie Whereto für jemand anderen einrichten. Hin und wieder wird dann auch bei einem seriösen Link nachgefragt.
  protected:
    title: Geschützte Websites
    about: Fügen Sie Ihre Bank oder Ihren Arbeitgeber hinzu. Nachahmungen dieser Websites werden genauso geprüft wie die der Marken, die Whereto schon kennt.
    add: Schützen
  trusted:
    title: Websites, denen Sie vertrauen
    about: Vor diesen wird nie gewarnt. Das Vertrauen gilt genau für diese Website, nicht für die Ziele ihrer Weiterleitungen. Bei einem Dienst, den viele nutzen, gilt es für einen Kundenbereich oder einen Link.
    add: Vertrauen
  paused:
    title: Pausierte Websites
    about: Solange Sie auf einer dieser Websites sind, prüft Whereto nichts.
    add: Pausieren
  example: example.com
  remove: '{site} entfernen'
  not_a_site: „{name}“ ist kein Name einer Website. Geben Sie einen Namen wie example.com ein.
  warns: „{name}“ wirkt selbst irreführend. Wenn Sie sich sicher sind, vertrauen Sie dieser Website zuerst.
  warns_without_trust: „{name}“ wirkt selbst irreführend und kann deshalb nicht geschützt werden.
  shared: Auf „{name}“ kann jeder etwas veröffentlichen oder Links erstellen. Geben Sie die genaue Adresse der Seite oder des Links an, um nur dieser Adresse zu vertrauen.
  hidden: „{name}“ verbirgt, wohin der Link führt. Geben Sie den Namen der Website selbst an, etwa example.com.
  whole_host: Hier kann jeder etwas veröffentlichen oder Links erstellen, und mit diesem Eintrag vertrauen Sie allen. Entfernen Sie ihn und vertrauen Sie nur einer einzelnen Seite oder einem Link.
  newer: Diese Einstellungen stammen von einer neueren Whereto-Version. Sie gelten, aber diese Version kann sie nicht ändern, ohne dass einige verloren gehen. Aktualisieren Sie Whereto zuerst.
  full: Eine Liste kann höchstens {count} Websites enthalten.
  history: Verlauf
  history_about: Beides braucht die Berechtigung des Browsers, Ihren Verlauf zu lesen. Er wird auf diesem Gerät gelesen, und was daraus ermittelt wird, bleibt nur im Arbeitsspeicher.
  complete: Adressen aus meinem Verlauf vervollständigen
  learn: Websites schützen, die ich oft besuche
  learnt:
    1: 1 Website
    n: '{count} Websites'
  backup: Export und Import
  backup_about: Beim Import werden die Websites aus der Datei zu Ihren Listen hinzugefügt und die übrigen Einstellungen übernommen.
  export: Einstellungen exportieren
  import: Einstellungen importieren
  imported: Einstellungen importiert.
  imported_under_policy: Wo Ihre Organisation etwas anderes festgelegt hat, gilt deren Vorgabe.
  imported_deceptive: „{name}“ wirkt selbst irreführend und wurde deshalb nicht geschützt. Wenn Sie sich sicher sind, vertrauen Sie dieser Website und wiederholen Sie den Import.
  imported_without_history: Einstellungen importiert. Um oft besuchte Websites zu schützen, braucht Whereto die Berechtigung des Browsers, Ihren Verlauf zu lesen. Setzen Sie dazu unter „Verlauf“ das Häkchen.
  refused: Es wurde nichts geändert. {reason}
  import_problem:
    not_json: Die Datei ist nicht im JSON-Format oder ist unvollständig.
    not_settings: Die Datei hat keine Formatversion und ist daher keine Einstellungsdatei von Whereto.
    newer: Die Datei hat die Formatversion {value} und stammt von einer neueren Whereto-Version.
    missing: In der Datei fehlt „{field}“.
    bad_value: 'Die Datei enthält in „{field}“ einen ungültigen Wert: {value}'
  shows_end: Anzeigen, wo ein umgeleiteter Link endet, wenn ich darauf verweile
  redirects: Im Popup jede Weiterleitung eines Servers anzeigen. Dafür ist eine eigene Berechtigung nötig, um Anfragen zu beobachten.
  failed: Der Browser konnte das nicht speichern, vielleicht weil sein Speicher voll ist.

policy:
  title: Ihre Organisation
  set_by:
    named: Festgelegt von {organization}
    unnamed: Festgelegt von Ihrer Organisation
  no_trust: Sie können nicht selbst festlegen, welchen Websites vertraut wird.
  no_pause: Sie können Whereto nicht pausieren.
  no_open_anyway: Wenn Whereto nachfragt, können Sie den Link nicht trotzdem öffnen und auch nicht fortfahren.
  kept: 'Ihre eigenen Einträge bleiben erhalten, gelten aber nicht:'
  report_to: „Melden“ öffnet eine E-Mail an {address}. Gesendet wird erst, wenn Sie sie abschicken.
  problems: Diese Teile der Richtlinie werden ausgelassen, der Rest gilt. Bitte informieren Sie Ihren Administrator.
  problem:
    unknown: Whereto kennt keine Richtlinie namens „{key}“.
    not_boolean: „{key}“ muss true oder false sein, ist aber {value}.
    not_strictness: „{key}“ muss „off“, „danger“ oder „caution“ sein, ist aber {value}.
    not_email: „{key}“ muss eine einzelne E-Mail-Adresse sein, ist aber {value}.
    not_name: „{key}“ muss ein kurzer Name sein, ist aber {value}.
    not_list: „{key}“ muss eine Liste von Websites sein, ist aber {value}.
    too_many: „{key}“ darf höchstens {count} Websites enthalten. Alle weiteren werden ausgelassen.
    not_a_site: „{key}“ enthält {value}. Das ist kein Name einer Website wie example.com.
    warns: „{key}“ enthält {value}. Dieser Name wirkt selbst irreführend. Wenn die Website seriös ist, tragen Sie sie auch in „trustedSites“ ein.
    shared: „{key}“ enthält {value}. Dort kann jeder etwas veröffentlichen oder Links erstellen. Geben Sie die Adresse einer einzelnen Seite oder eines Links an.
    hidden: „{key}“ enthält {value}. Dieser Link verbirgt, wohin er führt. Geben Sie den Namen der Website selbst an.
    guard_needed: „{key}“ darf nicht „off“ sein, solange „allowOpenAnyway“ false ist.
  blocked: 'Gesperrte Websites: {count}'

welcome:
  tab: Willkommen bei Whereto
  tagline: Sehen Sie, wohin ein Link wirklich führt
  try: Probieren Sie es aus
  try_about: Zeigen Sie mit der Maus auf dieses harmlose Beispiel oder springen Sie mit der Tabulatortaste dorthin.
  sample: Ihr Konto wurde vorübergehend gesperrt. Bestätigen Sie Ihre Daten unter {link}
  quiet: Seriöse Links bleiben, wie sie sind. Wenn Sie auf einen gefährlichen klicken, fragt Whereto erst nach.
  pin: Schaltfläche anheften
  pin_chrome: Klicken Sie in der Symbolleiste auf das Puzzleteil und dann auf die Stecknadel neben Whereto.
  pin_firefox: Klicken Sie in der Symbolleiste auf das Puzzleteil, dann auf das Zahnrad neben Whereto, und wählen Sie „An Symbolleiste anheften“.
  button: Die Schaltfläche zählt die Warnungen einer Seite und schlüsselt ihre Adresse und ihre Links auf.
  privacy: Nichts verlässt Ihren Browser
  privacy_about: Whereto liest die Seiten, die Sie besuchen, weil dort die Links stehen. Es prüft sie auf diesem Gerät, stellt keine Netzwerkanfragen und speichert nicht, wo Sie waren.
  protect: Eigene Bank oder Arbeitgeber schützen
  inspect: URL untersuchen
mail:
  number: E-Mail {number}
  no_subject: Kein Betreff
  outside: Außerhalb der E-Mails
  checks: '{server} meldet: {results}. Das ist die Angabe des Servers, die Whereto nicht prüfen kann.'
  checks_unnamed: 'Der empfangende Server meldet: {results}. Das ist die Angabe des Servers, die Whereto nicht prüfen kann.'
  no_checks: Kein Server hat dazu SPF, DKIM oder DMARC vermerkt.
  not_stated: nicht angegeben
command:
  summary: Zeigt, wohin Links wirklich führen, und warnt vor täuschenden. Nichts wird abgerufen oder geöffnet.
  help:
    urls: Prüft diese Adressen. Ohne Adresse und Datei wird aus jeder Zeile der Standardeingabe eine gelesen.
    file: Prüft Links, Absender und Anhänge in Dateien oder in allen Dateien von Ordnern.
    base: Löst relative Links anhand dieser Adresse auf. Ein Ordner gilt dann als Website, und nur seine HTML- und Markdown-Seiten werden gelesen.
    fail_on: Endet mit 1 bei einer Warnung ab dieser Stufe und mit 2, wenn ein Teil nicht gelesen wurde.
    json: Gibt je Ergebnis eine Zeile JSON aus, wie auch dann, wenn die Ausgabe kein Terminal ist.
    explain: Gibt JSON aus, mit der Bewertung jedes Hosts und den Gründen dafür.
    version: Gibt die Version und das Datum der Daten aus.
    help: Gibt diese Hilfe aus.
    exclude: Überspringt passende Dateien und Ordner, geschrieben wie in einer .gitignore-Datei. Die Option kann mehrfach angegeben werden.
    settings: Liest eine JSON-Datei mit geschützten, vertrauenswürdigen und gesperrten Websites sowie mit URLs und Pfaden, die ignoriert werden.
    format: Gibt Text für Menschen, JSON für Programme oder für jede Warnung eine Annotation für GitHub Actions aus.
  statuses: Der Exit-Status ist 0 bei Erfolg, 1 bei einer Warnung mit --fail-on und 2 bei einem Fehler, etwa einer unlesbaren Datei.
  bad_level: '--fail-on erwartet caution oder danger.'
  bad_base: '--base erwartet eine vollständige Adresse, die mit https:// oder http:// beginnt.'
  bad_format: '--format erwartet text, json oder github.'
  bad_settings: Die Einstellungen müssen ein JSON-Objekt sein, in dem ignoreUrls und ignorePaths Listen von Zeichenketten sind.
  bad_option: '{option} ist keine Option, oder ihr Wert fehlt. whereto --help zeigt die Optionen.'
  missing: Diese Datei oder diesen Ordner gibt es nicht.
  denied: Zum Lesen fehlt die Berechtigung.
  example: Beispiel
  also_a_file: Dies wurde als Adresse geprüft. Mit --file davor wird die Datei oder der Ordner dieses Namens gelesen.
  bad_json: 'Dies ist kein gültiges JSON: {cause}'
  not_a_file: Dies ist eine Pipe, ein Socket oder ein Gerät und wurde daher nicht gelesen.
  progress: 'Dateien bisher: {files}. Links: {links}.'
  total: 'Dateien: {files}. Links: {links}. Gefahr: {danger}. Vorsicht: {caution}. Nicht geprüft: {unread}.'
value:
  kind:
    jwt: JWT
    json: JSON
    base64: base64
    url: URL
    data: Inhalt
    escaped: kodiert
    query: Parameter
  not_verified: Whereto hat die Signatur nicht geprüft, daher könnte es jeder geschrieben haben.
  moment: '{time} UTC ({distance})'
  expires: 'Dieser signierte Link ({service}) läuft ab: {moment}.'
  expired: 'Dieser signierte Link ({service}) ist abgelaufen: {moment}.'
  copy: Diesen Wert kopieren
  copy_named: Wert von {name} kopieren
  starts: 'Dieser signierte Link ({service}) gilt erst ab: {moment}.'
changes:
  added: 'Hinzugefügt: {names}'
  dropped: 'Entfernt: {names}'
  changed: 'Geändert: {names}'
trail:
  title: So sind Sie hierher gekommen
  start: Hier haben Sie begonnen
  redirect: Der Server hat weitergeleitet
  forward: Die Seite hat von selbst weitergeleitet
  arrival: Hier sind Sie angekommen
  later: Hier sind Sie jetzt
  may_lack: Dazwischen kann es weitere Weiterleitungen gegeben haben. Um sie zu sehen, braucht Whereto eine Berechtigung.
  from_now: Dazwischen kann es weitere Weiterleitungen gegeben haben. Ab der nächsten Seite erscheint hier jede mit ihrem Status.
  allow: Jede Weiterleitung anzeigen
compare:
  first: Erste URL
  second: Zweite URL
  part: Teil
  result: Ergebnis
  nothing: Geben Sie zwei URLs ein, um ihre Unterschiede zu sehen.
  whole:
    same: Für den Browser ist das dieselbe Adresse.
    same_page: Der Browser lädt für beide dieselbe Seite. Nur das Fragment ist anders.
    different: Für den Browser sind das zwei verschiedene Adressen.
    invalid: Mindestens eine davon ist keine gültige Adresse, daher wird nur ihr Text verglichen.
  likeness:
    same: Gleich
    spelling: Anders geschrieben, aber für den Browser gleich
    escapes: Für den Browser verschieden, aber die meisten Server lesen dasselbe
    different: Verschieden
    order: Dieselben Parameter in anderer Reihenfolge
data:
  month: Whereto hat aus Phishing-Meldungen bis {month} gelernt.
  old: Das ist über sechs Monate her, daher können neuere Betrugsmaschen unerkannt bleiben. Aktualisieren Sie Whereto, falls es eine neuere Version gibt.
