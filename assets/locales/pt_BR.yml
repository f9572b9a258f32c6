# Translated from en.yml by a language model. docs/translations.md says how to correct it.
name: Whereto
language: pt-BR
summary: Mostra para onde um link realmente leva e alerta antes de você abrir um link enganoso. Nada sai do seu navegador.

level:
  none: Nenhum sinal de alerta no endereço
  none_short: Sem sinais de alerta
  note: Observação
  caution: Cuidado
  danger: Perigo
  invalid: 'Não verificado: o endereço não é válido'
  unchecked: Não verificado
  trusted: Você confia neste site
  approved: Sua organização confia neste site
  hidden: Destino desconhecido

punctuation:
  quoted: '“{text}”'
  sentences: '{first} {second}'
  labelled: '{label}: {text}'

headline:
  instead: Isto não é {name}. Pode ser um golpe.
  doubt: Talvez isto não seja {name}. Pode ser um golpe.
  link: Este link pode ser um golpe.
  page: Esta página pode ser um golpe.
  mail: Este endereço de e-mail pode ser um golpe.
  file: Este arquivo está disfarçado. Pode ser um golpe.
  consent: Isto deixa {app} acessar sua conta. Pode ser um golpe.
  unnamed_app: Isto deixa um aplicativo não identificado acessar sua conta. Pode ser um golpe.
  unencrypted: Este formulário não é criptografado.
  plain: Leva para {site}
  nowhere: Não é um endereço comum da web
  attachment: Este arquivo pode ser um golpe.
  sender: Este e-mail pode ser um golpe.
  frame: Uma parte desta página pode ser um golpe.
  resembles: Isto parece {name}, mas não está entre os endereços de {name} que o Whereto conhece.
  unsure: Talvez isto não seja {name}.
  through: Passa por {site}
  blocked: Sua organização bloqueou este site.
where:
  link: O link leva para {site}.
  carried: O link pode redirecionar para {site}.
  page: Você está em {site}.
  mail: Sua mensagem iria para {site}.
  form: O formulário é enviado para {site}.
  sender: O endereço do remetente é de {site}.
  frame: Este campo está em uma página de {site}, exibida em um frame.

