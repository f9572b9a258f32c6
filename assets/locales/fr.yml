# Translated from en.yml by a language model. docs/translations.md says how to correct it.
name: Whereto
language: fr
summary: Montre où mène vraiment un lien et vous alerte avant l’ouverture d’un lien trompeur. Rien ne sort de votre navigateur.

level:
  none: Aucun signe suspect dans l’adresse
  none_short: Aucun signe suspect
  note: Remarque
  caution: Prudence
  danger: Danger
  invalid: 'Non vérifié : adresse non valide'
  unchecked: Non vérifié
  trusted: Vous faites confiance à ce site
  approved: Votre organisation fait confiance à ce site
  hidden: Destination inconnue

punctuation:
  quoted: « {text} »
  sentences: '{first} {second}'
  labelled: '{label} : {text}'

headline:
  instead: Ce n’est pas {name}. Il peut s’agir d’une arnaque.
  doubt: Ce n’est peut-être pas {name}. Il peut s’agir d’une arnaque.
  link: Ce lien est peut-être une arnaque.
  page: Cette page est peut-être une arnaque.
  mail: Cette adresse e-mail est peut-être une arnaque.
  file: Ce fichier est déguisé. Il peut s’agir d’une arnaque.
  consent: Cela donne à {app} l’accès à votre compte. Il peut s’agir d’une arnaque.
  unnamed_app: Cela ouvre votre compte à une application non identifiée. Il peut s’agir d’une arnaque.
  unencrypted: Ce formulaire n’est pas chiffré.
  plain: Mène à {site}
  nowhere: Ce n’est pas une adresse web ordinaire
  attachment: Ce fichier est peut-être une arnaque.
  sender: Cet e-mail est peut-être une arnaque.
  frame: Une partie de cette page est peut-être une arnaque.
  resembles: Cela ressemble à {name}, mais ce n’est pas une des adresses que Whereto lui connaît.
  unsure: Ce n’est peut-être pas {name}.
  through: Passe par {site}
  blocked: Votre organisation a bloqué ce site.
where:
  link: Le lien mène à {site}.
  carried: Le lien peut rediriger vers {site}.
  page: Vous êtes sur {site}.
  mail: Votre message irait à {site}.
  form: Le formulaire est envoyé à {site}.
  sender: L’adresse de l’expéditeur est chez {site}.
  frame: Ce champ se trouve sur une page de {site}, affichée dans un cadre.

