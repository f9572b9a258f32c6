# Translated from en.yml by a language model. docs/translations.md says how to correct it.
name: Whereto
language: es
summary: Muestra adónde lleva de verdad un enlace y te advierte antes de que abras uno engañoso. Nada sale de tu navegador.

level:
  none: Sin señales sospechosas en la dirección
  none_short: Sin señales sospechosas
  note: Nota
  caution: Precaución
  danger: Peligro
  invalid: 'Sin comprobar: la dirección no es válida'
  unchecked: Sin comprobar
  trusted: Confías en este sitio
  approved: Tu organización confía en este sitio
  hidden: Destino desconocido

punctuation:
  quoted: '«{text}»'
  sentences: '{first} {second}'
  labelled: '{label}: {text}'

headline:
  instead: Esto no es {name}. Puede ser una estafa.
  doubt: Puede que esto no sea {name}. Puede ser una estafa.
  link: Este enlace puede ser una estafa.
  page: Esta página puede ser una estafa.
  mail: Esta dirección de correo puede ser una estafa.
  file: Este archivo está disfrazado. Puede ser una estafa.
  consent: Esto deja que {app} entre en tu cuenta. Puede ser una estafa.
  unnamed_app: Esto da acceso a tu cuenta a una aplicación sin identificar. Puede ser una estafa.
  unencrypted: Este formulario no está cifrado.
  plain: Lleva a {site}
  nowhere: No es una dirección web normal
  attachment: Este archivo puede ser una estafa.
  sender: Este correo puede ser una estafa.
  frame: Una parte de esta página puede ser una estafa.
  resembles: Esto parece {name}, pero no es una dirección que Whereto conozca como suya.
  unsure: Puede que esto no sea {name}.
  through: Pasa por {site}
  blocked: Tu organización ha bloqueado este sitio.
where:
  link: El enlace lleva a {site}.
  carried: El enlace puede redirigir a {site}.
  page: Estás en {site}.
  mail: Tu mensaje iría a {site}.
  form: El formulario se envía a {site}.
  sender: La dirección del remitente es de {site}.
  frame: Este campo está en una página de {site} que se muestra en un marco.