finding:
  homograph:
    script: O nome “{written}” parece certo, mas não é. A {position}ª letra é de outro alfabeto ({script}, {codePoint}), por isso se trata de outro site.
    accent: O nome “{written}” é quase igual ao verdadeiro, mas a {position}ª letra é “{character}” ({codePoint}), por isso se trata de outro site.
    all: O nome “{written}” parece certo, mas não é. As letras são de outro alfabeto ({script}), por isso se trata de outro site.
  embedded_domain:
    prefix: O endereço começa com “{imitates}” para parecer oficial, mas pertence a quem está por trás de {site}.
    inside: O endereço inclui “{imitates}” para parecer oficial, mas é outro site.
  lookalike_letters:
    default: O nome “{written}” tem “{typed}” onde o verdadeiro tem “{meant}”, por isso se trata de outro site.
  misspelling:
    swap: 'O nome “{written}” parece “{name}”, mas “{typed}” e “{meant}” trocaram de lugar. Por isso, trata-se de outro site.'
    omission: 'O nome “{written}” parece “{name}”, mas está faltando “{meant}”. Por isso, trata-se de outro site.'
    insertion: 'O nome “{written}” parece “{name}”, mas está sobrando “{typed}”. Por isso, trata-se de outro site.'
    substitution: 'O nome “{written}” parece “{name}”, mas tem “{typed}” no lugar de “{meant}”. Por isso, trata-se de outro site.'
    several: O nome “{written}” se parece com “{name}”, mas é escrito de outro jeito. Por isso, trata-se de outro site.
    hyphens: O endereço usa o nome “{written}”.
    split: O nome “{written}” é “{name}” partido em dois, por isso se trata de outro site.
  brand_with_lure:
    default: O endereço junta “{written}” com “{lure}”, como os golpes costumam fazer.
  brand_in_subdomain:
    default: O endereço tem “{written}” no começo, mas pertence a quem está por trás de {site}.
  brand_on_free_host:
    default: Qualquer pessoa pode criar uma página em {service} e chamá-la de “{written}”.
  brand_other_suffix:
    default: O nome está certo, mas o endereço termina em “.{suffix}”. Por isso, trata-se de outro site.
  brand_in_name:
    default: O endereço usa o nome “{written}”, o que qualquer pessoa pode fazer.
  false_suffix:
    default: O endereço parece terminar em “{ending}”, mas continua, e pertence a quem está por trás de {site}.
  lure_words:
    default: É um site pouco conhecido cujo nome tem apenas “{lure}” e “{otherLure}”, palavras usadas em golpes para parecer oficial.
  scam_like_name:
    default: 'É um site pouco conhecido cujo nome se parece com os de golpes já denunciados: {signs}.'
    hosted: 'Qualquer pessoa pode criar uma página em {service}, e o nome desta se parece com os de golpes já denunciados: {signs}.'
  odd_character:
    separator: O nome contém “{character}” ({codePoint}), que parece um ponto, um hífen ou uma barra, mas não é. Com isso, um site pode se passar por outro.
    symbol: O nome contém o símbolo “{character}” ({codePoint}), que sites comuns não usam.
    mark: O nome tem uma marca estranha ({codePoint}) em uma das letras. Com isso, um site pode se passar por outro.
    letter: O nome contém uma letra incomum, “{character}” ({codePoint}). Com isso, um site pode se passar por outro.
  capital_i:
    default: O que parece um L minúsculo (“l”) no nome é um i maiúsculo (“I”), por isso se trata de outro site.
  invalid_punycode:
    default: O nome foi montado de forma errada, o que faz alguns programas o mostrarem como o de outro site.
  invisible_characters:
    default: O nome contém um caractere invisível ({codePoint}). Com isso, um site pode se passar por outro.
  mixed_scripts:
    default: O nome mistura letras de dois alfabetos ({script}, {otherScript}) na mesma palavra. Com isso, um site pode se passar por outro.
  lookalike_script:
    default: O nome parece ser “{reads}”, mas as letras são de outro alfabeto ({script}), por isso se trata de outro site.
  international_host:
    default: É um nome internacional. A forma com “xn--” é a que se usa na rede.
  userinfo_host:
    default: O endereço começa com “{imitates}” para parecer oficial, mas o navegador pula tudo o que vem antes do sinal @.
    password: O endereço começa com o nome de outro site, mas o navegador pula tudo o que vem antes do sinal @.
  password_in_link:
    default: O link traz um nome de usuário e uma senha, o que pode esconder para onde ele realmente leva.
  user_name:
    default: O link traz um nome de usuário, antes do sinal @.
  obfuscated_ip:
    decimal: O link esconde o destino atrás de um número longo. Links legítimos não fazem isso.
    hex: O link esconde o destino atrás de um código de números e letras. Links legítimos não fazem isso.
    octal: O link esconde o destino atrás de números com zeros a mais, que mudam o significado deles. Links legítimos não fazem isso.
    short: O link esconde o destino juntando vários números em um só. Links legítimos não fazem isso.
    mixed: O link esconde o destino atrás de uma mistura de códigos numéricos. Links legítimos não fazem isso.
    escaped: O link esconde o destino atrás de códigos com o sinal %. Links legítimos não fazem isso.
    full_width: O link esconde o destino atrás de sinais que imitam números ou pontos. Links legítimos não fazem isso.
    mapped: O link esconde o destino escrevendo um tipo de endereço numérico como se fosse outro. Links legítimos não fazem isso.
  plain_ip:
    default: O endereço é só um número, então nada mostra quem está por trás dele. As empresas usam o nome do site nos links.
    local: É um endereço deste computador ou da rede local.
  misread_host:
    backslash: O endereço mostra “{imitates}”, mas o navegador para de ler o nome antes, no sinal \.
    escapes: O nome do site está escondido atrás de códigos com o sinal %.
    dots: O nome do site contém um ponto incomum, por isso parece terminar antes do verdadeiro final.
    hidden: O nome do site contém uma quebra ou um caractere invisível, por isso parece terminar antes do verdadeiro final.
  document_link:
    default: O link contém uma página inteira, então nada mostra quem a criou.
  brand_in_path:
    domain: O endereço inclui “{written}”, mas a página fica em {site}.
    lure: O endereço usa as palavras “{written}” e “{lure}”, mas a página fica em {site}.
    copy: A página leva o nome de {brand}, mas qualquer pessoa pode criar uma como {site}.
  planted_page:
    default: A página fica entre os arquivos de programa do site, onde invasores escondem páginas falsas. O site pode ter sido invadido.
  program_download:
    default: Baixa um programa (.{ending}).
    attached: É um arquivo .{ending}, que pode assumir o controle do seu computador.
  disguised_file:
    double: Parece um arquivo .{seems}, mas é um arquivo .{ending}, que poderia assumir o controle do seu computador.
    text: O link diz que é um arquivo .{seems}, mas é um arquivo .{ending}, que poderia assumir o controle do seu computador.
    override: Parte do nome do arquivo aparece de trás para a frente, para esconder que é um arquivo .{ending}, que poderia assumir o controle do seu computador.
    page: Parece um arquivo .{seems}, mas é uma página da web (.{ending}), que pode mostrar um login falso.
  consent_request:
    mail: A página de login é a verdadeira, mas pede que você deixe um aplicativo de {app} acessar seus e-mails. Esse é um site pouco conhecido.
    files: A página de login é a verdadeira, mas pede que você deixe um aplicativo de {app} acessar seus arquivos. Esse é um site pouco conhecido.
    both: A página de login é a verdadeira, mas pede que você deixe um aplicativo de {app} acessar seus e-mails e seus arquivos. Esse é um site pouco conhecido.
    unstated: A página de login é a verdadeira, mas pede que você deixe um aplicativo de {app} acessar sua conta, e talvez também seus e-mails e arquivos. Esse é um site pouco conhecido.
    unnamed: A página de login é a verdadeira, mas pede que você deixe um aplicativo acessar sua conta, e talvez também seus e-mails e arquivos. O link não diz de quem é o aplicativo.
  device_code:
    default: Um código digitado nesta página conecta outro dispositivo à sua conta. Só digite um código que o seu próprio dispositivo esteja mostrando, nunca um que alguém tenha enviado.
  may_forward:
    default: Contém outro endereço e pode redirecionar para {target}.
  hidden_destination:
    shortener: É um link encurtado, então o Whereto não tem como saber para onde ele leva.
    tracker: Este link passa por um rastreador de cliques, então o Whereto não tem como saber para onde ele leva.
    gateway: Este link passa por um filtro de e-mail, então o Whereto não tem como saber para onde ele leva.
  unencrypted:
    default: Sem criptografia. Outras pessoas na rede podem ler e alterar o que é enviado.
  unusual_port:
    default: Usa a porta {port}, que não é a de costume.
  tracking_parameters:
    default: 'Contém parâmetros de rastreamento: {names}.'
  email_in_link:
    default: Contém um endereço de e-mail, que informa ao site quem abriu o link.
    storage: O link contém um endereço de e-mail e leva para uma página que qualquer pessoa poderia ter criado. Páginas falsas de login fazem isso para chamar você pelo nome.
  text_mismatch:
    default: O link diz {imitates}, mas abre {site}.
    forwards: O link diz {imitates} e começa lá, mas contém o endereço de outro site, para onde pode mandar você em seguida.
  text_on_shortener:
    default: O link diz {imitates}, mas passa por {site}, e o Whereto não tem como saber para onde ele segue.
  brand_in_text:
    default: Pelo texto, o link parece ser de {brand}, mas leva para {site}.
    hidden: Pelo texto, o link parece ser de {brand}, mas passa por {site}, e o Whereto não tem como saber para onde ele segue.
  mail_mismatch:
    default: O link mostra um endereço de e-mail de {imitates}, mas sua mensagem iria para {recipient}.
    sender: O nome do remetente mostra um endereço de {imitates}, mas o endereço real é de {recipient}.
  script_link:
    default: O link diz {imitates}, mas, em vez de ir para lá, executa instruções próprias.
  file_like_host:
    default: Parece um arquivo .{ending}, mas é um site que qualquer pessoa poderia ter criado.
  file_to_app:
    document: Abre um documento no aplicativo {app} direto de um site que qualquer pessoa poderia ter criado, então o navegador não consegue verificar o documento antes.
    program: Abre o aplicativo {app} para baixar programas de um site que qualquer pessoa poderia ter criado, então o navegador não consegue verificá-los antes.
  borrowed_name:
    default: O link começa em {imitates} para parecer oficial, mas de lá só manda você para um site pouco conhecido.
  posing_page:
    title: A página se apresenta como {brand} no título.
    heading: A página se apresenta como {brand} no cabeçalho.
    logo: A página exibe o logotipo de {brand} como se fosse dela.
    copyright: A página diz pertencer a {brand}.
  scam_like_page:
    default: A página se parece com golpes denunciados.
  broken_promise:
    address: O link que você abriu dizia {imitates}, mas levou para {site}.
    brand: O link que você abriu citava {brand}, mas levou para {site}.
  false_sign_in:
    default: A página se parece com páginas falsas de login já denunciadas.
  doubtful_name:
    default: Este site é pouco conhecido, e o nome lembra um pouco os de golpes denunciados.
  recovery_phrase:
    default: A página pede a frase de recuperação ou a chave privada de uma carteira. Quem tiver isso pode esvaziá-la.
  password_form_unencrypted:
    default: Sua senha seria enviada sem proteção, e outras pessoas na rede poderiam lê-la.
  password_form_elsewhere:
    default: 'Este formulário envia a senha para outro site: {site}.'
  foreign_base:
    default: 'O elemento <base> da página direciona este link relativo para outro site: {base}.'
  fragment_leaves_page:
    default: Parece um salto dentro da página, mas a base da página faz com que outra seja carregada.
  not_checked:
    scheme: Não verificado. O Whereto não conhece este tipo de link, então só o aplicativo que o abre pode saber para onde ele leva.
    encoding: Não verificado. O Whereto não reconhece a codificação de um caractere deste endereço. Salve o arquivo como UTF-8, ou copie e cole o endereço.
    damaged: Não verificado. Alguns arquivos do Whereto estão danificados. Exporte suas configurações, depois remova o Whereto e instale-o de novo.
  too_long:
    default: O link é tão longo (mais de 2 MiB) que só foi possível verificar o começo.
  too_deep:
    default: O link redireciona mais de 10 vezes, por isso o Whereto não conseguiu ver onde ele termina.
  too_many:
    default: O link contém mais de 100 outros endereços, por isso o Whereto não conseguiu verificar todos.
  invalid:
    empty: Não há nenhum endereço aqui.
    no_base: 'Incompleto: uma referência relativa precisa de uma base.'
    opaque_base: É relativo, e esta página não tem uma base para resolvê-lo.
    no_host: Não indica nenhum host depois do esquema.
    bad_host: O host contém caracteres que nenhum host pode ter.
    bad_port: A porta não é um número de 0 a 65535.
    bad_ip: O host não é um endereço IP válido.
  false_sender:
    default: O nome diz {brand}, mas o endereço é de {recipient}.
    no_address: O nome diz {brand}, mas o e-mail não traz o endereço do remetente.
  forged_sender:
    default: O endereço é de {recipient}, mas o servidor que recebeu o e-mail diz que ele falhou no DMARC, a verificação de que veio mesmo de lá.
  reply_elsewhere:
    default: Uma resposta iria para {recipient}, embora o e-mail venha de {sender}.
  password_form_in_file:
    default: Ele pede uma senha. Uma página de login verdadeira fica em um site e nunca chega como arquivo.
  blocked_site:
    default: Este endereço de {site} está na lista de sites bloqueados da sua organização.