finding:
  homograph:
    script: Le nom « {written} » n’est correct qu’en apparence. Sa lettre n° {position} vient d’un autre alphabet ({script}, {codePoint}). C’est donc un autre site.
    accent: Le nom « {written} » semble presque correct, mais sa lettre n° {position} est « {character} » ({codePoint}). C’est donc un autre site.
    all: Le nom « {written} » n’est correct qu’en apparence. Ses lettres viennent d’un autre alphabet ({script}). C’est donc un autre site.
  embedded_domain:
    prefix: L’adresse commence par « {imitates} » pour paraître officielle, mais elle appartient à ceux qui gèrent {site}.
    inside: On a glissé « {imitates} » dans l’adresse pour qu’elle paraisse officielle, mais c’est un autre site.
  lookalike_letters:
    default: Le nom « {written} » contient « {typed} » là où le vrai nom contient « {meant} ». C’est donc un autre site.
  misspelling:
    swap: 'Le nom « {written} » ressemble à « {name} » : le « {typed} » et le « {meant} » sont inversés. C’est donc un autre site.'
    omission: 'Le nom « {written} » ressemble à « {name} » : il manque un « {meant} ». C’est donc un autre site.'
    insertion: 'Le nom « {written} » ressemble à « {name} » : il y a un « {typed} » de trop. C’est donc un autre site.'
    substitution: Le nom « {written} » ressemble à « {name} », avec « {typed} » à la place de « {meant} ». C’est donc un autre site.
    several: Le nom « {written} » ressemble à « {name} », mais s’écrit autrement. C’est donc un autre site.
    hyphens: L’adresse utilise le nom « {written} ».
    split: Le nom « {written} » est le nom « {name} » coupé en deux. C’est donc un autre site.
  brand_with_lure:
    default: L’adresse associe « {written} » à « {lure} », comme le font souvent les arnaques.
  brand_in_subdomain:
    default: L’adresse porte « {written} » au début, mais elle appartient à ceux qui gèrent {site}.
  brand_on_free_host:
    default: N’importe qui peut créer une page sur {service} et l’appeler « {written} ».
  brand_other_suffix:
    default: Le nom est le bon, mais l’adresse se termine par « .{suffix} ». C’est donc un autre site.
  brand_in_name:
    default: L’adresse utilise le nom « {written} », ce que n’importe qui peut faire.
  false_suffix:
    default: L’adresse semble s’arrêter à « {ending} », mais elle continue, et appartient à ceux qui gèrent {site}.
  lure_words:
    default: Un site peu connu dont le nom se résume à « {lure} » et « {otherLure} », des mots que les arnaques emploient pour paraître officielles.
  scam_like_name:
    default: 'Un site peu connu dont le nom ressemble à ceux d’arnaques déjà signalées : {signs}.'
    hosted: 'N’importe qui peut créer une page sur {service}, et le nom de celle-ci ressemble à ceux d’arnaques déjà signalées : {signs}.'
  odd_character:
    separator: Le nom contient « {character} » ({codePoint}), qui n’a que l’apparence d’un point, d’un tiret ou d’une barre oblique. Un site peut ainsi se faire passer pour un autre.
    symbol: Le nom contient le symbole « {character} » ({codePoint}), que les sites ordinaires n’utilisent pas.
    mark: Une des lettres du nom porte un signe en trop ({codePoint}). Un site peut ainsi se faire passer pour un autre.
    letter: Le nom contient une lettre inhabituelle, « {character} » ({codePoint}). Un site peut ainsi se faire passer pour un autre.
  capital_i:
    default: Dans le nom, ce qui ressemble à un « l » minuscule est un « I » majuscule. C’est donc un autre site.
  invalid_punycode:
    default: Le nom est mal formé, si bien que certains programmes l’affichent comme celui d’un autre site.
  invisible_characters:
    default: Le nom contient un caractère invisible ({codePoint}). Un site peut ainsi se faire passer pour un autre.
  mixed_scripts:
    default: Le nom mélange dans un même mot les lettres de deux alphabets ({script}, {otherScript}). Un site peut ainsi se faire passer pour un autre.
  lookalike_script:
    default: Le nom ressemble à « {reads} », mais ses lettres viennent d’un autre alphabet ({script}). C’est donc un autre site.
  international_host:
    default: Un nom international. Sa forme en « xn-- » est la façon dont il s’écrit sur le réseau.
  userinfo_host:
    default: L’adresse commence par « {imitates} » pour paraître officielle, mais le navigateur ignore tout ce qui précède le signe @.
    password: L’adresse commence par le nom d’un autre site, mais le navigateur ignore tout ce qui précède le signe @.
  password_in_link:
    default: Le lien contient un nom d’utilisateur et un mot de passe, ce qui peut cacher sa vraie destination.
  user_name:
    default: Le lien contient un nom d’utilisateur, avant le signe @.
  obfuscated_ip:
    decimal: Le lien cache sa destination derrière un seul grand nombre. Un lien honnête ne fait pas cela.
    hex: Le lien cache sa destination derrière un code fait de chiffres et de lettres. Un lien honnête ne fait pas cela.
    octal: Le lien cache sa destination derrière des nombres avec des zéros en plus, qui en changent le sens. Un lien honnête ne fait pas cela.
    short: Le lien cache sa destination en fusionnant des nombres. Un lien honnête ne fait pas cela.
    mixed: Le lien cache sa destination derrière un mélange de codes numériques. Un lien honnête ne fait pas cela.
    escaped: Le lien cache sa destination derrière des codes avec des signes %. Un lien honnête ne fait pas cela.
    full_width: Le lien cache sa destination derrière des imitations de chiffres ou de points. Un lien honnête ne fait pas cela.
    mapped: Le lien cache sa destination en écrivant un type d’adresse numérique sous la forme d’un autre. Un lien honnête ne fait pas cela.
  plain_ip:
    default: 'L’adresse n’est qu’un numéro : rien n’indique qui est derrière. Les entreprises mettent le nom de leur site dans leurs liens.'
    local: Une adresse sur cet ordinateur ou sur le réseau local.
  misread_host:
    backslash: L’adresse affiche « {imitates} », mais le navigateur arrête de lire le nom plus tôt, au signe « \ ».
    escapes: Le nom du site est caché derrière des codes avec des signes %.
    dots: Le nom du site contient un point inhabituel, et semble donc s’arrêter plus tôt qu’en réalité.
    hidden: Le nom du site contient une coupure ou un caractère invisible, et semble donc s’arrêter plus tôt qu’en réalité.
  document_link:
    default: 'Le lien contient à lui seul une page entière : rien n’indique qui l’a créée.'
  brand_in_path:
    domain: L’adresse contient « {written} », mais la page se trouve sur {site}.
    lure: L’adresse utilise les mots « {written} » et « {lure} », mais la page se trouve sur {site}.
    copy: La page porte le nom de {brand}, mais n’importe qui peut en créer une comme {site}.
  planted_page:
    default: La page se trouve parmi les fichiers de programme du site, là où les intrus cachent de fausses pages. Le site a peut-être été piraté.
  program_download:
    default: Le lien télécharge un programme (.{ending}).
    attached: C’est un fichier .{ending}, qui pourrait prendre le contrôle de votre ordinateur.
  disguised_file:
    double: On dirait un fichier .{seems}, mais c’est un fichier .{ending}, qui pourrait prendre le contrôle de votre ordinateur.
    text: Le lien annonce un fichier .{seems}, mais c’est un fichier .{ending}, qui pourrait prendre le contrôle de votre ordinateur.
    override: Une partie du nom du fichier s’affiche à l’envers pour cacher que c’est un fichier .{ending}, qui pourrait prendre le contrôle de votre ordinateur.
    page: Il ressemble à un fichier .{seems}, mais c’est une page web (.{ending}), qui pourrait afficher une fausse page de connexion.
  consent_request:
    mail: C’est la vraie page de connexion, mais elle vous demande de laisser une application du site {app} accéder à vos e-mails. Ce site est peu connu.
    files: C’est la vraie page de connexion, mais elle vous demande de laisser une application du site {app} accéder à vos fichiers. Ce site est peu connu.
    both: C’est la vraie page de connexion, mais elle vous demande de laisser une application du site {app} accéder à vos e-mails et à vos fichiers. Ce site est peu connu.
    unstated: C’est la vraie page de connexion, mais elle vous demande de laisser une application du site {app} accéder à votre compte, et peut-être aussi à vos e-mails et à vos fichiers. Ce site est peu connu.
    unnamed: C’est la vraie page de connexion, mais elle vous demande d’ouvrir votre compte à une application, peut-être aussi vos e-mails et vos fichiers. Le lien ne dit pas à qui est cette application.
  device_code:
    default: Un code saisi sur cette page connecte un autre appareil à votre compte. N’en saisissez un que si votre propre appareil l’affiche, et jamais un code que quelqu’un vous a envoyé.
  may_forward:
    default: Le lien contient une autre adresse et peut rediriger vers {target}.
  hidden_destination:
    shortener: 'C’est un lien raccourci : Whereto ne peut donc pas savoir où il mène.'
    tracker: 'Ce lien passe par un service de suivi des clics : Whereto ne peut donc pas savoir où il mène.'
    gateway: 'Ce lien passe par un filtre de messagerie : Whereto ne peut donc pas savoir où il mène.'
  unencrypted:
    default: Connexion non chiffrée. D’autres personnes sur le réseau peuvent lire et modifier ce qui est envoyé.
  unusual_port:
    default: L’adresse utilise le port {port}, et non le port habituel.
  tracking_parameters:
    default: 'L’adresse contient des paramètres de suivi : {names}.'
  email_in_link:
    default: Le lien contient une adresse e-mail. Le site sait ainsi qui a ouvert ce lien.
    storage: Le lien contient une adresse e-mail et mène à une page que n’importe qui a pu créer. Les fausses pages de connexion font cela pour vous accueillir par votre nom.
  text_mismatch:
    default: Le lien affiche {imitates}, mais il ouvre {site}.
    forwards: Le lien affiche {imitates} et y mène d’abord, mais il contient l’adresse d’un autre site, vers lequel il peut vous rediriger.
  text_on_shortener:
    default: Le lien affiche {imitates}, mais il passe par {site}, et Whereto ne peut pas savoir où il mène ensuite.
  brand_in_text:
    default: Le texte du lien évoque {brand}, mais le lien mène à {site}.
    hidden: Le texte du lien évoque {brand}, mais le lien passe par {site}, et Whereto ne peut pas savoir où il mène ensuite.
  mail_mismatch:
    default: Le lien affiche une adresse e-mail chez {imitates}, mais votre message serait envoyé à {recipient}.
    sender: Le nom de l’expéditeur affiche une adresse chez {imitates}, mais la vraie adresse est chez {recipient}.
  script_link:
    default: Le lien affiche {imitates}, mais au lieu d’y mener, il exécute ses propres instructions.
  file_like_host:
    default: On dirait un fichier .{ending}, mais c’est un site que n’importe qui a pu créer.
  file_to_app:
    document: Le lien ouvre un document dans {app} directement depuis un site que n’importe qui a pu créer. Le navigateur ne peut donc pas vérifier ce document au préalable.
    program: Le lien ouvre {app} pour récupérer des programmes sur un site que n’importe qui a pu créer. Le navigateur ne peut donc pas les vérifier au préalable.
  borrowed_name:
    default: Le lien passe d’abord par {imitates} pour paraître officiel, mais ne fait que vous rediriger vers un site peu connu.
  posing_page:
    title: La page se présente comme {brand} dans son titre.
    heading: La page se présente comme {brand} dans son en-tête.
    logo: La page affiche le logo {brand} comme le sien.
    copyright: La page désigne {brand} comme son propriétaire.
  scam_like_page:
    default: La page ressemble à des arnaques signalées.
  broken_promise:
    address: Le lien que vous avez ouvert indiquait {imitates}, mais il a mené à {site}.
    brand: Le lien que vous avez ouvert citait {brand}, mais il a mené à {site}.
  false_sign_in:
    default: La page ressemble à de fausses pages de connexion déjà signalées.
  doubtful_name:
    default: Ce site est peu connu, et son nom ressemble un peu à ceux d’arnaques signalées.
  recovery_phrase:
    default: La page demande la phrase de récupération ou la clé privée d’un portefeuille. Quiconque la détient peut le vider.
  password_form_unencrypted:
    default: 'Votre mot de passe serait envoyé sans protection : d’autres personnes sur le réseau pourraient le lire.'
  password_form_elsewhere:
    default: Ce formulaire envoie le mot de passe à un autre site, {site}.
  foreign_base:
    default: L’élément <base> de la page dirige ce lien relatif vers un autre site, {base}.
  fragment_leaves_page:
    default: On dirait un renvoi à l’intérieur de la page, mais la base de la page lui en fait charger une autre.
  not_checked:
    scheme: 'Non vérifié. Whereto ne connaît pas ce type de lien : seule l’application qui l’ouvre peut savoir où il mène.'
    encoding: Non vérifié. Whereto ne reconnaît pas l’encodage d’un caractère de cette adresse. Enregistrez le fichier en UTF-8, ou copiez-collez l’adresse.
    damaged: Non vérifié. Certains fichiers de Whereto sont endommagés. Exportez vos paramètres, puis supprimez Whereto et réinstallez-le.
  too_long:
    default: Le lien est si long (plus de 2 Mio) que seul son début a pu être vérifié.
  too_deep:
    default: 'Le lien est redirigé plus de 10 fois : Whereto n’a pas pu voir où il aboutit.'
  too_many:
    default: 'Le lien contient plus de 100 autres adresses : Whereto n’a pas pu toutes les vérifier.'
  invalid:
    empty: Il n’y a pas d’adresse ici.
    no_base: 'Adresse incomplète : une référence relative a besoin d’une base.'
    opaque_base: L’adresse est relative, et cette page n’a pas de base permettant de la résoudre.
    no_host: Aucun hôte n’est indiqué après le schéma.
    bad_host: L’hôte contient des caractères interdits dans un nom d’hôte.
    bad_port: Le port n’est pas un nombre compris entre 0 et 65535.
    bad_ip: L’hôte n’est pas une adresse IP valide.
  false_sender:
    default: Le nom indique {brand}, mais l’adresse est chez {recipient}.
    no_address: Le nom indique {brand}, mais l’e-mail ne donne aucune adresse d’expéditeur.
  forged_sender:
    default: L’adresse est chez {recipient}, mais le serveur qui a reçu l’e-mail indique un échec à DMARC, le contrôle qui vérifie qu’il en provient bien.
  reply_elsewhere:
    default: Une réponse irait à {recipient}, alors que l’e-mail vient de {sender}.
  password_form_in_file:
    default: Il demande un mot de passe. Une vraie page de connexion se trouve sur un site web et n’arrive jamais sous forme de fichier.
  blocked_site:
    default: Cette adresse de {site} figure sur la liste des sites bloqués de votre organisation.