finding:
  homograph:
    script: El nombre «{written}» parece correcto, pero no lo es. Su letra número {position} es de otro alfabeto ({script}, {codePoint}), así que se trata de otro sitio.
    accent: El nombre «{written}» es casi igual al verdadero, pero su letra número {position} es «{character}» ({codePoint}), así que se trata de otro sitio.
    all: El nombre «{written}» parece correcto, pero no lo es. Sus letras son de otro alfabeto ({script}), así que se trata de otro sitio.
  embedded_domain:
    prefix: La dirección empieza por «{imitates}» para parecer oficial, pero pertenece a quien esté detrás de {site}.
    inside: La dirección incluye «{imitates}» para parecer oficial, pero se trata de otro sitio.
  lookalike_letters:
    default: El nombre «{written}» tiene «{typed}» donde el verdadero tiene «{meant}», así que se trata de otro sitio.
  misspelling:
    swap: 'El nombre «{written}» se parece a «{name}», pero «{typed}» cambia de lugar con «{meant}». Por eso se trata de otro sitio.'
    omission: 'El nombre «{written}» se parece a «{name}», pero le falta «{meant}». Por eso se trata de otro sitio.'
    insertion: 'El nombre «{written}» se parece a «{name}», pero le sobra «{typed}». Por eso se trata de otro sitio.'
    substitution: 'El nombre «{written}» se parece a «{name}», pero tiene «{typed}» en lugar de «{meant}». Por eso se trata de otro sitio.'
    several: El nombre «{written}» se parece a «{name}», pero se escribe de otra forma. Por eso se trata de otro sitio.
    hyphens: La dirección usa el nombre «{written}».
    split: El nombre «{written}» es «{name}» partido en dos, así que se trata de otro sitio.
  brand_with_lure:
    default: La dirección combina «{written}» con «{lure}», como suelen hacer las estafas.
  brand_in_subdomain:
    default: La dirección tiene «{written}» al principio, pero pertenece a quien esté detrás de {site}.
  brand_on_free_host:
    default: Cualquiera puede crear una página en {service} y llamarla «{written}».
  brand_other_suffix:
    default: El nombre es correcto, pero la dirección termina en «.{suffix}». Por eso se trata de otro sitio.
  brand_in_name:
    default: La dirección usa el nombre «{written}», algo que cualquiera puede hacer.
  false_suffix:
    default: La dirección parece terminar en «{ending}», pero continúa, y pertenece a quien esté detrás de {site}.
  lure_words:
    default: Es un sitio poco conocido cuyo nombre solo combina «{lure}» con «{otherLure}», palabras que se usan en las estafas para parecer oficial.
  scam_like_name:
    default: 'Es un sitio poco conocido cuyo nombre se parece a los de estafas denunciadas: {signs}.'
    hosted: 'Cualquiera puede crear una página en {service}, y el nombre de esta se parece a los de estafas denunciadas: {signs}.'
  odd_character:
    separator: El nombre contiene «{character}» ({codePoint}), que parece un punto, un guion o una barra, pero no lo es. Así, un sitio puede hacerse pasar por otro.
    symbol: El nombre contiene el símbolo «{character}» ({codePoint}), que los sitios normales no usan.
    mark: El nombre tiene una marca extraña ({codePoint}) en una de sus letras. Así, un sitio puede hacerse pasar por otro.
    letter: El nombre contiene una letra poco común, «{character}» ({codePoint}). Así, un sitio puede hacerse pasar por otro.
  capital_i:
    default: Lo que en el nombre parece una ele minúscula («l») es una i mayúscula («I»), así que se trata de otro sitio.
  invalid_punycode:
    default: El nombre está mal formado, de un modo que hace que algunos programas lo muestren como el de otro sitio.
  invisible_characters:
    default: El nombre contiene un carácter que no se ve ({codePoint}). Así, un sitio puede hacerse pasar por otro.
  mixed_scripts:
    default: El nombre mezcla letras de dos alfabetos ({script}, {otherScript}) en una misma palabra. Así, un sitio puede hacerse pasar por otro.
  lookalike_script:
    default: El nombre parece decir «{reads}», pero sus letras son de otro alfabeto ({script}), así que se trata de otro sitio.
  international_host:
    default: Es un nombre internacional. La forma con «xn--» es la que se usa en la red.
  userinfo_host:
    default: La dirección empieza por «{imitates}» para parecer oficial, pero el navegador se salta todo lo que hay antes del signo @.
    password: La dirección empieza por el nombre de otro sitio, pero el navegador se salta todo lo que hay antes del signo @.
  password_in_link:
    default: El enlace incluye un nombre de usuario y una contraseña, lo que puede ocultar adónde lleva en realidad.
  user_name:
    default: El enlace incluye un nombre de usuario, antes del signo @.
  obfuscated_ip:
    decimal: El enlace oculta su destino tras un número largo. Los enlaces legítimos no hacen eso.
    hex: El enlace oculta su destino tras un código de cifras y letras. Los enlaces legítimos no hacen eso.
    octal: El enlace oculta su destino tras números con ceros de más, que cambian su significado. Los enlaces legítimos no hacen eso.
    short: El enlace oculta su destino juntando varios números en uno. Los enlaces legítimos no hacen eso.
    mixed: El enlace oculta su destino tras una mezcla de códigos numéricos. Los enlaces legítimos no hacen eso.
    escaped: El enlace oculta su destino tras códigos con el signo %. Los enlaces legítimos no hacen eso.
    full_width: El enlace oculta su destino tras signos que imitan cifras o puntos. Los enlaces legítimos no hacen eso.
    mapped: El enlace oculta su destino escribiendo un tipo de dirección numérica como si fuera otro. Los enlaces legítimos no hacen eso.
  plain_ip:
    default: La dirección es solo un número, así que nada indica quién está detrás. Las empresas usan el nombre de su sitio en los enlaces.
    local: Es una dirección de este equipo o de la red local.
  misread_host:
    backslash: La dirección muestra «{imitates}», pero el navegador deja de leer el nombre antes, en el signo \.
    escapes: El nombre del sitio está oculto tras códigos con el signo %.
    dots: El nombre del sitio contiene un punto poco común, por lo que parece terminar antes de su verdadero final.
    hidden: El nombre del sitio contiene un salto o un carácter invisible, por lo que parece terminar antes de su verdadero final.
  document_link:
    default: El enlace contiene una página entera, así que nada indica quién la creó.
  brand_in_path:
    domain: La dirección incluye «{written}», pero la página está en {site}.
    lure: La dirección combina «{written}» con «{lure}», pero la página está en {site}.
    copy: La página lleva el nombre de {brand}, pero cualquiera puede crear una como {site}.
  planted_page:
    default: La página está entre los archivos de programa del sitio, donde los intrusos esconden páginas falsas. Puede que hayan atacado el sitio.
  program_download:
    default: Descarga un programa (.{ending}).
    attached: Es un archivo .{ending}, que podría tomar el control de tu equipo.
  disguised_file:
    double: Parece un archivo .{seems}, pero es un archivo .{ending}, que podría tomar el control de tu equipo.
    text: El enlace dice que es un archivo .{seems}, pero es un archivo .{ending}, que podría tomar el control de tu equipo.
    override: Parte del nombre del archivo se muestra al revés para ocultar que es un archivo .{ending}, que podría tomar el control de tu equipo.
    page: Parece un archivo .{seems}, pero es una página web (.{ending}), que podría mostrar un inicio de sesión falso.
  consent_request:
    mail: La página de inicio de sesión es la verdadera, pero te pide que dejes entrar en tu correo a una aplicación de {app}, un sitio poco conocido.
    files: La página de inicio de sesión es la verdadera, pero te pide que dejes entrar en tus archivos a una aplicación de {app}, un sitio poco conocido.
    both: La página de inicio de sesión es la verdadera, pero te pide que dejes entrar en tu correo y en tus archivos a una aplicación de {app}, un sitio poco conocido.
    unstated: La página de inicio de sesión es la verdadera, pero te pide que dejes entrar en tu cuenta, y quizá también en tu correo y en tus archivos, a una aplicación de {app}, un sitio poco conocido.
    unnamed: Es la página de inicio de sesión auténtica, pero te pide que des a una aplicación acceso a tu cuenta, quizá también a tu correo y tus archivos. El enlace no dice de quién es la aplicación.
  device_code:
    default: Un código escrito en esta página inicia sesión en tu cuenta desde otro dispositivo. Escríbelo solo si lo muestra tu propio dispositivo, y nunca si te lo ha enviado alguien.
  may_forward:
    default: Contiene otra dirección y puede redirigir a {target}.
  hidden_destination:
    shortener: Es un enlace acortado, así que Whereto no puede saber adónde lleva.
    tracker: Este enlace pasa por un rastreador de clics, así que Whereto no puede saber adónde lleva.
    gateway: Este enlace pasa por un filtro de correo, así que Whereto no puede saber adónde lleva.
  unencrypted:
    default: Sin cifrar. Otras personas en la red pueden leer y cambiar lo que se envía.
  unusual_port:
    default: Usa el puerto {port}, que no es el habitual.
  tracking_parameters:
    default: 'Contiene parámetros de rastreo: {names}.'
  email_in_link:
    default: Contiene una dirección de correo, con la que el sitio sabe quién lo abrió.
    storage: El enlace contiene una dirección de correo y lleva a una página que cualquiera podría haber creado. Las páginas falsas de inicio de sesión hacen eso para saludarte por tu nombre.
  text_mismatch:
    default: El enlace dice {imitates}, pero abre {site}.
    forwards: El enlace dice {imitates} y empieza ahí, pero contiene la dirección de otro sitio, al que puede enviarte después.
  text_on_shortener:
    default: El enlace dice {imitates}, pero pasa por {site}, y Whereto no puede saber adónde lleva desde ahí.
  brand_in_text:
    default: Por su texto, el enlace parece de {brand}, pero lleva a {site}.
    hidden: Por su texto, el enlace parece de {brand}, pero pasa por {site}, y Whereto no puede saber adónde lleva desde ahí.
  mail_mismatch:
    default: El enlace muestra una dirección de correo de {imitates}, pero tu mensaje iría a {recipient}.
    sender: El nombre del remitente muestra una dirección de {imitates}, pero la dirección real es de {recipient}.
  script_link:
    default: El enlace dice {imitates}, pero en lugar de llevarte ahí ejecuta sus propias instrucciones.
  file_like_host:
    default: Parece un archivo .{ending}, pero es un sitio web que cualquiera podría haber creado.
  file_to_app:
    document: Abre un documento en {app} directamente desde un sitio que cualquiera podría haber creado, así que el navegador no puede comprobarlo antes.
    program: Abre {app} para descargar programas de un sitio que cualquiera podría haber creado, así que el navegador no puede comprobarlos antes.
  borrowed_name:
    default: El enlace empieza en {imitates} para parecer oficial, pero desde ahí solo te envía a un sitio poco conocido.
  posing_page:
    title: La página se hace llamar {brand} en su título.
    heading: La página se hace llamar {brand} en su encabezado.
    logo: La página muestra el logotipo de {brand} como propio.
    copyright: La página nombra a {brand} como su propietario.
  scam_like_page:
    default: La página se parece a estafas denunciadas.
  broken_promise:
    address: El enlace que abriste decía {imitates}, pero ha llevado a {site}.
    brand: El enlace que abriste mencionaba {brand}, pero te ha llevado a {site}.
  false_sign_in:
    default: La página se parece a páginas falsas de inicio de sesión ya denunciadas.
  doubtful_name:
    default: Este sitio es poco conocido y su nombre se parece algo a los de estafas denunciadas.
  recovery_phrase:
    default: La página pide la frase de recuperación o la clave privada de un monedero. Quien la tenga puede vaciarlo.
  password_form_unencrypted:
    default: Tu contraseña se enviaría sin protección, así que otras personas en la red podrían leerla.
  password_form_elsewhere:
    default: 'Este formulario envía la contraseña a otro sitio: {site}.'
  foreign_base:
    default: 'El elemento <base> de la página dirige este enlace relativo a otro sitio: {base}.'
  fragment_leaves_page:
    default: Parece un salto dentro de la página, pero la base de la página hace que se cargue otra.
  not_checked:
    scheme: Sin comprobar. Whereto no conoce este tipo de enlace, así que solo la aplicación que lo abre puede saber adónde lleva.
    encoding: Sin comprobar. Whereto no reconoce la codificación de un carácter de esta dirección. Guarda el archivo como UTF-8, o copia y pega la dirección.
    damaged: Sin comprobar. Algunos archivos de Whereto están dañados. Exporta tu configuración y, después, desinstala Whereto y vuelve a instalarlo.
  too_long:
    default: El enlace es tan largo (más de 2 MiB) que solo se pudo comprobar el principio.
  too_deep:
    default: El enlace redirige más de 10 veces, así que Whereto no pudo ver dónde termina.
  too_many:
    default: El enlace contiene más de 100 direcciones, así que Whereto no pudo comprobarlas todas.
  invalid:
    empty: Aquí no hay ninguna dirección.
    no_base: 'Está incompleta: una referencia relativa necesita una base.'
    opaque_base: Es relativa, y esta página no tiene una base con la que resolverla.
    no_host: No indica ningún host después del esquema.
    bad_host: Su host contiene caracteres que ningún host puede tener.
    bad_port: Su puerto no es un número entre 0 y 65535.
    bad_ip: Su host no es una dirección IP válida.
  false_sender:
    default: El nombre dice {brand}, pero la dirección es de {recipient}.
    no_address: El nombre dice {brand}, pero el correo no indica la dirección del remitente.
  forged_sender:
    default: La dirección es de {recipient}, pero el servidor que recibió el correo dice que no superó DMARC, la comprobación de que viene realmente de ahí.
  reply_elsewhere:
    default: Una respuesta iría a {recipient}, aunque el correo viene de {sender}.
  password_form_in_file:
    default: Pide una contraseña. Una página de inicio de sesión real está en un sitio web y nunca llega como archivo.
  blocked_site:
    default: Esta dirección de {site} está en la lista de sitios bloqueados de tu organización.