reason:
  name: O nome do site lembra um pouco os de golpes denunciados.
  brand: Ela usa o nome de uma empresa ou de um site conhecido.
  nameless: O título dela não tem nenhum nome que corresponda ao endereço.
  false_form: Ela pede uma senha em um serviço onde qualquer pessoa pode publicar um formulário.
  shown_password: Ela pede uma senha em um campo que não a oculta.
  few_own_links: Ela tem poucos links, ou nenhum, para outras páginas do próprio site.
  dead_links: A maioria dos links dela não leva a lugar nenhum.
  links_away: Ela tem mais links para outros sites do que para o próprio.
  words: 'Ela usa palavras comuns em golpes: {signs}.'

advice:
  real_site: Não faça login nem pagamentos aqui. Acesse {realSite} por conta própria.
  brand: Não faça login nem pagamentos aqui. Acesse {brand} pelos seus favoritos ou pelo aplicativo oficial.
  default: Não faça login, não pague nem baixe nada aqui, a menos que você saiba quem está por trás do site.
  file: Não abra. Se você esperava um arquivo, confirme por outro meio com quem enviou.
  consent: Não aceite, a menos que tenha sido você quem configurou este aplicativo.
  password: Não digite aqui uma senha que você usa em outro lugar.
  secret: Não digite senhas, códigos nem números de cartão aqui, a menos que você saiba quem está por trás deste site.
  secret_real_site: Não digite senhas, códigos nem números de cartão aqui. Acesse {realSite} por conta própria.
  phrase: Nunca digite uma frase de recuperação ou uma chave privada em uma página da web.
  mail: Não envie nada particular. Escreva para um endereço que você já conhece.
  sender: Não responda nem abra os links ou anexos.
  device_code: Não digite nenhum código que veio neste e-mail.
  blocked: Não acesse. Se precisar deste site, fale com seu administrador.

standing:
  owned: Um site próprio de {brand}
  personal: Este é um dos seus sites protegidos.
  institution: Só um governo, uma instituição de ensino ou um banco pode ter um endereço como este.
  tenant: Este é o espaço de um cliente de {service}.
  open: Qualquer pessoa pode criar uma página em {service}, então o endereço não diz quem a criou.
  shared: Qualquer pessoa pode publicar aqui, então o endereço não diz quem criou o conteúdo.
  little_known: Um site pouco conhecido
  established: O Whereto não sabe quem mantém este site.

script:
  Latin: latino
  Cyrillic: cirílico
  Greek: grego
  Han: chinês
  Hiragana: hiragana
  Katakana: katakana
  Hangul: hangul
  Bopomofo: bopomofo
  Arabic: árabe
  Hebrew: hebraico
  Thai: tailandês
  Armenian: armênio
  Georgian: georgiano
  Devanagari: devanágari
  Bengali: bengali
  Gurmukhi: gurmukhi
  Gujarati: guzerate
  Oriya: oriá
  Tamil: tâmil
  Telugu: télugo
  Kannada: canarês
  Malayalam: malaiala
  Sinhala: cingalês
  Lao: laosiano
  Tibetan: tibetano
  Myanmar: birmanês
  Khmer: khmer
  Ethiopic: etíope
  Cherokee: cherokee
  Coptic: copta
  Lisu: lisu
  Tifinagh: tifinagh
  Thaana: thaana
  Mongolian: mongol
  Common: símbolo
  Other: outro