reason:
  name: Le nom de son site ressemble un peu à ceux d’arnaques signalées.
  brand: Elle utilise le nom d’une entreprise ou d’un site connus.
  nameless: Son titre ne contient aucun nom qui corresponde à son adresse.
  false_form: Elle demande un mot de passe sur un service où n’importe qui peut publier un formulaire.
  shown_password: Elle demande un mot de passe dans un champ qui ne le masque pas.
  few_own_links: Elle a peu ou pas de liens vers d’autres pages de son propre site.
  dead_links: La plupart de ses liens ne mènent nulle part.
  links_away: Elle a plus de liens vers d’autres sites que vers le sien.
  words: 'Elle emploie des mots fréquents dans les arnaques : {signs}.'

advice:
  real_site: Ne vous connectez pas et ne payez rien ici. Allez vous-même sur {realSite}.
  brand: Ne vous connectez pas et ne payez rien ici. Accédez à {brand} par vos propres favoris ou par son application.
  default: Ne vous connectez pas, ne payez rien et ne téléchargez rien ici, sauf si vous savez qui gère ce site.
  file: Ne l’ouvrez pas. Si vous attendiez un fichier, renseignez-vous auprès de l’expéditeur par un autre moyen.
  consent: N’acceptez que si vous avez vous-même mis en place cette application.
  password: Ne saisissez pas ici un mot de passe que vous utilisez ailleurs.
  secret: Ne saisissez ici ni mot de passe, ni code, ni numéro de carte, sauf si vous savez qui gère ce site.
  secret_real_site: Ne saisissez ici ni mot de passe, ni code, ni numéro de carte. Allez vous-même sur {realSite}.
  phrase: Ne saisissez jamais une phrase de récupération ou une clé privée dans une page web.
  mail: N’envoyez rien de confidentiel. Écrivez à une adresse que vous connaissez déjà.
  sender: Ne répondez pas et n’ouvrez ni ses liens ni ses pièces jointes.
  device_code: Ne saisissez aucun code reçu dans cet e-mail.
  blocked: N’y allez pas. Si vous avez besoin de ce site, demandez à votre administrateur.

standing:
  owned: Un site appartenant à {brand}
  personal: C’est un de vos sites protégés.
  institution: Seuls une administration, un établissement d’enseignement ou une banque peuvent avoir une telle adresse.
  tenant: C’est l’espace d’un client sur {service}.
  open: 'N’importe qui peut créer une page sur {service} : cette adresse ne dit donc rien de son auteur.'
  shared: 'N’importe qui peut publier ici : cette adresse ne dit donc rien de l’auteur.'
  little_known: Un site peu connu
  established: Whereto ne sait pas qui gère ce site.

script:
  Latin: latin
  Cyrillic: cyrillique
  Greek: grec
  Han: chinois
  Hiragana: hiragana
  Katakana: katakana
  Hangul: hangeul
  Bopomofo: bopomofo
  Arabic: arabe
  Hebrew: hébreu
  Thai: thaï
  Armenian: arménien
  Georgian: géorgien
  Devanagari: dévanagari
  Bengali: bengali
  Gurmukhi: gourmoukhi
  Gujarati: goudjarati
  Oriya: odia
  Tamil: tamoul
  Telugu: télougou
  Kannada: kannada
  Malayalam: malayalam
  Sinhala: cingalais
  Lao: lao
  Tibetan: tibétain
  Myanmar: birman
  Khmer: khmer
  Ethiopic: éthiopien
  Cherokee: cherokee
  Coptic: copte
  Lisu: lisu
  Tifinagh: tifinagh
  Thaana: thâna
  Mongolian: mongol
  Common: symbole
  Other: autre