reason:
  name: El nombre de su sitio se parece un poco a los de estafas denunciadas.
  brand: Usa el nombre de una empresa o un sitio muy conocidos.
  nameless: Su título no tiene ningún nombre que coincida con su dirección.
  false_form: Pide una contraseña en un servicio donde cualquiera puede publicar un formulario.
  shown_password: Pide una contraseña en un campo que no la oculta.
  few_own_links: Tiene pocos enlaces, o ninguno, a otras páginas de su propio sitio.
  dead_links: La mayoría de sus enlaces no llevan a ninguna parte.
  links_away: Tiene más enlaces a otros sitios que al suyo.
  words: 'Usa palabras habituales en las estafas: {signs}.'

advice:
  real_site: No inicies sesión ni pagues aquí. Ve directamente a {realSite}.
  brand: No inicies sesión ni pagues aquí. Accede a {brand} desde tus marcadores o desde su aplicación.
  default: No inicies sesión, no pagues ni descargues nada aquí, salvo que sepas quién está detrás.
  file: No lo abras. Si esperabas un archivo, pregunta por otro medio a quien te lo envió.
  consent: No aceptes, salvo que hayas configurado tú esta aplicación.
  password: No escribas aquí una contraseña que uses en otro lugar.
  secret: No escribas aquí contraseñas, códigos ni números de tarjeta, salvo que sepas quién está detrás de este sitio.
  secret_real_site: No escribas aquí contraseñas, códigos ni números de tarjeta. Ve directamente a {realSite}.
  phrase: No escribas nunca una frase de recuperación ni una clave privada en una página web.
  mail: No envíes nada privado. Escribe a una dirección que ya conozcas.
  sender: No respondas ni abras sus enlaces o adjuntos.
  device_code: No escribas ningún código que venga en este correo.
  blocked: No entres. Si necesitas este sitio, consulta a tu administrador.

standing:
  owned: Un sitio propio de {brand}
  personal: Este es uno de tus sitios protegidos.
  institution: Solo un gobierno, un centro educativo o un banco puede tener una dirección como esta.
  tenant: Este es el espacio de un cliente de {service}.
  open: Cualquiera puede crear una página en {service}, así que la dirección no dice quién la creó.
  shared: Cualquiera puede publicar aquí, así que la dirección no dice quién creó el contenido.
  little_known: Un sitio poco conocido
  established: Whereto no sabe quién está detrás de este sitio.

script:
  Latin: latino
  Cyrillic: cirílico
  Greek: griego
  Han: chino
  Hiragana: hiragana
  Katakana: katakana
  Hangul: hangul
  Bopomofo: bopomofo
  Arabic: árabe
  Hebrew: hebreo
  Thai: tailandés
  Armenian: armenio
  Georgian: georgiano
  Devanagari: devanagari
  Bengali: bengalí
  Gurmukhi: gurmují
  Gujarati: guyaratí
  Oriya: oriya
  Tamil: tamil
  Telugu: telugu
  Kannada: canarés
  Malayalam: malayálam
  Sinhala: cingalés
  Lao: laosiano
  Tibetan: tibetano
  Myanmar: birmano
  Khmer: jemer
  Ethiopic: etíope
  Cherokee: cheroqui
  Coptic: copto
  Lisu: lisu
  Tifinagh: tifinagh
  Thaana: thaana
  Mongolian: mongol
  Common: símbolo
  Other: otro