card:
  via: via {wrappers}
  nothing: Nenhum sinal de alerta no endereço.
  scheme: 'Um link do tipo {scheme}:'
guard:
  back: Voltar
  open: Abrir mesmo assim
  leave: Sair
  continue: Continuar mesmo assim
  real: Ir para {realSite}
  inspect: Examinar
  dismiss: Fechar
  trust: Conheço este site
  report: Denunciar
  forbidden:
    link: Sua organização não permite abrir este link.
    password: Sua organização não permite continuar nesta página.
badge:
  links:
    0: Nenhum link suspeito
    1: 1 link suspeito
    n: '{count} links suspeitos'

part:
  scheme: Esquema
  username: Usuário
  password: Senha
  host: Host
  authority: Autoridade
  ip: Endereço IP
  subdomain: Subdomínio
  domain: Domínio
  port: Porta
  path: Caminho
  params: Parâmetros
  query: Consulta
  fragment: Fragmento
  base: Base
  target: Target
  ignored: Ignorada
address:
  written: O endereço como está escrito
  reads_as: O navegador lê como {text}
  show_password: Mostrar senhas e tokens
  username: É enviado ao site para fazer login. Não indica para onde o link leva.
  password: Qualquer pessoa que veja o link pode lê-la.
  params: Opções para o último segmento do caminho, depois de um ponto e vírgula.
  fragment: Nunca é enviado ao servidor. A própria página pode lê-lo.
  fragment_for_app: Para o navegador ou o aplicativo que abre o link.
scheme:
  https: Uma página da web.
  http: Uma página da web.
  wss: Uma conexão WebSocket.
  ws: Uma conexão WebSocket.
  ftp: Uma transferência de arquivos.
  ftps: Uma transferência de arquivos.
  sftp: Uma transferência de arquivos por SSH.
  ssh: Um shell remoto.
  telnet: Um terminal remoto.
  file: Um arquivo neste computador ou em uma pasta compartilhada na rede.
  blob: Dados que uma página mantém na memória.
  data: O conteúdo está no próprio link.
  javascript: Um script executado na página atual.
  mailto: Abre um novo e-mail.
  tel: Inicia uma ligação.
  sms: Abre uma nova mensagem de texto.
  about: Uma página interna do navegador.
  chrome: Uma página interna do navegador.
  urn: Um nome permanente para algo.
  magnet: Um arquivo, identificado pela impressão digital.
  other: Fica a cargo do navegador ou de outro aplicativo.
  encrypted: Com criptografia.
  unencrypted: Sem criptografia.
  port: 'Porta padrão: {port}.'
  locates: Indica um local (é uma URL).
  names: Só dá um nome, sem indicar o local (é um URN).
host:
  subdomain: Escolhido livremente pelo dono do domínio.
  suffix: 'O site em si. Sufixo público: {suffix}'
  private_suffix: Um site independente dentro de {suffix}, que distribui nomes.
  unlisted_suffix: O site em si. O final, {suffix}, não é um sufixo público.
  only_suffix: Um sufixo público, não um nome registrado.
  one_label: Um nome deste computador ou da rede local.
  unreadable: O navegador não consegue ler este endereço.
  unicode: Em Unicode, {name} ({scripts})
  characters: '{count} caracteres que não são ASCII'
  looks_like: parece {letter}
ip:
  range:
    public: Um endereço IPv{version} público.
    loopback: Um endereço IPv{version} de loopback, ou seja, este computador.
    private: Um endereço IPv{version} privado, da rede local.
    link_local: Um endereço IPv{version} link-local.
    multicast: Um endereço IPv{version} de multicast.
    reserved: Um endereço IPv{version} de uma faixa reservada.
  form:
    canonical: Na forma usual
    expanded: Com todos os zeros
    decimal: Como um só número decimal
    hex: Em hexadecimal
    dotted_hex: Em hexadecimal, com pontos
    octal: Em octal
    short: Com os últimos números unidos
    mixed: Em vários sistemas de numeração
    escaped: Com escapes %
    full_width: Em caracteres de largura total
    mapped: Como IPv4 mapeado em IPv6
port:
  plain: A qual serviço do host se conectar.
  default: É a porta padrão deste esquema, por isso o navegador a omite.
  default_kept: É a porta padrão deste esquema. O navegador a mantém.
  other: Não é a porta padrão, que é a {port}.
path:
  root: A raiz do site.
  plain: Qual página pedir ao site.
  file: Termina no nome de arquivo {name}
  other: A qual arquivo ou pasta se refere.
  opaque: Aquilo sobre o que o esquema atua.
  dots: Um “.” não muda de nível, e cada “..” remove o segmento anterior.
query:
  sent: É enviada ao servidor, nesta ordem.
  mail: Preenche o e-mail. Nada é enviado a um servidor web.
  not_sent: Para o navegador ou o aplicativo que abre o link. Nada é enviado a um servidor web.
  repeated: Este nome está repetido. O valor que conta depende do servidor.
  plus: Um “+” representa um espaço.
  bare: Um nome sem valor.
  semicolon: Os navegadores só separam em “&”, mas alguns servidores também separam em “;”.
escapes:
  written: Escrito como {text}
  twice: 'Codificado mais de uma vez. Totalmente decodificado: {text}'
  broken_escape: Há aqui um “%” que não inicia nenhum escape e fica como está.
  not_utf8: Alguns destes bytes escapados não são UTF-8.
more:
  characters:
    0: … mais nenhum caractere
    1: … mais 1 caractere
    n: … mais {count} caracteres
  items:
    0: … e mais nada
    1: … e mais 1
    n: … e mais {count}
hops:
  title: O trajeto até o destino
  destination: Destino
  carried: Está dentro do link, que pode redirecionar para cá
  open: Examinar
  open_label: Examinar {site}
  preview: Perguntar a {site} para onde o link leva, em uma nova aba
copy:
  part: 'Copiar: {part}'
  copied: Copiado
  failed: O navegador não permitiu copiar.