card:
  via: via {wrappers}
  nothing: Aucun signe suspect dans l’adresse.
  scheme: Un lien de type « {scheme}: »
guard:
  back: Retour
  open: Ouvrir quand même
  leave: Quitter
  continue: Continuer quand même
  real: Aller sur {realSite}
  inspect: Examiner
  dismiss: Fermer
  trust: Je connais ce site
  report: Signaler
  forbidden:
    link: Votre organisation n’autorise pas l’ouverture de ce lien.
    password: Votre organisation ne vous autorise pas à continuer ici.
badge:
  links:
    0: 0 lien suspect
    1: 1 lien suspect
    n: '{count} liens suspects'

part:
  scheme: Schéma
  username: Utilisateur
  password: Mot de passe
  host: Hôte
  authority: Autorité
  ip: Adresse IP
  subdomain: Sous-domaine
  domain: Domaine
  port: Port
  path: Chemin
  params: Paramètres
  query: Requête
  fragment: Fragment
  base: Base
  target: Cible
  ignored: Ignoré
address:
  written: L’adresse telle qu’elle est écrite
  reads_as: Le navigateur lit {text}
  show_password: Afficher les mots de passe et les jetons
  username: Envoyé au site pour se connecter. Il ne dit rien de la destination du lien.
  password: Toute personne qui voit le lien peut le lire.
  params: Options du dernier segment du chemin, après un point-virgule.
  fragment: Jamais envoyé au serveur. La page elle-même peut le lire.
  fragment_for_app: Pour le navigateur ou l’application qui ouvre le lien.
scheme:
  https: Une page web.
  http: Une page web.
  wss: Une connexion WebSocket.
  ws: Une connexion WebSocket.
  ftp: Un transfert de fichiers.
  ftps: Un transfert de fichiers.
  sftp: Un transfert de fichiers par SSH.
  ssh: Un shell distant.
  telnet: Un terminal distant.
  file: Un fichier sur cet ordinateur ou sur un partage réseau.
  blob: Des données qu’une page garde en mémoire.
  data: Le contenu se trouve dans le lien lui-même.
  javascript: Un script qui s’exécute sur la page actuelle.
  mailto: Ouvre un nouvel e-mail.
  tel: Lance un appel téléphonique.
  sms: Ouvre un nouveau SMS.
  about: Une page interne du navigateur.
  chrome: Une page interne du navigateur.
  urn: Un nom durable donné à une ressource.
  magnet: Un fichier, identifié par son empreinte.
  other: Pris en charge par le navigateur ou par une autre application.
  encrypted: Connexion chiffrée.
  unencrypted: Connexion non chiffrée.
  port: 'Port par défaut : {port}.'
  locates: Indique un emplacement (URL).
  names: Donne seulement un nom, sans emplacement (URN).
host:
  subdomain: Choisi librement par le propriétaire du domaine.
  suffix: 'Le site lui-même. Suffixe public : {suffix}'
  private_suffix: Un site à part entière sous {suffix}, qui attribue des noms.
  unlisted_suffix: Le site lui-même. Sa terminaison, {suffix}, n’est pas un suffixe public.
  only_suffix: Un suffixe public, et non un nom enregistré.
  one_label: Un nom sur cet ordinateur ou sur le réseau local.
  unreadable: Le navigateur ne peut pas lire cette adresse.
  unicode: 'En Unicode : {name} ({scripts})'
  characters: '{count} caractères non ASCII'
  looks_like: ressemble à {letter}
ip:
  range:
    public: Une adresse IPv{version} publique.
    loopback: Une adresse IPv{version} de bouclage, qui désigne cet ordinateur.
    private: Une adresse IPv{version} privée, sur le réseau local.
    link_local: Une adresse IPv{version} de liaison locale.
    multicast: Une adresse IPv{version} de multidiffusion.
    reserved: Une adresse IPv{version} dans une plage réservée.
  form:
    canonical: Écriture habituelle
    expanded: Avec tous les zéros
    decimal: En un seul nombre décimal
    hex: En hexadécimal
    dotted_hex: En hexadécimal, avec des points
    octal: En octal
    short: Avec les derniers nombres fusionnés
    mixed: En plusieurs systèmes de numération
    escaped: Avec des échappements %
    full_width: En caractères pleine chasse
    mapped: En adresse IPv6 mappant une IPv4
port:
  plain: Le service auquel se connecter sur l’hôte.
  default: 'C’est le port par défaut de ce schéma : le navigateur l’omet.'
  default_kept: C’est le port par défaut de ce schéma. Le navigateur le conserve.
  other: Ce n’est pas le port par défaut, qui est {port}.
path:
  root: La racine du site.
  plain: La page à demander au site.
  file: Il se termine par le nom de fichier {name}
  other: Le fichier ou le dossier visé.
  opaque: Ce sur quoi le schéma doit agir.
  dots: Un « . » reste au même niveau, et chaque « .. » supprime le segment qui le précède.
query:
  sent: Envoyée au serveur, dans cet ordre.
  mail: Préremplit l’e-mail. Rien n’est envoyé à un serveur web.
  not_sent: Pour le navigateur ou l’application qui ouvre le lien. Rien n’est envoyé à un serveur web.
  repeated: Ce nom est répété. La valeur retenue dépend du serveur.
  plus: Un « + » représente un espace.
  bare: Un nom sans valeur.
  semicolon: Les navigateurs ne découpent qu’aux « & », mais certains serveurs découpent aussi aux « ; ».
escapes:
  written: Écrit sous la forme {text}
  twice: 'Encodé plusieurs fois. Une fois tout décodé : {text}'
  broken_escape: Ici, un « % » n’introduit aucun échappement et reste tel quel.
  not_utf8: Certains octets échappés ne sont pas de l’UTF-8.
more:
  characters:
    0: … 0 caractère de plus
    1: … 1 caractère de plus
    n: … {count} caractères de plus
  items:
    0: … et 0 autre
    1: … et 1 autre
    n: … et {count} autres
hops:
  title: Le trajet jusqu’à la destination
  destination: Destination
  carried: Adresse incluse, redirection possible
  open: Examiner
  open_label: Examiner {site}
  preview: Demander à {site} où mène le lien, dans un nouvel onglet
copy:
  part: 'Copier : {part}'
  copied: Copié
  failed: Le navigateur a refusé la copie.