card:
  via: a través de {wrappers}
  nothing: Sin señales sospechosas en la dirección.
  scheme: 'Un enlace de tipo {scheme}:'
guard:
  back: Volver
  open: Abrir de todos modos
  leave: Salir
  continue: Seguir de todos modos
  real: Ir a {realSite}
  inspect: Examinar
  dismiss: Cerrar
  trust: Conozco este sitio
  report: Notificar
  forbidden:
    link: Tu organización no permite abrir este enlace.
    password: Tu organización no permite seguir en esta página.
badge:
  links:
    1: 1 enlace sospechoso
    n: '{count} enlaces sospechosos'

part:
  scheme: Esquema
  username: Usuario
  password: Contraseña
  host: Host
  authority: Autoridad
  ip: Dirección IP
  subdomain: Subdominio
  domain: Dominio
  port: Puerto
  path: Ruta
  params: Parámetros
  query: Consulta
  fragment: Fragmento
  base: Base
  target: Target
  ignored: Ignorada
address:
  written: La dirección tal como está escrita
  reads_as: El navegador lo lee como {text}
  show_password: Mostrar contraseñas y tokens
  username: Se envía al sitio para iniciar sesión. No indica adónde lleva el enlace.
  password: Cualquiera que vea el enlace puede leerla.
  params: Opciones para el último segmento de la ruta, tras un punto y coma.
  fragment: Nunca se envía al servidor. La propia página sí puede leerlo.
  fragment_for_app: Para el navegador o la aplicación que abre el enlace.
scheme:
  https: Una página web.
  http: Una página web.
  wss: Una conexión WebSocket.
  ws: Una conexión WebSocket.
  ftp: Una transferencia de archivos.
  ftps: Una transferencia de archivos.
  sftp: Una transferencia de archivos por SSH.
  ssh: Una shell remota.
  telnet: Una terminal remota.
  file: Un archivo de este equipo o de una carpeta compartida en red.
  blob: Datos que una página guarda en memoria.
  data: El contenido está en el propio enlace.
  javascript: Un script que se ejecuta en la página actual.
  mailto: Abre un correo nuevo.
  tel: Inicia una llamada.
  sms: Abre un mensaje de texto nuevo.
  about: Una página interna del navegador.
  chrome: Una página interna del navegador.
  urn: Un nombre permanente para algo.
  magnet: Un archivo, identificado por su huella digital.
  other: Lo gestiona el navegador u otra aplicación.
  encrypted: Con cifrado.
  unencrypted: Sin cifrar.
  port: 'Puerto predeterminado: {port}.'
  locates: Indica una ubicación (es una URL).
  names: Solo da un nombre, sin indicar la ubicación (es un URN).
host:
  subdomain: Lo elige libremente el propietario del dominio.
  suffix: 'El sitio en sí. Sufijo público: {suffix}'
  private_suffix: Un sitio independiente dentro de {suffix}, que reparte nombres.
  unlisted_suffix: El sitio en sí. Su terminación, {suffix}, no es un sufijo público.
  only_suffix: Un sufijo público, no un nombre registrado.
  one_label: Un nombre de este equipo o de la red local.
  unreadable: El navegador no puede leer esta dirección.
  unicode: En Unicode, {name} ({scripts})
  characters: '{count} caracteres que no son ASCII'
  looks_like: se parece a {letter}
ip:
  range:
    public: Una dirección IPv{version} pública.
    loopback: Una dirección IPv{version} de loopback, es decir, este equipo.
    private: Una dirección IPv{version} privada, de la red local.
    link_local: Una dirección IPv{version} de enlace local.
    multicast: Una dirección IPv{version} de multidifusión.
    reserved: Una dirección IPv{version} de un rango reservado.
  form:
    canonical: En su forma habitual
    expanded: Con todos los ceros
    decimal: Como un solo número decimal
    hex: En hexadecimal
    dotted_hex: En hexadecimal, con puntos
    octal: En octal
    short: Con los últimos números unidos
    mixed: En varios sistemas de numeración
    escaped: Con escapes %
    full_width: En caracteres de ancho completo
    mapped: Como IPv4 mapeada a IPv6
port:
  plain: A qué servicio del host hay que conectarse.
  default: Es el predeterminado de este esquema, así que el navegador lo omite.
  default_kept: Es el predeterminado de este esquema. El navegador lo conserva.
  other: No es el predeterminado, que es el {port}.
path:
  root: La raíz del sitio.
  plain: Qué página se le pide al sitio.
  file: Termina en el nombre de archivo {name}
  other: A qué archivo o carpeta se refiere.
  opaque: Aquello sobre lo que actúa el esquema.
  dots: Un «.» no cambia de nivel, y cada «..» quita el segmento anterior.
query:
  sent: Se envía al servidor, en este orden.
  mail: Rellena el correo. No se envía nada a un servidor web.
  not_sent: Para el navegador o la aplicación que abre el enlace. No se envía nada a un servidor web.
  repeated: Este nombre está repetido. El valor que cuenta depende del servidor.
  plus: Un «+» representa un espacio.
  bare: Un nombre sin valor.
  semicolon: Los navegadores solo separan por «&», pero algunos servidores también por «;».
escapes:
  written: Se escribe {text}
  twice: 'Codificado más de una vez. Decodificado del todo: {text}'
  broken_escape: Aquí hay un «%» que no inicia ningún escape y se deja tal cual.
  not_utf8: Algunos de estos bytes escapados no son UTF-8.
more:
  characters:
    1: … 1 carácter más
    n: … {count} caracteres más
  items:
    1: … y 1 más
    n: … y {count} más
hops:
  title: El camino hasta el destino
  destination: Destino
  carried: Va dentro del enlace, que puede redirigir aquí
  open: Examinar
  open_label: Examinar {site}
  preview: Preguntar a {site} adónde lleva, en una pestaña nueva
copy:
  part: 'Copiar: {part}'
  copied: Copiado
  failed: El navegador no permitió copiar.