trust:
  add: Confiar em {site}
  question: Confiar em {site}? O Whereto deixará de avisar sobre ele. Nunca faça isso porque uma página ou alguém ao telefone pediu.
  confirm: Sim, confiar
  cancel: Cancelar
  short: Confiar
  done: Não haverá mais alertas sobre {site}.
  undo: Desfazer
  would_say:
    trusted: 'Você confia neste site. Caso contrário, o Whereto alertaria: {detail}'
    approved: 'Sua organização confia neste site. Caso contrário, o Whereto alertaria: {detail}'
  silenced:
    trusted: 'Você confia neste site. Caso contrário, o Whereto alertaria:'
    approved: 'Sua organização confia neste site. Caso contrário, o Whereto alertaria:'
  stop: Deixar de confiar em {site}
  nothing: Não há mais nada a confirmar. Você pode fechar esta aba.

popup:
  you_are_on: Você está em {site}
  no_site: Esta página não está em um site
  views: Visualizações
  address: Endereço
  links: Links
  base: Base
  warnings:
    0: 0 alertas
    1: 1 alerta
    n: '{count} alertas'
  total: '{count} alertas no total, um deles sobre este endereço.'
  pause: Pausar aqui ({site})
  resume: Retomar aqui ({site})
  report_to: Escrever um e-mail sobre isto para {address}
  going_to: Esta aba está indo para {site}
  locked:
    trust: Sua organização desativou a opção de confiar em sites.
    pause: Sua organização desativou a pausa.
    both: Sua organização desativou a pausa e a opção de confiar em sites.
unchecked:
  title: Links não verificados.
  damaged: Alguns arquivos do Whereto estão danificados. Exporte suas configurações, depois remova o Whereto e instale-o de novo.
  paused: O Whereto está pausado neste site.
  failed: O processo em segundo plano do Whereto não respondeu. Reabra esta janela para tentar de novo.
  no_access: O Whereto não tem acesso a este site.
  closed_page: O navegador não permite que extensões leiam esta página.
  pdf: O navegador não permite que extensões leiam os links de um PDF.
  busy: A página está ocupada demais para responder. O Whereto continua tentando.
  allow: Permitir
  waiting: A aba ainda está esperando o servidor.
links:
  filter: Filtrar por texto, endereço ou alerta
  filter_short: Filtrar
  count:
    0: 0 links
    1: 1 link
    n: '{count} links'
  checking: Verificando os links…
  loading: A página ainda está carregando.
  none: Esta página não tem links.
  hidden: Por enquanto, esse link está oculto na página, talvez em um menu fechado.
  gone: Esse link não está mais na página.
  hidden_tag: oculto
  not_counted: Por enquanto, a página oculta este link, então ele não entra na contagem.
  pings: 'Cada clique também é informado a:'
  no_match: Nenhum link corresponde ao filtro.
  capped: Só os primeiros {count} links de cada frame são listados. Os outros são verificados quando você passa o mouse sobre eles.
  form: Formulário
  password_form: Formulário de senha
  no_text: (sem texto)
  written: escrito
  absolute: absoluto
  relative: relativo
  opens: abre
  target: A aba ou o frame em que ele abre
  locate: Ver na página
  back: Voltar à lista
  unfold: Mostrar os links do próprio site e as cópias ocultas ({count})
  copy: Copiar URLs
base:
  source:
    element: Vem do elemento <base> da página. Os links relativos são resolvidos a partir dela.
    document: É a URL do próprio documento, já que nenhum <base> define outra.
    parent: Vem do documento pai, já que este frame não tem endereço próprio.
    none: Nenhuma. Os links relativos não são resolvidos neste documento.
  foreign: 'Os links relativos levam para outro site: {site}.'
  target: Definido por <base>. Os links abrem aqui, a menos que indiquem um target.
  no_target: Os links abrem na mesma aba ou frame, a menos que indiquem um target.
  ignored:
    later: Só vale o primeiro <base> com href.
    unparsable: Este <base> não é um endereço válido.
    scheme: 'Um <base> não pode ser um endereço data: nem javascript:.'
    blocked: A Política de Segurança de Conteúdo da página (base-uri) bloqueia este <base>.
  strays:
    0: Nenhum link de fragmento sai da página por causa da base.
    1: 1 link de fragmento sai da página por causa da base.
    n: '{count} links de fragmento saem da página por causa da base.'
  frame: Frame {address}
  dropped: A base não termina em barra, por isso os links relativos descartam “{segment}”. Se for uma pasta, adicione a barra.
  resources:
    0: '{count} arquivo foi solicitado por um endereço relativo.'
    1: '{count} arquivo foi solicitado por um endereço relativo.'
    n: '{count} arquivos foram solicitados por um endereço relativo.'
  kind:
    image: imagem
    script: script
    style: estilo
    frame: frame
    media: mídia
    other: outro
  no_status: sem status

export:
  title: Exportar
  json: JSON
  csv: CSV
  txt: Relatório
  copy: Copiar relatório
  clean: Copiar sem rastreamento
  indicators: Copiar indicadores
  filtered: Há um filtro ativo, então a exportação tem {count} de {total} links.
  exact: Incluir tudo, inclusive segredos e destinatários
report:
  title:
    0: Relatório do Whereto sobre 0 links. Os endereços foram neutralizados para não abrirem com um clique.
    1: Relatório do Whereto sobre 1 link. Os endereços foram neutralizados para não abrirem com um clique.
    n: Relatório do Whereto sobre {count} links. Os endereços foram neutralizados para não abrirem com um clique.
  page: Página
  link: Link
  form: Formulário
  password_form: Formulário de senha
  text: Texto
  alt: Imagem
  target: Target
  trusted: Silenciado por ser de confiança
  url: Resolvido como
  hop: Redireciona para
  site: Site
  subject: 'Relatório do Whereto: {site}'
  shortened: 'Encurtado para caber em um e-mail. Links incluídos: {kept} de {total}.'
  tab: Aba
  file: Arquivo
  mail: E-mail
  mail_subject: Assunto
  sender: De
  reply_to: Responder para
  date: Data
  attachment: Nome do arquivo
  sha256: SHA-256

menu:
  link: Examinar link
  selection: Examinar seleção
  qr: Ler QR code
  command: Abrir o inspetor
omnibox:
  hint: Digite o nome de um site ou um endereço. Se for perigoso, ele abre no inspetor.
suggest:
  title: Sugestões
  typed: com o esquema
  brand: o site verdadeiro
  history: do histórico
  guess: um palpite
  offer: Quer completar endereços também com o seu histórico? Ele só é lido neste dispositivo.
  decline: Não quero