trust:
  add: Faire confiance à {site}
  question: Faire confiance à {site} ? Whereto ne le signalera plus. Ne le faites jamais parce qu’une page ou un interlocuteur vous le demande.
  confirm: Oui, faire confiance
  cancel: Annuler
  short: Faire confiance
  done: Il n’y aura plus d’alerte pour {site}.
  undo: Annuler
  would_say:
    trusted: 'Vous faites confiance à ce site. Sinon, Whereto afficherait cette alerte : {detail}'
    approved: 'Votre organisation fait confiance à ce site. Sinon, Whereto afficherait cette alerte : {detail}'
  silenced:
    trusted: 'Vous faites confiance à ce site. Sinon, Whereto vous alerterait :'
    approved: 'Votre organisation fait confiance à ce site. Sinon, Whereto vous alerterait :'
  stop: Ne plus faire confiance à {site}
  nothing: Il n’y a plus rien à confirmer. Vous pouvez fermer cet onglet.

popup:
  you_are_on: Vous êtes sur {site}
  no_site: Cette page n’est pas sur un site web
  views: Vues
  address: Adresse
  links: Liens
  base: Base
  warnings:
    0: 0 alerte
    1: 1 alerte
    n: '{count} alertes'
  total: '{count} alertes en tout, dont une sur cette adresse.'
  pause: Suspendre ici ({site})
  resume: Reprendre ici ({site})
  report_to: Signaler par e-mail à {address}
  going_to: Cet onglet se rend sur {site}
  locked:
    trust: Votre organisation a désactivé l’option de faire confiance à un site.
    pause: Votre organisation a désactivé la mise en pause.
    both: Votre organisation a désactivé la mise en pause et l’option de faire confiance à un site.
unchecked:
  title: Liens non vérifiés.
  damaged: Certains fichiers de Whereto sont endommagés. Exportez vos paramètres, puis supprimez Whereto et réinstallez-le.
  paused: Whereto est suspendu sur ce site.
  failed: Le processus d’arrière-plan de Whereto n’a pas répondu. Rouvrez cette fenêtre pour réessayer.
  no_access: Whereto n’a pas accès à ce site.
  closed_page: Le navigateur ne permet pas aux extensions de lire cette page.
  pdf: Le navigateur ne permet pas aux extensions de lire les liens d’un PDF.
  busy: La page est trop occupée pour répondre. Whereto continue d’essayer.
  allow: Autoriser
  waiting: L’onglet attend encore le serveur.
links:
  filter: Filtrer par texte, adresse ou alerte
  filter_short: Filtrer
  count:
    0: 0 lien
    1: 1 lien
    n: '{count} liens'
  checking: Vérification des liens…
  loading: La page est encore en cours de chargement.
  none: Cette page ne contient aucun lien.
  hidden: Ce lien est masqué sur la page pour le moment, peut-être dans un menu fermé.
  gone: Ce lien n’est plus sur la page.
  hidden_tag: masqué
  not_counted: 'La page masque ce lien pour le moment : il n’est donc pas compté.'
  pings: 'Un clic est aussi signalé à :'
  no_match: Aucun lien ne correspond.
  capped: Seuls les {count} premiers liens d’un cadre sont listés. Les autres sont vérifiés quand vous les survolez.
  form: Formulaire
  password_form: Formulaire de mot de passe
  no_text: (sans texte)
  written: écrit
  absolute: absolu
  relative: relatif
  opens: ouvre
  target: L’onglet ou le cadre dans lequel il s’ouvre
  locate: Voir sur la page
  back: Retour à la liste
  unfold: Afficher les liens internes au site et les copies masquées ({count})
  copy: Copier les URL
base:
  source:
    element: Provient de l’élément <base> de la page. Les liens relatifs sont résolus par rapport à elle.
    document: L’URL du document lui-même, car aucun élément <base> n’en définit une autre.
    parent: Provient du document parent, car ce cadre n’a pas d’adresse propre.
    none: Aucune. Les liens relatifs ne peuvent pas être résolus dans ce document.
  foreign: Les liens relatifs mènent à un autre site, {site}.
  target: Définie par <base>. Les liens s’ouvrent ici, sauf s’ils indiquent une cible.
  no_target: Les liens s’ouvrent dans le même onglet ou cadre, sauf s’ils indiquent une cible.
  ignored:
    later: Seul le premier élément <base> doté d’un href compte.
    unparsable: Cet élément <base> n’indique pas une adresse valide.
    scheme: Un élément <base> ne peut pas indiquer une adresse « data: » ou « javascript: ».
    blocked: La Content Security Policy de la page (base-uri) bloque cet élément <base>.
  strays:
    0: Aucun lien vers un fragment ne quitte la page à cause de la base.
    1: 1 lien vers un fragment quitte la page à cause de la base.
    n: '{count} liens vers un fragment quittent la page à cause de la base.'
  frame: Cadre {address}
  dropped: 'La base ne finit pas par une barre oblique : les liens relatifs perdent donc « {segment} ». S’il s’agit d’un dossier, ajoutez la barre oblique.'
  resources:
    0: '{count} fichier a été demandé par une adresse relative.'
    1: '{count} fichier a été demandé par une adresse relative.'
    n: '{count} fichiers ont été demandés par une adresse relative.'
  kind:
    image: image
    script: script
    style: style
    frame: cadre
    media: média
    other: autre
  no_status: pas de statut

export:
  title: Exporter
  json: JSON
  csv: CSV
  txt: Rapport
  copy: Copier le rapport
  clean: Copier sans le suivi
  indicators: Copier les indicateurs
  filtered: Un filtre est actif, l’export contient donc {count} des {total} liens.
  exact: Tout inclure, y compris les secrets et les destinataires
report:
  title:
    0: Rapport Whereto sur 0 lien. Les adresses sont neutralisées.
    1: Rapport Whereto sur 1 lien. Les adresses sont neutralisées.
    n: Rapport Whereto sur {count} liens. Les adresses sont neutralisées.
  page: Page
  link: Lien
  form: Formulaire
  password_form: Formulaire de mot de passe
  text: Texte
  alt: Image
  target: Cible
  trusted: Alerte masquée (site de confiance)
  url: Adresse résolue
  hop: Adresse extraite
  site: Site
  subject: 'Rapport Whereto : {site}'
  shortened: 'Rapport abrégé pour tenir dans un e-mail. Liens inclus : {kept} sur {total}.'
  tab: Onglet
  file: Fichier
  mail: E-mail
  mail_subject: Objet
  sender: De
  reply_to: Répondre à
  date: Date
  attachment: Nom du fichier
  sha256: SHA-256

menu:
  link: Examiner le lien
  selection: Examiner la sélection
  qr: Lire le code QR
  command: Ouvrir l’inspecteur
omnibox:
  hint: Saisissez le nom d’un site ou une adresse. Une adresse dangereuse s’ouvre dans l’inspecteur.
suggest:
  title: Suggestions
  typed: avec son schéma
  brand: le vrai site
  history: dans l’historique
  guess: une supposition
  offer: Compléter aussi les adresses à partir de votre historique ? Il n’est lu que sur cet appareil.
  decline: Non merci