trust:
  add: Confiar en {site}
  question: ¿Confiar en {site}? Whereto dejará de avisar sobre este sitio. No lo hagas nunca porque te lo pida una página o alguien por teléfono.
  confirm: Sí, confiar
  cancel: Cancelar
  short: Confiar
  done: No habrá más advertencias sobre {site}.
  undo: Deshacer
  would_say:
    trusted: 'Confías en este sitio. De lo contrario, Whereto advertiría: {detail}'
    approved: 'Tu organización confía en este sitio. De lo contrario, Whereto advertiría: {detail}'
  silenced:
    trusted: 'Confías en este sitio. De lo contrario, Whereto advertiría:'
    approved: 'Tu organización confía en este sitio. De lo contrario, Whereto advertiría:'
  stop: Dejar de confiar en {site}
  nothing: No queda nada por confirmar. Puedes cerrar esta pestaña.

popup:
  you_are_on: Estás en {site}
  no_site: Esta página no está en un sitio web
  views: Vistas
  address: Dirección
  links: Enlaces
  base: Base
  warnings:
    1: 1 advertencia
    n: '{count} advertencias'
  total: '{count} advertencias en total, una de ellas sobre esta dirección.'
  pause: Pausar aquí ({site})
  resume: Reanudar aquí ({site})
  report_to: Escribir un correo sobre esto a {address}
  going_to: Esta pestaña va a {site}
  locked:
    trust: Tu organización ha desactivado la opción de confiar en sitios.
    pause: Tu organización ha desactivado la pausa.
    both: Tu organización ha desactivado la pausa y la opción de confiar en sitios.
unchecked:
  title: Enlaces sin comprobar.
  damaged: Algunos archivos de Whereto están dañados. Exporta tu configuración y, después, desinstala Whereto y vuelve a instalarlo.
  paused: Whereto está en pausa en este sitio.
  failed: El proceso en segundo plano de Whereto no respondió. Abre de nuevo esta ventana para reintentarlo.
  no_access: Whereto no tiene acceso a este sitio.
  closed_page: El navegador no permite que las extensiones lean esta página.
  pdf: El navegador no permite que las extensiones lean los enlaces de un PDF.
  busy: La página está demasiado ocupada para responder. Whereto sigue intentándolo.
  allow: Permitir
  waiting: La pestaña sigue esperando al servidor.
links:
  filter: Filtrar por texto, dirección o advertencia
  filter_short: Filtrar
  count:
    1: 1 enlace
    n: '{count} enlaces'
  checking: Comprobando los enlaces…
  loading: La página aún se está cargando.
  none: Esta página no tiene enlaces.
  hidden: Por ahora, ese enlace está oculto en la página, quizá en un menú cerrado.
  gone: Ese enlace ya no está en la página.
  hidden_tag: oculto
  not_counted: Por ahora, la página oculta este enlace, así que no se cuenta.
  pings: 'También se informa de cada clic a:'
  no_match: Ningún enlace coincide.
  capped: Solo se muestran los primeros {count} enlaces de cada marco. Los demás se comprueban al pasar el cursor por encima.
  form: Formulario
  password_form: Formulario de contraseña
  no_text: (sin texto)
  written: escrito
  absolute: absoluto
  relative: relativo
  opens: abre
  target: La pestaña o el marco en que se abre
  locate: Ver en la página
  back: Volver a la lista
  unfold: Mostrar los enlaces del propio sitio y las copias ocultas ({count})
  copy: Copiar las URL
base:
  source:
    element: Viene del elemento <base> de la página. Los enlaces relativos se resuelven a partir de ella.
    document: Es la URL del propio documento, ya que ningún <base> indica otra.
    parent: Viene del documento padre, ya que este marco no tiene dirección propia.
    none: Ninguna. En este documento no se resuelven los enlaces relativos.
  foreign: 'Los enlaces relativos llevan a otro sitio: {site}.'
  target: Lo define <base>. Los enlaces se abren aquí, salvo que indiquen un target.
  no_target: Los enlaces se abren en la misma pestaña o marco, salvo que indiquen un target.
  ignored:
    later: Solo cuenta el primer <base> con href.
    unparsable: Este <base> no es una dirección válida.
    scheme: 'Un <base> no puede ser una dirección data: ni javascript:.'
    blocked: La política de seguridad de contenido de la página (base-uri) bloquea este <base>.
  strays:
    1: 1 enlace a un fragmento sale de la página debido a la base.
    n: '{count} enlaces a fragmentos salen de la página debido a la base.'
  frame: Marco {address}
  dropped: La base no termina en barra, así que los enlaces relativos omiten «{segment}». Si es una carpeta, añade la barra.
  resources:
    1: Se solicitó 1 archivo con una dirección relativa.
    n: Se solicitaron {count} archivos con una dirección relativa.
  kind:
    image: imagen
    script: script
    style: estilo
    frame: marco
    media: multimedia
    other: otro
  no_status: sin estado

export:
  title: Exportar
  json: JSON
  csv: CSV
  txt: Informe
  copy: Copiar informe
  clean: Copiar sin rastreo
  indicators: Copiar indicadores
  filtered: Hay un filtro activo, así que la exportación incluye {count} de {total} enlaces.
  exact: Incluir todo, también secretos y destinatarios
report:
  title:
    1: Informe de Whereto sobre 1 enlace. Las direcciones están neutralizadas para que no se abran con un clic.
    n: Informe de Whereto sobre {count} enlaces. Las direcciones están neutralizadas para que no se abran con un clic.
  page: Página
  link: Enlace
  form: Formulario
  password_form: Formulario de contraseña
  text: Texto
  alt: Imagen
  target: Target
  trusted: Silenciado por ser de confianza
  url: Se resuelve como
  hop: Redirige a
  site: Sitio
  subject: 'Informe de Whereto: {site}'
  shortened: 'Acortado para que quepa en un correo. Enlaces incluidos: {kept} de {total}.'
  tab: Pestaña
  file: Archivo
  mail: Correo
  mail_subject: Asunto
  sender: De
  reply_to: Responder a
  date: Fecha
  attachment: Nombre del archivo
  sha256: SHA-256

menu:
  link: Examinar enlace
  selection: Examinar selección
  qr: Leer código QR
  command: Abrir el inspector
omnibox:
  hint: Escribe el nombre de un sitio o una dirección. Si hay peligro, se abrirá en el inspector.
suggest:
  title: Sugerencias
  typed: con su esquema
  brand: el sitio verdadero
  history: del historial
  guess: una suposición
  offer: ¿Quieres completar direcciones también con tu historial? Solo se lee en este dispositivo.
  decline: No, gracias