inspector:
  tab: Inspetor do Whereto
  title: Inspetor
  tools: Ferramentas
  tool:
    inspect: Examinar
    resolve: Resolver
    encode: Codificar e decodificar
    compare: Comparar
  field: Uma URL, uma lista, texto, HTML, um e-mail, um documento ou um QR code
  placeholder: Digite, cole ou arraste aqui
  held: Há {count} caracteres carregados, mais do que é possível mostrar aqui.
  clear: Limpar
  open_file: Abrir um arquivo
  nothing: O inspetor apenas lê o que você coloca nele. Nada é aberto, baixado nem salvo.
  context: Adicionar o texto ou a página do link
  link_text: Texto do link
  page: Página ou base em que ele estava
  goes_to: Leva para {site}
  no_site: Não leva para nenhum site
  with_text: 'Texto do link: {text}'
  back: Voltar
  unknown: Não se sabe para onde leva
  reading: Lendo…
  progress: 'Links encontrados até agora: {count}'
  cancel: Cancelar
  cancelled: A leitura foi cancelada, então nada foi verificado.
  doubtful: Talvez não seja para ser um link.
  capture: Uma captura da página
  no_links: Nenhum endereço foi encontrado.
  joined: Montado a partir de várias linhas.
  may_go_on: Talvez continue na linha seguinte.
  unread:
    0: 0 partes não lidas
    1: 1 parte não lida
    n: '{count} partes não lidas'
  unchecked:
    0: 0 não verificados
    1: 1 não verificado
    n: '{count} não verificados'
  warnings_only: Só alertas
  mails:
    0: '{count} e-mail'
    1: '{count} e-mail'
    n: '{count} e-mails'
  attachments:
    0: '{count} arquivo'
    1: '{count} arquivo'
    n: '{count} arquivos'
  details: Mostrar os detalhes
  show_more: Mostrar mais
  to_act_on: '{count} para tratar'
input:
  unread: 'Não foi possível ler: {name}. {reason}'
  empty: Não há nenhum conteúdo.
  limit:
    megabytes: Passa de {most} MB, o máximo que o inspetor aceita. Divida o conteúdo e tente de novo.
    links: Passa de {most} links, o máximo que o inspetor aceita. Divida o conteúdo e tente de novo.
    nodes: Passa de {most} tags, valores ou linhas, o máximo que o inspetor aceita. Divida o conteúdo e tente de novo.
    megapixels: Passa de {most} milhões de pixels, o máximo que o inspetor aceita. Use uma imagem menor ou menos imagens.
    parts: Passa de {most} e-mails, anexos ou outras partes, o máximo que o inspetor aceita. Divida o conteúdo e tente de novo.
    depth: As partes estão aninhadas em mais de {most} níveis. Abra a mais interna separadamente.
    unpacked: Descompactado, passa de {most} MB, o máximo que o inspetor aceita. Envie menos arquivos de cada vez.
    packed: Passa de {most} arquivos compactados, o máximo que o inspetor aceita. Envie menos de cada vez.
  encoding: O Whereto não reconhece a codificação deste texto, e um palpite errado mudaria os endereços. Salve como UTF-8, ou copie e cole o texto.
  binary: O Whereto não consegue ler este tipo de arquivo e, por isso, não sabe o que ele contém.
  picture: Não foi possível ler esta imagem. Salve-a como PNG ou JPEG.
  no_qr_code: Nenhum QR code foi encontrado nesta imagem. Tente uma em que o código apareça inteiro, nítido e maior.
  other_qr_code: Há um QR code que não contém nenhum endereço.
  mail: Este e-mail está danificado ou tem partes demais, umas dentro das outras. Copie e cole o texto dele.
  scripts: Os scripts foram vasculhados, mas não executados, e podem levar para outro lugar.
  encrypted: O arquivo está criptografado, então nada nele foi verificado. Golpistas bloqueiam arquivos para passar pelos filtros.
  damaged: O arquivo está danificado, incompleto ou compactado de um jeito que o Whereto não conhece.
  old_office: É um arquivo antigo do Office ou um objeto incorporado, que o Whereto não consegue ler. Salve o documento como .docx, .xlsx ou .pptx.
  long_pdf: Este PDF é longo demais, ou as imagens são grandes demais, para ser lido por inteiro. Divida-o e tente de novo.
  macros: Há macros, que o Whereto não lê. Só as habilite se souber quem as escreveu.
  font: Parte do texto usa uma fonte que o Whereto não consegue decodificar, então um endereço ali passaria despercebido.
  damaged_qr_code: Há um código QR danificado ou borrado, que não pôde ser lido.
  large_picture: Esta imagem é grande demais para procurar códigos QR nela. Use uma cópia menor.
place:
  line: Linha {line}
  from: De
  reply_to: Responder para
  subject: Assunto
  qr_code: QR code
  page: Página {page}
  name: Arquivo
  quoted: Remetente citado
edit:
  title: Editar esta URL
  segment: Segmento {number}
  name: Nome do parâmetro {number}
  value: Valor do parâmetro {number}
  add_segment: Adicionar segmento
  add_parameter: Adicionar parâmetro
  remove_segment: Remover o segmento {number}
  remove_parameter: Remover o parâmetro {number}
  copy: Copiar a URL editada
  inspect: Examinar a URL editada
  short: Editar
  go: Abrir
  only_web: O Whereto só abre endereços da web, que começam com https:// ou http://.
cleaning:
  spaces: Os espaços ao redor foram removidos.
  bullet: O marcador de lista foi removido.
  quotes: As aspas foram removidas.
  brackets: Os parênteses, colchetes ou sinais < > foram removidos.
  markdown: Foi extraído de um texto em Markdown.
  defanged: Estava neutralizado (defang) e foi restaurado.
  entities: Cada &amp; foi convertido em &.
  scheme: Não tem esquema, por isso foi usado https://.
column:
  number: Nº
  level: Resultado
  site: Site
  link: Link
  character: Caractere
  code_point: Ponto de código
  bytes: Bytes UTF-8
  kind: Tipo
  encoded: Escrito como
resolve:
  reference: Referência
  reference_example: ../img/logo.png
  base_example: https://example.com/docs/guide/intro.html
  nothing: Informe uma referência e uma base para ver como o navegador junta as duas.
  bad_base: Essa base não é um endereço absoluto válido.
  sources: Pegar cada parte da referência ou, se faltar, da base
  from:
    reference: da referência
    base: da base
    both: das duas
  merge: Combinar os caminhos
  kept: A base, até a última barra
  dropped: Descartado da base
  added: Adicionado pela referência
  dots: Remover os segmentos de pontos
  dot: “.” é descartado
  removes: “..” remove “{segment}”
  at_root: “..” não passa da raiz
  tidy: O navegador escapa e normaliza o resto
  before: Antes disso
  result: Resultado