inspector:
  tab: Inspecteur Whereto
  title: Inspecteur
  tools: Outils
  tool:
    inspect: Examiner
    resolve: Résoudre
    encode: Encoder et décoder
    compare: Comparer
  field: Une URL, une liste, du texte, du HTML, un e-mail, un document ou un code QR
  placeholder: Saisissez, collez ou déposez ici
  held: '{count} caractères sont chargés : c’est trop pour les afficher ici.'
  clear: Effacer
  open_file: Ouvrir un fichier
  nothing: Ce que vous donnez à l’inspecteur est seulement lu. Rien n’est jamais ouvert, téléchargé ni enregistré.
  context: Ajouter le texte ou la page du lien
  link_text: Texte du lien
  page: Page où figurait le lien, ou sa base
  goes_to: Mène à {site}
  no_site: Ne mène à aucun site
  with_text: 'Texte du lien : {text}'
  back: Retour
  unknown: Destination inconnue
  reading: Lecture…
  progress: 'Liens trouvés jusqu’ici : {count}'
  cancel: Annuler
  cancelled: La lecture a été annulée, rien n’a donc été vérifié.
  doubtful: Ce n’est peut-être pas censé être un lien.
  capture: Une image de la page
  no_links: Aucune adresse n’y a été trouvée.
  joined: Adresse reconstituée à partir de plusieurs lignes.
  may_go_on: L’adresse continue peut-être à la ligne suivante.
  unread:
    0: 0 partie non lue
    1: 1 partie non lue
    n: '{count} parties non lues'
  unchecked:
    0: 0 non vérifié
    1: 1 non vérifié
    n: '{count} non vérifiés'
  warnings_only: Alertes seulement
  mails:
    0: '{count} e-mail'
    1: '{count} e-mail'
    n: '{count} e-mails'
  attachments:
    0: '{count} fichier'
    1: '{count} fichier'
    n: '{count} fichiers'
  details: Afficher les détails
  show_more: Afficher plus
  to_act_on: '{count} à traiter'
input:
  unread: 'Non lu : {name}. {reason}'
  empty: Il n’y a rien dedans.
  limit:
    megabytes: Le contenu dépasse {most} Mo, le maximum accepté par l’inspecteur. Divisez-le et réessayez.
    links: Le contenu dépasse {most} liens, le maximum accepté par l’inspecteur. Divisez-le et réessayez.
    nodes: Le contenu dépasse {most} balises, valeurs ou lignes, le maximum accepté par l’inspecteur. Divisez-le et réessayez.
    megapixels: Le contenu dépasse {most} millions de pixels, le maximum accepté par l’inspecteur. Fournissez une image plus petite, ou moins d’images.
    parts: Le contenu dépasse {most} e-mails, pièces jointes ou autres parties, le maximum accepté par l’inspecteur. Divisez-le et réessayez.
    depth: Ses parties sont imbriquées sur plus de {most} niveaux. Ouvrez la plus profonde séparément.
    unpacked: Une fois décompressé, le contenu dépasse {most} Mo, le maximum accepté par l’inspecteur. Fournissez moins de fichiers à la fois.
    packed: Le contenu dépasse {most} fichiers compressés, le maximum accepté par l’inspecteur. Fournissez-en moins à la fois.
  encoding: Whereto ne reconnaît pas l’encodage de ce texte, et une erreur en modifierait les adresses. Enregistrez-le en UTF-8, ou faites un copier-coller.
  binary: Whereto ne sait pas lire ce type de fichier et ignore donc ce qu’il contient.
  picture: Impossible de décoder cette image. Enregistrez-la en PNG ou en JPEG.
  no_qr_code: Aucun code QR n’a été trouvé dans cette image. Essayez avec une image où le code est entier, net et plus grand.
  other_qr_code: Un code QR ne contient pas d’adresse.
  mail: Cet e-mail est endommagé ou comporte trop de niveaux imbriqués. Copiez-collez son texte.
  scripts: Ses scripts ont été parcourus, mais pas exécutés, et ils peuvent mener ailleurs.
  encrypted: Ce fichier est chiffré, donc rien n’y a été vérifié. Les escrocs verrouillent leurs fichiers pour passer les filtres.
  damaged: Ce fichier est endommagé, incomplet ou compressé d’une façon que Whereto ne connaît pas.
  old_office: Il s’agit d’un ancien fichier Office ou d’un objet incorporé, que Whereto ne sait pas lire. Enregistrez le document en .docx, .xlsx ou .pptx.
  long_pdf: Ce PDF est trop long, ou ses images trop grandes, pour être lu en entier. Divisez-le et réessayez.
  macros: Il contient des macros, que Whereto ne lit pas. Ne les activez que si vous savez qui les a écrites.
  font: Une partie du texte utilise une police que Whereto ne sait pas décoder. Une adresse qui s’y trouverait passerait inaperçue.
  damaged_qr_code: Un code QR est abîmé ou flou, et n’a pas pu être lu.
  large_picture: Cette image est trop grande pour y chercher des codes QR. Utilisez une copie plus petite.
place:
  line: Ligne {line}
  from: De
  reply_to: Répondre à
  subject: Objet
  qr_code: Code QR
  page: Page {page}
  name: Fichier
  quoted: Expéditeur cité
edit:
  title: Modifier cette URL
  segment: Segment {number}
  name: Nom du paramètre {number}
  value: Valeur du paramètre {number}
  add_segment: Ajouter un segment
  add_parameter: Ajouter un paramètre
  remove_segment: Supprimer le segment {number}
  remove_parameter: Supprimer le paramètre {number}
  copy: Copier l’URL modifiée
  inspect: Examiner l’URL modifiée
  short: Modifier
  go: Ouvrir
  only_web: Whereto n’ouvre que les adresses web, qui commencent par https:// ou http://.
cleaning:
  spaces: Les espaces autour de l’adresse ont été retirés.
  bullet: La marque de liste a été retirée.
  quotes: Les guillemets ont été retirés.
  brackets: Les parenthèses, crochets ou chevrons ont été retirés.
  markdown: L’adresse a été extraite du Markdown.
  defanged: La neutralisation de l’adresse a été annulée.
  entities: Chaque &amp; a été remplacé par &.
  scheme: 'L’adresse n’a pas de schéma : https:// a été utilisé par défaut.'
column:
  number: N°
  level: Verdict
  site: Site
  link: Lien
  character: Caractère
  code_point: Point de code
  bytes: Octets UTF-8
  kind: Type
  encoded: Écriture