inspector:
  tab: Inspector de Whereto
  title: Inspector
  tools: Herramientas
  tool:
    inspect: Examinar
    resolve: Resolver
    encode: Codificar y decodificar
    compare: Comparar
  field: Una URL, una lista, texto, HTML, un correo, un documento o un código QR
  placeholder: Escribe, pega o arrastra aquí
  held: Hay {count} caracteres cargados, demasiados para mostrarlos aquí.
  clear: Borrar
  open_file: Abrir un archivo
  nothing: El inspector solo lee lo que le das. Nunca lo abre, lo descarga ni lo guarda.
  context: Añadir el texto o la página del enlace
  link_text: Texto del enlace
  page: Página o base en la que estaba
  goes_to: Lleva a {site}
  no_site: No lleva a ningún sitio web
  with_text: 'Texto del enlace: {text}'
  back: Volver
  unknown: No se sabe adónde lleva
  reading: Leyendo…
  progress: 'Enlaces encontrados hasta ahora: {count}'
  cancel: Cancelar
  cancelled: Se canceló la lectura, así que no se comprobó nada.
  doubtful: Puede que no pretenda ser un enlace.
  capture: Una captura de la página
  no_links: No se encontró ninguna dirección.
  joined: Se unió a partir de varias líneas.
  may_go_on: Puede que continúe en la línea siguiente.
  unread:
    1: 1 parte sin leer
    n: '{count} partes sin leer'
  unchecked:
    1: 1 sin comprobar
    n: '{count} sin comprobar'
  warnings_only: Solo advertencias
  mails:
    1: 1 correo
    n: '{count} correos'
  attachments:
    1: 1 archivo
    n: '{count} archivos'
  details: Mostrar los detalles
  show_more: Mostrar más
  to_act_on: '{count} por atender'
input:
  unread: 'No se leyó: {name}. {reason}'
  empty: No contiene nada.
  limit:
    megabytes: Ocupa más de {most} MB, el máximo que admite el inspector. Divide el contenido y vuelve a intentarlo.
    links: Tiene más de {most} enlaces, el máximo que admite el inspector. Divide el contenido y vuelve a intentarlo.
    nodes: Tiene más de {most} etiquetas, valores o líneas, el máximo que admite el inspector. Divide el contenido y vuelve a intentarlo.
    megapixels: Tiene más de {most} millones de píxeles, el máximo que admite el inspector. Usa una imagen más pequeña o menos imágenes.
    parts: Tiene más de {most} correos, adjuntos u otras partes, el máximo que admite el inspector. Divide el contenido y vuelve a intentarlo.
    depth: Sus partes están anidadas a más de {most} niveles. Abre la más interna por separado.
    unpacked: Descomprimido ocupa más de {most} MB, el máximo que admite el inspector. Dale menos archivos a la vez.
    packed: Tiene más de {most} archivos comprimidos, el máximo que admite el inspector. Dale menos a la vez.
  encoding: Whereto no reconoce la codificación de este texto, y equivocarse al adivinarla cambiaría las direcciones. Guárdalo como UTF-8, o cópialo y pégalo.
  binary: Whereto no puede leer este tipo de archivo, así que no sabe qué contiene.
  picture: No se puede leer esta imagen. Guárdala como PNG o JPEG.
  no_qr_code: No se encontró ningún código QR en esta imagen. Prueba con una en la que se vea entero, nítido y más grande.
  other_qr_code: Hay un código QR que no contiene ninguna dirección.
  mail: Este correo está dañado o tiene demasiadas partes unas dentro de otras. Copia y pega su texto.
  scripts: Se buscó en sus scripts, pero sin ejecutarlos, y podrían llevar a otro lugar.
  encrypted: Está cifrado, así que no se comprobó nada de su contenido. Las estafas bloquean sus archivos para esquivar los filtros.
  damaged: Está dañado o incompleto, o comprimido de una forma que Whereto no conoce.
  old_office: Es un archivo antiguo de Office o un objeto incrustado, y Whereto no puede leerlo. Guarda el documento como .docx, .xlsx o .pptx.
  long_pdf: Este PDF es demasiado largo, o sus imágenes demasiado grandes, para leerlo entero. Divídelo y vuelve a intentarlo.
  macros: Contiene macros, que Whereto no lee. No las habilites si no sabes quién las escribió.
  font: Parte del texto usa una fuente que Whereto no puede decodificar, así que una dirección escrita ahí pasaría inadvertida.
  damaged_qr_code: Contiene un código QR dañado o borroso que no se pudo leer.
  large_picture: Esta imagen es demasiado grande para buscar códigos QR en ella. Usa una copia más pequeña.
place:
  line: Línea {line}
  from: De
  reply_to: Responder a
  subject: Asunto
  qr_code: Código QR
  page: Página {page}
  name: Archivo
  quoted: Remitente citado
edit:
  title: Editar esta URL
  segment: Segmento {number}
  name: Nombre del parámetro {number}
  value: Valor del parámetro {number}
  add_segment: Añadir un segmento
  add_parameter: Añadir un parámetro
  remove_segment: Quitar el segmento {number}
  remove_parameter: Quitar el parámetro {number}
  copy: Copiar la URL editada
  inspect: Examinar la URL editada
  short: Editar
  go: Abrir
  only_web: Whereto solo abre direcciones web, que empiezan por https:// o http://.
cleaning:
  spaces: Se quitaron los espacios de alrededor.
  bullet: Se quitó la marca de lista.
  quotes: Se quitaron las comillas.
  brackets: Se quitaron los paréntesis, corchetes o signos < >.
  markdown: Se extrajo de un texto en Markdown.
  defanged: Estaba neutralizada (defang) y se restauró.
  entities: Cada &amp; se convirtió en &.
  scheme: No tiene esquema, así que se usó https://.
column:
  number: N.º
  level: Resultado
  site: Sitio
  link: Enlace
  character: Carácter
  code_point: Punto de código
  bytes: Bytes UTF-8
  kind: Tipo
  encoded: Se escribe