encode:
  percent: Codificação percentual
  direction: Operação
  encode: Codificar
  decode: Decodificar
  context: Parte da URL
  in:
    path: para um caminho
    query: para um valor de consulta
    fragment: para um fragmento
    form: para um valor de formulário
  text: Texto
  unreserved: não reservado
  reserved: reservado
  must_escape: exige escape
  hosts: Hosts e endereços IP
  host: Nome de host ou endereço IP
  punycode: Punycode
  unicode: Unicode
  bad_host: O navegador não aceitaria isso como host.

options:
  tab: Configurações do Whereto
  title: Configurações
  warnings: Alertas
  card:
    title: Mostrar o cartão ao passar o mouse
    warnings: Quando houver alerta
    all: Em todos os links
    never: Nunca
  guard: Perguntar antes de abrir um link ou uma página perigosos, ou de digitar dados secretos em uma página suspeita
  guard_cautions: Perguntar também nos casos de “Cuidado”
  guard_cautions_about: É mais rigoroso, e uma boa opção se você estiver configurando para outra pessoa. De vez em quando, vai perguntar sobre um link legítimo.
  protected:
    title: Sites protegidos
    about: Adicione o site do seu banco ou do seu trabalho. As imitações deles passam pelas mesmas verificações que as das marcas que já vêm incluídas.
    add: Proteger
  trusted:
    title: Sites de confiança
    about: Nunca geram alertas. A confiança vale só para o site exato, e não para onde ele redireciona. Em um serviço compartilhado, vale para o espaço de um só cliente ou para um só link.
    add: Confiar
  paused:
    title: Sites pausados
    about: O Whereto não verifica nada enquanto você está em um deles.
    add: Pausar
  example: example.com
  remove: Remover {site}
  not_a_site: “{name}” não é o nome de um site. Digite algo como example.com.
  warns: O próprio site “{name}” parece enganoso. Se você tem certeza de que é legítimo, adicione-o primeiro aos sites de confiança.
  warns_without_trust: O próprio site “{name}” parece enganoso, por isso não pode ser protegido.
  shared: Qualquer pessoa pode publicar ou criar links em “{name}”. Digite o endereço exato da página ou do link em que você confia.
  hidden: “{name}” esconde para onde leva. Digite o nome do próprio site, como example.com.
  whole_host: Qualquer pessoa pode publicar ou criar links aqui, e assim você confia em todos. Remova este site e confie em uma só página ou um só link.
  newer: Estas configurações foram salvas por uma versão mais nova do Whereto. Elas estão valendo, mas esta versão não consegue alterá-las sem perder algumas. Atualize o Whereto primeiro.
  full: Uma lista aceita no máximo {count} sites.
  history: Histórico
  history_about: As duas opções precisam da permissão do navegador para ler seu histórico. Ele é lido neste dispositivo, e o que se deduz dele fica apenas na memória temporária.
  complete: Completar endereços com o meu histórico
  learn: Proteger os sites que visito com frequência
  learnt:
    0: Nenhum site
    1: 1 site
    n: '{count} sites'
  backup: Exportar e importar
  backup_about: Ao importar um arquivo, os sites dele são adicionados às suas listas, e as outras opções dele substituem as suas.
  export: Exportar configurações
  import: Importar configurações
  imported: Configurações importadas.
  imported_under_policy: Onde sua organização definiu outra coisa, vale o que ela definiu.
  imported_deceptive: O site “{name}” não foi protegido, pois ele mesmo parece enganoso. Se você tem certeza de que é legítimo, adicione-o aos sites de confiança e importe de novo.
  imported_without_history: Configurações importadas. Proteger os sites que você visita com frequência exige a permissão do navegador para ler seu histórico, então marque essa opção em “Histórico”.
  refused: Nada foi alterado. {reason}
  import_problem:
    not_json: O arquivo não é JSON ou está incompleto.
    not_settings: O arquivo não tem versão de formato, então não é um arquivo de configurações do Whereto.
    newer: O arquivo tem a versão de formato {value}, de um Whereto mais novo.
    missing: Falta “{field}” no arquivo.
    bad_value: 'O arquivo tem um valor inválido em “{field}”: {value}'
  shows_end: Mostrar onde termina um link de redirecionamento quando eu parar o mouse sobre ele
  redirects: Mostrar no pop-up cada redirecionamento de um servidor. Isso exige uma permissão própria, para observar as solicitações.
  failed: O navegador não conseguiu salvar isso, talvez porque o armazenamento esteja cheio.

policy:
  title: Sua organização
  set_by:
    named: Definido por {organization}
    unnamed: Definido pela sua organização
  no_trust: Você não pode adicionar sites de confiança por conta própria.
  no_pause: Você não pode pausar o Whereto.
  no_open_anyway: Quando o Whereto pergunta, você não pode abrir o link nem continuar mesmo assim.
  kept: 'Os sites que você adicionou ficam guardados, mas não têm efeito:'
  report_to: “Denunciar” abre um e-mail para {address}. Nada é enviado até você mandar a mensagem.
  problems: Estas partes da política são ignoradas, e o restante continua valendo. Por favor, avise seu administrador.
  problem:
    unknown: O Whereto não tem nenhuma política chamada “{key}”.
    not_boolean: “{key}” deve ser true ou false, mas é {value}.
    not_strictness: “{key}” deve ser "off", "danger" ou "caution", mas é {value}.
    not_email: “{key}” deve ser um único endereço de e-mail, mas é {value}.
    not_name: “{key}” deve ser um nome curto, mas é {value}.
    not_list: “{key}” deve ser uma lista de sites, mas é {value}.
    too_many: “{key}” aceita até {count} sites. Os seguintes são ignorados.
    not_a_site: “{key}” contém {value}, que não é um nome de site como example.com.
    warns: “{key}” contém {value}, um site que por si só parece enganoso. Se for legítimo, inclua-o também em “trustedSites”.
    shared: “{key}” contém {value}, onde qualquer pessoa pode publicar ou criar links. Informe o endereço de uma só página ou um só link.
    hidden: “{key}” contém {value}, que esconde para onde leva. Informe o nome do próprio site.
    guard_needed: “{key}” não pode ser "off" enquanto “allowOpenAnyway” for false.
  blocked: 'Sites bloqueados: {count}'