resolve:
  reference: Référence
  reference_example: ../img/logo.png
  base_example: https://example.com/docs/guide/intro.html
  nothing: Indiquez une référence et une base pour voir comment le navigateur les assemble.
  bad_base: Cette base n’est pas une adresse absolue valide.
  sources: Prendre chaque partie dans la référence ou, à défaut, dans la base
  from:
    reference: de la référence
    base: de la base
    both: des deux
  merge: Fusionner les chemins
  kept: La base, jusqu’à sa dernière barre oblique
  dropped: Retiré de la base
  added: Ajouté par la référence
  dots: Supprimer les segments « . » et « .. »
  dot: « . » disparaît
  removes: « .. » supprime « {segment} »
  at_root: « .. » s’arrête à la racine
  tidy: Le navigateur échappe et normalise le reste
  before: Avant
  result: Résultat
encode:
  percent: Encodage-pourcent
  direction: Sens
  encode: Encoder
  decode: Décoder
  context: Partie de l’URL
  in:
    path: pour un chemin
    query: pour une valeur de requête
    fragment: pour un fragment
    form: pour une valeur de formulaire
  text: Texte
  unreserved: non réservé
  reserved: réservé
  must_escape: à échapper
  hosts: Hôtes et adresses IP
  host: Nom d’hôte ou adresse IP
  punycode: Punycode
  unicode: Unicode
  bad_host: Le navigateur n’accepterait pas cet hôte.

options:
  tab: Paramètres de Whereto
  title: Paramètres
  warnings: Alertes
  card:
    title: Afficher la bulle au survol d’un lien
    warnings: En cas d’alerte
    all: Pour tous les liens
    never: Jamais
  guard: Demander avant d’ouvrir un lien ou une page dangereux, ou de saisir une donnée secrète sur une page suspecte
  guard_cautions: Demander aussi pour les alertes « Prudence »
  guard_cautions_about: Plus strict, et conseillé si vous installez Whereto pour quelqu’un d’autre. Une confirmation sera parfois demandée pour un lien honnête.
  protected:
    title: Sites protégés
    about: Ajoutez votre banque ou votre employeur. Les imitations de leurs sites sont vérifiées comme celles des marques que Whereto connaît déjà.
    add: Protéger
  trusted:
    title: Sites de confiance
    about: Ils ne déclenchent jamais d’alerte. La confiance vaut pour ce site précis, pas pour ceux vers lesquels il redirige. Sur un service partagé, elle vaut pour l’espace d’un seul client ou pour un seul lien.
    add: Faire confiance
  paused:
    title: Sites où Whereto est suspendu
    about: Whereto ne vérifie rien tant que vous êtes sur l’un de ces sites.
    add: Suspendre
  example: example.com
  remove: Retirer {site}
  not_a_site: « {name} » n’est pas un nom de site. Indiquez un nom comme example.com.
  warns: Le nom « {name} » semble lui-même trompeur. Si vous n’avez aucun doute sur ce site, ajoutez-le d’abord aux sites de confiance.
  warns_without_trust: Le nom « {name} » semble lui-même trompeur et ne peut donc pas être protégé.
  shared: N’importe qui peut publier ou créer des liens sur « {name} ». Indiquez l’adresse exacte de la page ou du lien auquel vous faites confiance.
  hidden: « {name} » cache sa destination. Indiquez le nom du site lui-même, comme example.com.
  whole_host: N’importe qui peut publier ou créer des liens ici, et cette entrée fait confiance à tout le monde. Retirez-la, et faites confiance à une seule page ou à un seul lien.
  newer: Ces paramètres ont été enregistrés par une version plus récente de Whereto. Ils s’appliquent, mais cette version ne peut pas les modifier sans en perdre. Mettez d’abord Whereto à jour.
  full: Une liste peut contenir {count} sites au maximum.
  history: Historique
  history_about: Ces deux options ont besoin de l’autorisation du navigateur pour lire votre historique. Il est lu sur cet appareil, et ce qui en est déduit reste uniquement en mémoire vive.
  complete: Compléter les adresses à partir de mon historique
  learn: Protéger les sites que je visite souvent
  learnt:
    0: 0 site
    1: 1 site
    n: '{count} sites'
  backup: Exporter et importer
  backup_about: L’importation ajoute les sites du fichier à vos listes et reprend ses autres réglages.
  export: Exporter les paramètres
  import: Importer des paramètres
  imported: Paramètres importés.
  imported_under_policy: Si votre organisation a défini autre chose, c’est son réglage qui s’applique.
  imported_deceptive: Le site « {name} » n’a pas été protégé, car il semble lui-même trompeur. Si vous n’avez aucun doute sur lui, ajoutez-le aux sites de confiance et recommencez l’importation.
  imported_without_history: Paramètres importés. Pour protéger les sites que vous visitez souvent, il faut l’autorisation du navigateur de lire votre historique. Cochez cette option sous « Historique ».
  refused: Rien n’a été modifié. {reason}
  import_problem:
    not_json: Le fichier n’est pas au format JSON, ou il est incomplet.
    not_settings: 'Le fichier n’indique pas de version de format : ce n’est donc pas un fichier de paramètres Whereto.'
    newer: Le fichier utilise la version de format {value}, qui vient d’un Whereto plus récent.
    missing: Il manque « {field} » dans le fichier.
    bad_value: 'Le fichier contient une valeur incorrecte dans « {field} » : {value}'
  shows_end: Indiquer où aboutit un lien de redirection quand je le survole
  redirects: Afficher chaque redirection d’un serveur dans la fenêtre de Whereto. Il faut pour cela une autorisation distincte, pour observer les requêtes.
  failed: Le navigateur n’a pas pu l’enregistrer, peut-être parce que son stockage est plein.

policy:
  title: Votre organisation
  set_by:
    named: Défini par {organization}
    unnamed: Défini par votre organisation
  no_trust: Vous ne pouvez pas ajouter vous-même des sites de confiance.
  no_pause: Vous ne pouvez pas suspendre Whereto.
  no_open_anyway: Quand Whereto vous arrête, vous ne pouvez ni ouvrir le lien ni continuer quand même.
  kept: 'Vos propres entrées sont conservées, mais ne s’appliquent pas :'
  report_to: « Signaler » ouvre un e-mail adressé à {address}. Rien ne part tant que vous ne l’envoyez pas.
  problems: Ces parties des règles sont ignorées, et le reste s’applique. Merci de prévenir votre administrateur.
  problem:
    unknown: Whereto n’a aucune règle nommée « {key} ».
    not_boolean: « {key} » doit valoir true ou false, mais vaut {value}.
    not_strictness: « {key} » doit valoir « off », « danger » ou « caution », mais vaut {value}.
    not_email: « {key} » doit être une seule adresse e-mail, mais vaut {value}.
    not_name: « {key} » doit être un nom court, mais vaut {value}.
    not_list: « {key} » doit être une liste de sites, mais vaut {value}.
    too_many: « {key} » peut contenir {count} sites au maximum. Les suivants sont ignorés.
    not_a_site: « {key} » contient {value}, qui n’est pas un nom de site comme example.com.
    warns: « {key} » contient {value}, un nom qui semble lui-même trompeur. Si ce site est honnête, ajoutez-le aussi à « trustedSites ».
    shared: « {key} » contient {value}, où n’importe qui peut publier ou créer des liens. Indiquez l’adresse d’une seule page ou d’un seul lien.
    hidden: « {key} » contient {value}, qui cache sa destination. Indiquez le nom du site lui-même.
    guard_needed: « {key} » ne peut pas valoir « off » tant que « allowOpenAnyway » vaut false.
  blocked: 'Sites bloqués : {count}'