resolve:
  reference: Referencia
  reference_example: ../img/logo.png
  base_example: https://example.com/docs/guide/intro.html
  nothing: Escribe una referencia y una base para ver cómo las une el navegador.
  bad_base: Esa base no es una dirección absoluta válida.
  sources: Tomar cada parte de la referencia o, si falta, de la base
  from:
    reference: de la referencia
    base: de la base
    both: de ambas
  merge: Combinar las rutas
  kept: La base, hasta su última barra
  dropped: Se descarta de la base
  added: Lo añade la referencia
  dots: Quitar los segmentos de puntos
  dot: «.» se descarta
  removes: «..» quita «{segment}»
  at_root: «..» se detiene en la raíz
  tidy: El navegador escapa y normaliza el resto
  before: Antes de eso
  result: Resultado
encode:
  percent: Codificación porcentual
  direction: Operación
  encode: Codificar
  decode: Decodificar
  context: Parte de la URL
  in:
    path: para una ruta
    query: para un valor de consulta
    fragment: para un fragmento
    form: para un valor de formulario
  text: Texto
  unreserved: no reservado
  reserved: reservado
  must_escape: requiere escape
  hosts: Hosts y direcciones IP
  host: Nombre de host o dirección IP
  punycode: Punycode
  unicode: Unicode
  bad_host: El navegador no aceptaría eso como host.

options:
  tab: Configuración de Whereto
  title: Configuración
  warnings: Advertencias
  card:
    title: Mostrar la tarjeta al pasar el cursor
    warnings: Si hay una advertencia
    all: En todos los enlaces
    never: Nunca
  guard: Preguntar antes de abrir un enlace o una página peligrosos, o de escribir datos secretos en una página sospechosa
  guard_cautions: Preguntar también en los casos de «Precaución»
  guard_cautions_about: Es más estricto, y una buena opción si lo configuras para otra persona. De vez en cuando preguntará por un enlace legítimo.
  protected:
    title: Sitios protegidos
    about: Añade el sitio de tu banco o de tu trabajo. Sus imitaciones se comprueban igual que las de las marcas que ya vienen incluidas.
    add: Proteger
  trusted:
    title: Sitios de confianza
    about: Nunca generan advertencias. La confianza vale solo para ese sitio exacto, no para aquellos a los que redirija. En un servicio compartido, vale para el espacio de un solo cliente o para un solo enlace.
    add: Confiar
  paused:
    title: Sitios en pausa
    about: Whereto no comprueba nada mientras estás en uno de ellos.
    add: Pausar
  example: example.com
  remove: Quitar {site}
  not_a_site: «{name}» no es el nombre de un sitio. Escribe uno como example.com.
  warns: El propio sitio «{name}» parece engañoso. Si sabes que es legítimo, añádelo primero a los sitios de confianza.
  warns_without_trust: El propio sitio «{name}» parece engañoso, así que no se puede proteger.
  shared: Cualquiera puede publicar o crear enlaces en «{name}». Escribe la dirección exacta de la página o del enlace en que confías.
  hidden: «{name}» oculta adónde lleva. Escribe el nombre del propio sitio, como example.com.
  whole_host: Cualquiera puede publicar o crear enlaces aquí, y así confías en todos. Quita este sitio y confía en una sola página o un solo enlace.
  newer: Esta configuración se guardó con una versión más reciente de Whereto. Se aplica, pero esta versión no puede cambiarla sin perder una parte. Actualiza Whereto primero.
  full: Una lista admite {count} sitios como máximo.
  history: Historial
  history_about: Ambas opciones necesitan permiso del navegador para leer tu historial. Se lee en este dispositivo, y lo que se deduce de él solo se conserva en la memoria temporal.
  complete: Completar direcciones con mi historial
  learn: Proteger los sitios que visito a menudo
  learnt:
    1: 1 sitio
    n: '{count} sitios'
  backup: Exportar e importar
  backup_about: Al importar un archivo, sus sitios se añaden a tus listas y sus demás opciones reemplazan a las tuyas.
  export: Exportar configuración
  import: Importar configuración
  imported: Configuración importada.
  imported_under_policy: Si tu organización ha establecido otra cosa, se aplica lo que ella indica.
  imported_deceptive: No se protegió «{name}» porque el propio sitio parece engañoso. Si sabes que es legítimo, añádelo a los sitios de confianza y vuelve a importar.
  imported_without_history: Configuración importada. Para proteger los sitios que visitas a menudo, hace falta permiso del navegador para leer tu historial, así que marca esa opción en «Historial».
  refused: No se cambió nada. {reason}
  import_problem:
    not_json: El archivo no es JSON o está incompleto.
    not_settings: El archivo no tiene versión de formato, así que no es un archivo de configuración de Whereto.
    newer: El archivo tiene la versión de formato {value}, de un Whereto más reciente.
    missing: Al archivo le falta «{field}».
    bad_value: 'El archivo tiene un valor no válido en «{field}»: {value}'
  shows_end: Mostrar dónde termina un enlace con redirección al dejar el cursor encima
  redirects: Mostrar en la ventana emergente cada redirección de un servidor. Necesita su propio permiso, para observar las solicitudes.
  failed: El navegador no ha podido guardarlo, quizá porque su almacenamiento está lleno.

policy:
  title: Tu organización
  set_by:
    named: Establecido por {organization}
    unnamed: Establecido por tu organización
  no_trust: No puedes añadir sitios de confianza por tu cuenta.
  no_pause: No puedes pausar Whereto.
  no_open_anyway: Cuando Whereto pregunta, no puedes abrir el enlace ni seguir de todos modos.
  kept: 'Los sitios que añadiste se conservan, pero no se tienen en cuenta:'
  report_to: «Notificar» abre un correo dirigido a {address}. No se envía nada hasta que tú lo envíes.
  problems: Estas partes de la política se omiten, y el resto se aplica. Por favor, avisa a tu administrador.
  problem:
    unknown: Whereto no tiene ninguna política llamada «{key}».
    not_boolean: «{key}» debe ser true o false, pero es {value}.
    not_strictness: «{key}» debe ser "off", "danger" o "caution", pero es {value}.
    not_email: «{key}» debe ser una sola dirección de correo, pero es {value}.
    not_name: «{key}» debe ser un nombre corto, pero es {value}.
    not_list: «{key}» debe ser una lista de sitios, pero es {value}.
    too_many: «{key}» admite hasta {count} sitios. Los siguientes se omiten.
    not_a_site: «{key}» contiene {value}, que no es un nombre de sitio como example.com.
    warns: «{key}» contiene {value}, un sitio que de por sí parece engañoso. Si es legítimo, inclúyelo también en «trustedSites».
    shared: «{key}» contiene {value}, donde cualquiera puede publicar o crear enlaces. Indica la dirección de una sola página o un solo enlace.
    hidden: «{key}» contiene {value}, que oculta adónde lleva. Indica el nombre del propio sitio.
    guard_needed: «{key}» no puede ser "off" mientras «allowOpenAnyway» sea false.
  blocked: 'Sitios bloqueados: {count}'