welcome:
  tab: Boas-vindas ao Whereto
  tagline: Veja para onde um link realmente leva
  try: Experimente
  try_about: Passe o mouse sobre este exemplo inofensivo, ou chegue até ele com a tecla Tab.
  sample: Sua conta está suspensa. Confirme seus dados em {link}
  quiet: Os links legítimos ficam como estão. Se você clicar em um perigoso, o Whereto pergunta antes.
  pin: Fixe o botão
  pin_chrome: Clique na peça de quebra-cabeça na barra de ferramentas e depois no alfinete ao lado do Whereto.
  pin_firefox: Clique na peça de quebra-cabeça na barra de ferramentas, depois na engrenagem ao lado do Whereto, e escolha “Fixar na barra de ferramentas”.
  button: O botão conta os alertas da página e mostra, parte por parte, o endereço e os links dela.
  privacy: Nada sai do seu navegador
  privacy_about: O Whereto lê as páginas que você visita porque é nelas que estão os links. Ele os verifica neste dispositivo, não faz nenhuma conexão de rede e não guarda nenhum registro de onde você esteve.
  protect: Proteja o site do seu banco ou do seu trabalho
  inspect: Examine uma URL
mail:
  number: E-mail {number}
  no_subject: Sem assunto
  outside: Fora dos e-mails
  checks: '{server} diz: {results}. É o que o servidor afirma, e o Whereto não pode verificar.'
  checks_unnamed: 'O servidor que recebeu diz: {results}. É o que o servidor afirma, e o Whereto não pode verificar.'
  no_checks: Nenhum servidor anotou SPF, DKIM ou DMARC.
  not_stated: não informado
command:
  summary: Mostra para onde os links realmente levam e avisa sobre os enganosos. Nada é baixado nem aberto.
  help:
    urls: Verifica estes endereços. Sem endereço nem arquivo, lê um de cada linha da entrada padrão.
    file: Verifica os links, remetentes e anexos de arquivos, ou de todos os arquivos de pastas.
    base: Resolve os links relativos a partir deste endereço. Uma pasta passa a ser um site, e só as páginas HTML e Markdown são lidas.
    fail_on: Termina com 1 se houver um alerta deste nível ou pior, e com 2 se alguma parte não foi lida.
    json: Imprime uma linha de JSON por resultado, como quando a saída não é um terminal.
    explain: Imprime JSON, com a pontuação de cada host e os motivos.
    version: Mostra a versão e a data dos dados.
    help: Imprime esta ajuda.
    exclude: Ignora os arquivos e pastas correspondentes, escritos como em um arquivo .gitignore. Pode ser usada várias vezes.
    settings: Lê um arquivo JSON com sites protegidos, confiáveis ou bloqueados, e com URLs e caminhos a ignorar.
    format: Mostra texto para pessoas, JSON para programas ou uma anotação do GitHub Actions para cada alerta.
  statuses: O status de saída é 0 se tudo passar, 1 para um alerta com --fail-on e 2 para uma falha, como um arquivo ilegível.
  bad_level: '--fail-on aceita caution ou danger.'
  bad_base: '--base aceita um endereço completo que comece com https:// ou http://.'
  bad_format: '--format aceita text, json ou github.'
  bad_settings: As configurações devem ser um objeto JSON, em que ignoreUrls e ignorePaths são listas de strings.
  bad_option: '{option} não é uma opção, ou falta o seu valor. whereto --help mostra as opções.'
  missing: Esse arquivo ou pasta não existe.
  denied: Você não tem permissão para ler isto.
  example: Exemplo
  also_a_file: Isto foi verificado como endereço. Para ler o arquivo ou a pasta com esse nome, ponha --file antes.
  bad_json: 'Isto não é um JSON válido: {cause}'
  not_a_file: É um pipe, um socket ou um dispositivo e, por isso, não foi lido.
  progress: 'Arquivos até agora: {files}. Links: {links}.'
  total: 'Arquivos: {files}. Links: {links}. Perigo: {danger}. Cuidado: {caution}. Não verificados: {unread}.'
value:
  kind:
    jwt: JWT
    json: JSON
    base64: base64
    url: URL
    data: conteúdo
    escaped: codificado
    query: parâmetros
  not_verified: O Whereto não verificou a assinatura, então qualquer pessoa pode tê-lo escrito.
  moment: '{time} UTC ({distance})'
  expires: Este link assinado ({service}) expira em {moment}.
  expired: Este link assinado ({service}) expirou em {moment}.
  copy: Copiar este valor
  copy_named: Copiar o valor de {name}
  starts: Este link assinado ({service}) não funciona antes de {moment}.
changes:
  added: 'Adicionado: {names}'
  dropped: 'Removido: {names}'
  changed: 'Alterado: {names}'
trail:
  title: Como você chegou aqui
  start: Você começou aqui
  redirect: O servidor redirecionou
  forward: A página redirecionou sozinha
  arrival: Você chegou aqui
  later: Você está aqui agora
  may_lack: Pode ter havido mais redirecionamentos no meio. O Whereto precisa de uma permissão para vê-los.
  from_now: Pode ter havido mais redirecionamentos no meio. A partir da próxima página, cada um aparecerá aqui com seu status.
  allow: Mostrar todos os redirecionamentos
compare:
  first: Primeira URL
  second: Segunda URL
  part: Parte
  result: Resultado
  nothing: Informe duas URLs para ver no que elas diferem.
  whole:
    same: Para o navegador, são o mesmo endereço.
    same_page: O navegador carrega a mesma página para as duas. Só o fragmento é diferente.
    different: Para o navegador, são dois endereços diferentes.
    invalid: Pelo menos uma delas não é um endereço válido, então só o texto é comparado.
  likeness:
    same: Igual
    spelling: Escrito de outra forma, mas igual para o navegador
    escapes: Diferente para o navegador, mas a maioria dos servidores lê o mesmo
    different: Diferente
    order: Os mesmos parâmetros em outra ordem
data:
  month: O Whereto aprendeu com denúncias de phishing até {month}.
  old: Isso foi há mais de seis meses, então golpes mais novos podem passar despercebidos. Atualize o Whereto se houver uma versão mais recente.