welcome:
  tab: Bienvenue dans Whereto
  tagline: Voyez où mène vraiment un lien
  try: Essayez
  try_about: Survolez cet exemple inoffensif, ou atteignez-le avec la touche Tab.
  sample: Votre compte est bloqué. Confirmez vos informations sur {link}
  quiet: Les liens honnêtes restent tels quels. Si vous cliquez sur un lien dangereux, Whereto vous demande d’abord confirmation.
  pin: Épinglez le bouton
  pin_chrome: Cliquez sur la pièce de puzzle dans la barre d’outils, puis sur l’épingle à côté de Whereto.
  pin_firefox: Cliquez sur la pièce de puzzle dans la barre d’outils, puis sur la roue dentée à côté de Whereto, et choisissez « Épingler à la barre d’outils ».
  button: Le bouton compte les alertes d’une page, et décortique son adresse et ses liens.
  privacy: Rien ne sort de votre navigateur
  privacy_about: Whereto lit les pages que vous visitez, car c’est là que se trouvent les liens. Il les vérifie sur cet appareil, n’envoie aucune requête sur le réseau et ne garde aucune trace de votre navigation.
  protect: Protéger votre banque ou votre employeur
  inspect: Examiner une URL
mail:
  number: E-mail {number}
  no_subject: Sans objet
  outside: En dehors des e-mails
  checks: '{server} indique : {results}. C’est ce qu’affirme le serveur, et Whereto ne peut pas le vérifier.'
  checks_unnamed: 'Le serveur de réception indique : {results}. C’est ce qu’affirme le serveur, et Whereto ne peut pas le vérifier.'
  no_checks: Aucun serveur n’a noté de résultat SPF, DKIM ou DMARC.
  not_stated: non indiqué
command:
  summary: Montre où mènent vraiment les liens et signale ceux qui sont trompeurs. Rien n’est téléchargé ni ouvert.
  help:
    urls: Vérifie ces adresses. Sans adresse ni fichier, en lit une sur chaque ligne de l’entrée standard.
    file: Vérifie les liens, expéditeurs et pièces jointes de fichiers, ou de tous les fichiers de dossiers.
    base: Résout les liens relatifs à partir de cette adresse. Un dossier est alors un site, dont seules les pages HTML et Markdown sont lues.
    fail_on: Se termine avec 1 en cas d’alerte de ce niveau ou plus grave, et avec 2 si une partie n’a pas été lue.
    json: Affiche une ligne de JSON par résultat, comme lorsque la sortie n’est pas un terminal.
    explain: Affiche du JSON, avec le score de chaque hôte et ses raisons.
    version: Affiche la version et la date des données.
    help: Affiche cette aide.
    exclude: Ignore les fichiers et dossiers correspondants, écrits comme dans un fichier .gitignore. L’option peut être répétée.
    settings: Lit un fichier JSON avec les sites protégés, de confiance ou bloqués, ainsi que les URL et chemins à ignorer.
    format: Affiche du texte pour les personnes, du JSON pour les programmes ou une annotation GitHub Actions par alerte.
  statuses: Le code de sortie est 0 en cas de réussite, 1 pour une alerte avec --fail-on et 2 pour un échec, comme un fichier illisible.
  bad_level: '--fail-on attend caution ou danger.'
  bad_base: '--base attend une adresse complète commençant par https:// ou http://.'
  bad_format: '--format accepte text, json ou github.'
  bad_settings: Les paramètres doivent former un objet JSON, où ignoreUrls et ignorePaths sont des listes de chaînes.
  bad_option: '{option} n’est pas une option, ou sa valeur manque. whereto --help affiche les options.'
  missing: Ce fichier ou ce dossier n’existe pas.
  denied: Vous n’avez pas le droit de le lire.
  example: Exemple
  also_a_file: Ceci a été vérifié comme une adresse. Pour lire le fichier ou le dossier de ce nom, mettez --file devant.
  bad_json: 'Ce n’est pas du JSON valide : {cause}'
  not_a_file: Il s’agit d’un tube, d’un socket ou d’un périphérique, qui n’a donc pas été lu.
  progress: 'Fichiers jusqu’ici : {files}. Liens : {links}.'
  total: 'Fichiers : {files}. Liens : {links}. Danger : {danger}. Prudence : {caution}. Non vérifiés : {unread}.'
value:
  kind:
    jwt: JWT
    json: JSON
    base64: base64
    url: URL
    data: contenu
    escaped: encodé
    query: paramètres
  not_verified: 'Whereto n’a pas vérifié sa signature : n’importe qui a donc pu l’écrire.'
  moment: '{time} UTC ({distance})'
  expires: Ce lien signé ({service}) expire le {moment}.
  expired: Ce lien signé ({service}) a expiré le {moment}.
  copy: Copier cette valeur
  copy_named: Copier la valeur de {name}
  starts: Ce lien signé ({service}) ne fonctionne pas avant le {moment}.
changes:
  added: 'Ajouté : {names}'
  dropped: 'Retiré : {names}'
  changed: 'Modifié : {names}'
trail:
  title: Comment vous êtes arrivé ici
  start: Votre point de départ
  redirect: Le serveur a redirigé
  forward: La page a redirigé d’elle-même
  arrival: Votre point d’arrivée
  later: Vous êtes ici
  may_lack: Il y a peut-être eu d’autres redirections entre-temps. Whereto a besoin d’une autorisation pour les voir.
  from_now: Il y a peut-être eu d’autres redirections entre-temps. Dès la prochaine page, chacune s’affichera ici avec son statut.
  allow: Afficher toutes les redirections
compare:
  first: Première URL
  second: Seconde URL
  part: Partie
  result: Résultat
  nothing: Saisissez deux URL pour voir en quoi elles diffèrent.
  whole:
    same: Pour le navigateur, c’est la même adresse.
    same_page: Le navigateur charge la même page pour les deux. Seul le fragment diffère.
    different: Pour le navigateur, ce sont deux adresses différentes.
    invalid: 'Au moins l’une des deux n’est pas une adresse valide : seul leur texte est comparé.'
  likeness:
    same: Identique
    spelling: Écrit autrement, mais identique pour le navigateur
    escapes: Différent pour le navigateur, mais la plupart des serveurs lisent la même chose
    different: Différent
    order: Les mêmes paramètres dans un autre ordre
data:
  month: Whereto a appris à partir de signalements d’hameçonnage allant jusqu’en {month}.
  old: Cela remonte à plus de six mois, et des arnaques plus récentes peuvent donc lui échapper. Mettez Whereto à jour s’il existe une version plus récente.