welcome:
  tab: Te damos la bienvenida a Whereto
  tagline: Mira adónde lleva de verdad un enlace
  try: Pruébalo
  try_about: Pasa el cursor por este ejemplo inofensivo, o llega hasta él con la tecla Tab.
  sample: Tu cuenta está suspendida. Confirma tus datos en {link}
  quiet: Los enlaces legítimos se quedan como están. Si haces clic en uno peligroso, Whereto te pregunta primero.
  pin: Fija el botón
  pin_chrome: Haz clic en la pieza de rompecabezas de la barra de herramientas y luego en el icono de fijar, junto a Whereto.
  pin_firefox: Haz clic en la pieza de rompecabezas de la barra de herramientas, luego en el engranaje junto a Whereto, y elige «Fijar a la barra de herramientas».
  button: El botón cuenta las advertencias de la página y desglosa su dirección y sus enlaces.
  privacy: Nada sale de tu navegador
  privacy_about: Whereto lee las páginas que visitas porque ahí es donde están los enlaces. Los comprueba en este dispositivo, no hace ninguna conexión a la red y no guarda ningún registro de por dónde navegas.
  protect: Protege el sitio de tu banco o de tu trabajo
  inspect: Examina una URL
mail:
  number: Correo {number}
  no_subject: Sin asunto
  outside: Fuera de los correos
  checks: '{server} dice: {results}. Es lo que afirma el servidor, y Whereto no puede comprobarlo.'
  checks_unnamed: 'El servidor receptor dice: {results}. Es lo que afirma el servidor, y Whereto no puede comprobarlo.'
  no_checks: Ningún servidor ha anotado SPF, DKIM ni DMARC.
  not_stated: no consta
command:
  summary: Muestra adónde llevan realmente los enlaces y avisa de los engañosos. No se descarga ni se abre nada.
  help:
    urls: Comprueba estas direcciones. Si no hay ninguna ni tampoco un archivo, lee una de cada línea de la entrada estándar.
    file: Comprueba los enlaces, remitentes y adjuntos de archivos, o de todos los archivos de carpetas.
    base: Resuelve los enlaces relativos con esta dirección. Una carpeta se toma entonces como un sitio, y solo se leen sus páginas HTML y Markdown.
    fail_on: Termina con 1 si hay un aviso de este nivel o peor, y con 2 si alguna parte no se leyó.
    json: Imprime una línea de JSON por resultado, como cuando la salida no es un terminal.
    explain: Imprime JSON, con la puntuación de cada host y sus motivos.
    version: Muestra la versión y la fecha de los datos.
    help: Imprime esta ayuda.
    exclude: Omite los archivos y carpetas que coincidan, escritos como en un archivo .gitignore. Se puede indicar varias veces.
    settings: Lee un archivo JSON con sitios protegidos, de confianza o bloqueados, y con las URL y rutas que se ignoran.
    format: Muestra texto para personas, JSON para programas o una anotación de GitHub Actions por cada advertencia.
  statuses: El estado de salida es 0 si todo va bien, 1 si hay un aviso con --fail-on y 2 si hay un fallo, como un archivo ilegible.
  bad_level: '--fail-on admite caution o danger.'
  bad_base: '--base admite una dirección completa que empiece por https:// o http://.'
  bad_format: '--format admite text, json o github.'
  bad_settings: La configuración debe ser un objeto JSON, en el que ignoreUrls e ignorePaths son listas de cadenas.
  bad_option: '{option} no es una opción, o le falta su valor. whereto --help muestra las opciones.'
  missing: No existe ese archivo o carpeta.
  denied: No hay permiso para leerlo.
  example: Ejemplo
  also_a_file: Se ha comprobado como dirección. Con --file delante se lee el archivo o la carpeta de ese nombre.
  bad_json: 'No es JSON válido: {cause}'
  not_a_file: Es una tubería, un socket o un dispositivo, así que no se ha leído.
  progress: 'Archivos hasta ahora: {files}. Enlaces: {links}.'
  total: 'Archivos: {files}. Enlaces: {links}. Peligro: {danger}. Precaución: {caution}. Sin comprobar: {unread}.'
value:
  kind:
    jwt: JWT
    json: JSON
    base64: base64
    url: URL
    data: contenido
    escaped: codificado
    query: parámetros
  not_verified: Whereto no ha verificado su firma, así que cualquiera podría haberlo escrito.
  moment: '{time} UTC ({distance})'
  expires: Este enlace firmado ({service}) caduca el {moment}.
  expired: Este enlace firmado ({service}) caducó el {moment}.
  copy: Copiar este valor
  copy_named: Copiar el valor de {name}
  starts: Este enlace firmado ({service}) no funciona antes del {moment}.
changes:
  added: 'Se añade: {names}'
  dropped: 'Se quita: {names}'
  changed: 'Cambia: {names}'
trail:
  title: Cómo has llegado aquí
  start: Empezaste aquí
  redirect: El servidor redirigió
  forward: La página redirigió por sí sola
  arrival: Llegaste aquí
  later: Ahora estás aquí
  may_lack: Puede haber habido más redirecciones en medio. Whereto necesita un permiso para verlas.
  from_now: Puede haber habido más redirecciones en medio. A partir de la próxima página, cada una aparecerá aquí con su estado.
  allow: Mostrar todas las redirecciones
compare:
  first: Primera URL
  second: Segunda URL
  part: Parte
  result: Resultado
  nothing: Escribe dos URL para ver en qué se diferencian.
  whole:
    same: Para el navegador son la misma dirección.
    same_page: El navegador carga la misma página con ambas. Solo cambia el fragmento.
    different: Para el navegador son dos direcciones distintas.
    invalid: Al menos una no es una dirección válida, así que solo se compara su texto.
  likeness:
    same: Igual
    spelling: Se escribe distinto, pero es igual para el navegador
    escapes: Distinto para el navegador, pero la mayoría de los servidores leen lo mismo
    different: Distinto
    order: Los mismos parámetros en otro orden
data:
  month: Whereto ha aprendido de denuncias de phishing hasta {month}.
  old: Han pasado más de seis meses, así que puede no detectar estafas más recientes. Actualiza Whereto si hay una versión más nueva.
