# Translated from en.yml by a language model. docs/translations.md says how to correct it.
name: Whereto
language: zh-CN
summary: 显示链接的真实去向，并在你打开欺骗性链接之前发出警告。任何数据都不会离开你的浏览器。

level:
  none: 网址中未发现可疑迹象
  none_short: 未见可疑迹象
  note: 提示
  caution: 注意
  danger: 危险
  invalid: 未检查：网址无效
  unchecked: 未检查
  trusted: 你已信任此网站
  approved: 你的组织已信任此网站
  hidden: 去向不明

punctuation:
  quoted: “{text}”
  sentences: '{first}{second}'
  labelled: '{label}：{text}'

headline:
  instead: 这不是 {name}。可能是诈骗。
  doubt: 这未必是 {name}。可能是诈骗。
  link: 此链接可能是诈骗。
  page: 此页面可能是诈骗。
  mail: 此邮件地址可能是诈骗。
  file: 此文件经过伪装。可能是诈骗。
  consent: 这会允许 {app} 访问你的账号。可能是诈骗。
  unnamed_app: 这会允许来历不明的应用访问你的账号。可能是诈骗。
  unencrypted: 此表单未加密。
  plain: 会前往 {site}
  nowhere: 这不是普通的网址
  attachment: 此文件可能是诈骗。
  sender: 这封邮件可能是诈骗。
  frame: 此页面的一部分可能是诈骗。
  resembles: 这看起来像 {name}，但不是 Whereto 已知的 {name} 网址。
  unsure: 这未必是 {name}。
  through: 会经过 {site}
  blocked: 你的组织已屏蔽此网站。
where:
  link: 此链接会前往 {site}。
  carried: 此链接可能会跳转到 {site}。
  page: 你正在访问 {site}。
  mail: 你的邮件会发往 {site}。
  form: 表单会发送到 {site}。
  sender: 发件人地址属于 {site}。
  frame: 此输入框位于 {site} 的页面上，该页面显示在一个框架中。

finding:
  homograph:
    script: 名称“{written}”只是看起来没错。它的第 {position} 个字符来自另一种文字（{script}，{codePoint}），所以这是另一个网站。
    accent: 名称“{written}”看起来几乎没错，但它的第 {position} 个字符是“{character}”（{codePoint}），所以这是另一个网站。
    all: 名称“{written}”只是看起来没错。它的字符来自另一种文字（{script}），所以这是另一个网站。
  embedded_domain:
    prefix: 网址以“{imitates}”开头，想让人以为是官方网站，其实它属于 {site} 的运营者。
    inside: 网址中夹带了“{imitates}”，想让人以为是官方网站，其实是另一个网站。
  lookalike_letters:
    default: 名称“{written}”把真正名称中的“{meant}”换成了“{typed}”，所以这是另一个网站。
  misspelling:
    swap: 名称“{written}”与“{name}”拼写不同，“{typed}”和“{meant}”的位置颠倒了，所以这是另一个网站。
    omission: 名称“{written}”与“{name}”拼写不同，少了一个“{meant}”，所以这是另一个网站。
    insertion: 名称“{written}”与“{name}”拼写不同，多了一个“{typed}”，所以这是另一个网站。
    substitution: 名称“{written}”与“{name}”拼写不同，把“{meant}”写成了“{typed}”，所以这是另一个网站。
    several: 名称“{written}”看起来像“{name}”，但拼写不同，所以这是另一个网站。
    hyphens: 网址中用了“{written}”这个名称。
    split: 名称“{written}”把“{name}”拆成了两段，所以这是另一个网站。
  brand_with_lure:
    default: 网址把“{written}”和“{lure}”放在一起，诈骗网站常这样做。
  brand_in_subdomain:
    default: 网址开头带有“{written}”，但它属于 {site} 的运营者。
  brand_on_free_host:
    default: 任何人都可以在 {service} 上创建网页，并取名为“{written}”。
  brand_other_suffix:
    default: 名称没错，但网址以“.{suffix}”结尾，所以这是另一个网站。
  brand_in_name:
    default: 网址中用了“{written}”这个名称，而任何人都可以这样做。
  false_suffix:
    default: 网址看似到“{ending}”就结束了，但后面还有内容，其实它属于 {site} 的运营者。
  lure_words:
    default: 这是一个不知名的网站，名称仅由“{lure}”和“{otherLure}”组成，诈骗网站常用这些词来冒充官方。
  scam_like_name:
    default: 这是一个不知名的网站，名称与被举报的诈骗网站有相似之处：{signs}。
    hosted: 任何人都可以在 {service} 上创建网页，而这个网页的名称与被举报的诈骗网站有相似之处：{signs}。
  odd_character:
    separator: 名称中的“{character}”（{codePoint}）只是看起来像点、短横线或斜杠。这可以用来冒充别的网站。
    symbol: 名称中含有符号“{character}”（{codePoint}），普通网站不会使用这种符号。
    mark: 名称中有一个字符带着多余的记号（{codePoint}）。这可以用来冒充别的网站。
    letter: 名称中含有一个不常见的字符“{character}”（{codePoint}）。这可以用来冒充别的网站。
  capital_i:
    default: 名称中看似“l”（L 的小写）的字母，其实是“I”（i 的大写），所以这是另一个网站。
  invalid_punycode:
    default: 名称的写法不合规则，有些程序会因此把它显示成另一个网站的名称。
  invisible_characters:
    default: 名称中含有一个看不见的字符（{codePoint}）。这可以用来冒充别的网站。
  mixed_scripts:
    default: 名称在同一个词里混用了两种文字（{script}、{otherScript}）。这可以用来冒充别的网站。
  lookalike_script:
    default: 名称看起来像“{reads}”，但它的字符来自另一种文字（{script}），所以这是另一个网站。
  international_host:
    default: 这个名称含有非英文字符。以“xn--”开头的形式是它在网络中的写法。
  userinfo_host:
    default: 网址以“{imitates}”开头，想让人以为是官方网站，但浏览器会跳过 @ 符号之前的所有内容。
    password: 网址以另一个网站的名称开头，但浏览器会跳过 @ 符号之前的所有内容。
  password_in_link:
    default: 链接中写有用户名和密码，这可以用来掩盖它的真实去向。
  user_name:
    default: 链接在 @ 前面带有一个用户名。
  obfuscated_ip:
    decimal: 链接用一长串数字隐藏了去向。正规链接不会这样做。
    hex: 链接用数字和字母组成的代码隐藏了去向。正规链接不会这样做。
    octal: 链接在数字前多加了零，改变数字的含义，以此隐藏去向。正规链接不会这样做。
    short: 链接把几个数字并在一起，以此隐藏去向。正规链接不会这样做。
    mixed: 链接混用多种数字写法，以此隐藏去向。正规链接不会这样做。
    escaped: 链接用带 % 符号的代码隐藏了去向。正规链接不会这样做。
    full_width: 链接用形似数字或点的字符隐藏了去向。正规链接不会这样做。
    mapped: 链接把一种数字地址写成另一种形式，以此隐藏去向。正规链接不会这样做。
  plain_ip:
    default: 网址只是一串数字，看不出运营者是谁。企业通常会用名称来链接自己的网站。
    local: 这是本机或局域网中的地址。
  misread_host:
    backslash: 网址中写着“{imitates}”，但浏览器读取名称时，在它前面的 \ 符号处就停下了。
    escapes: 网站名称被带 % 符号的代码隐藏了。
    dots: 网站名称中有一个特殊的点，让名称看似已经结束，其实后面还有内容。
    hidden: 网站名称中有换行之类的间隔或看不见的字符，让名称看似已经结束，其实后面还有内容。
  document_link:
    default: 链接本身包含了一整个网页，看不出是谁制作的。
  brand_in_path:
    domain: 网址中带有“{written}”，但这个网页在 {site} 上。
    lure: 网址中用了“{written}”和“{lure}”等字样，但这个网页在 {site} 上。
    copy: 这个网页以 {brand} 命名，但任何人都能做出 {site} 这样的网页。
  planted_page:
    default: 这个网页位于网站自身的程序文件当中，入侵者常把假网页藏在那里。该网站可能已被入侵。
  program_download:
    default: 它会下载一个程序（.{ending}）。
    attached: 这是 .{ending} 文件，可能会控制你的电脑。
  disguised_file:
    double: 它看起来是 .{seems} 文件，其实是 .{ending} 文件，可能会控制你的电脑。
    text: 链接声称这是 .{seems} 文件，其实是 .{ending} 文件，可能会控制你的电脑。
    override: 文件名有一部分是倒着显示的，为的是掩盖它是 .{ending} 文件。这种文件可能会控制你的电脑。
    page: 它看起来是 .{seems} 文件，实际上是网页（.{ending}），可能会显示假的登录页面。
  consent_request:
    mail: 登录页面是真的，但它要求你允许来自 {app} 的应用访问你的邮件。{app} 是一个不知名的网站。
    files: 登录页面是真的，但它要求你允许来自 {app} 的应用访问你的文件。{app} 是一个不知名的网站。
    both: 登录页面是真的，但它要求你允许来自 {app} 的应用访问你的邮件和文件。{app} 是一个不知名的网站。
    unstated: 登录页面是真的，但它要求你允许来自 {app} 的应用访问你的账号，可能还包括邮件和文件。{app} 是一个不知名的网站。
    unnamed: 这是真正的登录页面，但它要求你允许一个应用访问你的账号，可能还包括邮件和文件。链接没有说明这是谁的应用。
  device_code:
    default: 在此页面输入代码，会让另一台设备登录你的账号。只输入你自己的设备上显示的代码，绝不要输入别人发给你的代码。
  may_forward:
    default: 它夹带了另一个网址，可能会跳转到 {target}。
  hidden_destination:
    shortener: 这是短链接，Whereto 无法得知它的去向。
    tracker: 此链接要经过点击跟踪服务，Whereto 无法得知它的去向。
    gateway: 此链接要经过邮件过滤服务，Whereto 无法得知它的去向。
  unencrypted:
    default: 未加密。网络上的其他人可以查看和篡改传输的内容。
  unusual_port:
    default: 它使用端口 {port}，而不是常用端口。
  tracking_parameters:
    default: 它带有跟踪参数：{names}。
  email_in_link:
    default: 它带有一个邮箱地址，网站可以由此知道是谁打开了链接。
    storage: 链接中带有邮箱地址，而且指向一个任何人都能创建的网页。假冒的登录页面会用这种手法来显示你的名字。
  text_mismatch:
    default: 链接上写的是 {imitates}，实际打开的却是 {site}。
    forwards: 链接上写的是 {imitates}，也确实会先到那里，但它夹带了另一个网站的网址，可能会再把你转过去。
  text_on_shortener:
    default: 链接上写的是 {imitates}，但它要经过 {site}，Whereto 无法得知之后会去哪里。
  brand_in_text:
    default: 从文字上看，链接像是来自 {brand}，但它会前往 {site}。
    hidden: 从文字上看，链接像是来自 {brand}，但它要经过 {site}，Whereto 无法得知之后会去哪里。
  mail_mismatch:
    default: 链接显示的是 {imitates} 的邮箱地址，但你的邮件实际会发往 {recipient}。
    sender: 发件人名称显示的是 {imitates} 的邮箱地址，但真实地址属于 {recipient}。
  script_link:
    default: 链接上写的是 {imitates}，但它不会前往那里，而是运行自带的程序。
  file_like_host:
    default: 它看起来是 .{ending} 文件，其实是一个任何人都能建立的网站。
  file_to_app:
    document: 它会用 {app} 直接打开某个网站上的文档，浏览器无法事先检查，而这种网站任何人都能建立。
    program: 它会打开 {app}，从某个网站获取程序，浏览器无法事先检查，而这种网站任何人都能建立。
  borrowed_name:
    default: 链接先指向 {imitates}，想让人以为是官方链接，但那里只会把你转到一个不知名的网站。
  posing_page:
    title: 此页面的标题自称是 {brand}。
    heading: 此页面的大标题自称是 {brand}。
    logo: 此页面把 {brand} 的标志当作自己的标志。
    copyright: 此页面的版权声明写着 {brand}。
  scam_like_page:
    default: 此页面与已被举报的诈骗页面相似。
  broken_promise:
    address: 你打开的链接写的是 {imitates}，实际却到了 {site}。
    brand: 你打开的链接写着 {brand}，但它把你带到了 {site}。
  false_sign_in:
    default: 此页面与已被举报的虚假登录页面相似。
  doubtful_name:
    default: 这个网站不知名，名称与已被举报的诈骗网站有些相似。
  recovery_phrase:
    default: 此页面要求输入钱包的助记词或私钥。拿到它的人可以转走钱包里的全部资产。
  password_form_unencrypted:
    default: 你的密码会在没有保护的情况下发送，可能被网络上的其他人看到。
  password_form_elsewhere:
    default: 此表单会把密码发送到另一个网站：{site}。
  foreign_base:
    default: 页面的 <base> 使这个相对链接指向了另一个网站：{base}。
  fragment_leaves_page:
    default: 它看起来是页面内的跳转，但页面的基准网址会让它加载另一个页面。
  not_checked:
    scheme: 未检查。Whereto 无法识别这类链接，只有打开它的应用才知道它的去向。
    encoding: 未检查。Whereto 无法判断此网址中某个字符的编码。请将文件另存为 UTF-8，或直接复制粘贴该网址。
    damaged: 未检查。Whereto 自身的部分文件已损坏。请先导出设置，然后移除 Whereto 并重新安装。
  too_long:
    default: 链接太长（超过 2 MiB），只检查了开头部分。
  too_deep:
    default: 链接跳转超过 10 次，Whereto 无法确定它的最终去向。
  too_many:
    default: 链接中夹带的其他网址超过 100 个，Whereto 无法全部检查。
  invalid:
    empty: 这里没有网址。
    no_base: 网址不完整：相对引用需要基准网址。
    opaque_base: 这是相对网址，但此页面没有可用来解析它的基准网址。
    no_host: 协议后面缺少主机。
    bad_host: 主机中含有不允许使用的字符。
    bad_port: 端口不是 0 到 65535 之间的数字。
    bad_ip: 主机不是有效的 IP 地址。
  false_sender:
    default: 名称是 {brand}，但地址属于 {recipient}。
    no_address: 名称是 {brand}，但邮件没有给出发件人地址。
  forged_sender:
    default: 地址属于 {recipient}，但收信服务器表示它未通过 DMARC 检查，该检查用于确认邮件确实来自那里。
  reply_elsewhere:
    default: 邮件来自 {sender}，但回复会发往 {recipient}。
  password_form_in_file:
    default: 它要求输入密码。真正的登录页面在网站上，不会以文件形式发来。
  blocked_site:
    default: '{site} 上的这个网址已被你的组织列入屏蔽列表。'
reason:
  name: 其网站名称与已被举报的诈骗网站有些相似。
  brand: 它使用了知名公司或网站的名称。
  nameless: 它的标题中没有与其网址相符的名称。
  false_form: 它在任何人都能发布表单的服务上索要密码。
  shown_password: 它在不会隐藏内容的输入框中索要密码。
  few_own_links: 它指向本站其他页面的链接很少，或者根本没有。
  dead_links: 它的大多数链接不通向任何地方。
  links_away: 它指向其他网站的链接多于指向本站的链接。
  words: 它使用了诈骗中常见的词语：{signs}。

advice:
  real_site: 不要在这里登录或付款。请自行访问 {realSite}。
  brand: 不要在这里登录或付款。请通过你自己的书签或官方应用访问 {brand}。
  default: 除非你知道运营者是谁，否则不要在这里登录、付款或下载任何东西。
  file: 不要打开。如果你确实在等一份文件，请通过其他方式向发送者核实。
  consent: 除非这个应用是你自己设置的，否则不要同意。
  password: 不要在这里输入你在别处也使用的密码。
  secret: 除非你知道此网站的运营者是谁，否则不要在这里输入密码、验证码或银行卡号。
  secret_real_site: 不要在这里输入密码、验证码或银行卡号。请自行访问 {realSite}。
  phrase: 切勿在网页中输入助记词或私钥。
  mail: 不要发送任何私密信息。请改用你原本就知道的邮箱地址联系对方。
  sender: 不要回复，也不要打开其中的链接或附件。
  device_code: 不要输入这封邮件里给出的代码。
  blocked: 请勿访问。如果需要使用此网站，请联系管理员。

standing:
  owned: '{brand} 自己的网站'
  personal: 这是你设为受保护的网站之一。
  institution: 只有政府机构、学校或银行才能使用这类网址。
  tenant: 这是某个客户在 {service} 上的空间。
  open: 任何人都可以在 {service} 上创建网页，所以从网址看不出是谁制作的。
  shared: 任何人都可以在这里发布内容，所以从网址看不出是谁制作的。
  little_known: 不知名的网站
  established: Whereto 不知道这个网站由谁运营。

script:
  Latin: 拉丁字母
  Cyrillic: 西里尔字母
  Greek: 希腊字母
  Han: 汉字
  Hiragana: 平假名
  Katakana: 片假名
  Hangul: 韩文
  Bopomofo: 注音符号
  Arabic: 阿拉伯字母
  Hebrew: 希伯来字母
  Thai: 泰文
  Armenian: 亚美尼亚字母
  Georgian: 格鲁吉亚字母
  Devanagari: 天城文
  Bengali: 孟加拉文
  Gurmukhi: 古木基文
  Gujarati: 古吉拉特文
  Oriya: 奥里亚文
  Tamil: 泰米尔文
  Telugu: 泰卢固文
  Kannada: 卡纳达文
  Malayalam: 马拉雅拉姆文
  Sinhala: 僧伽罗文
  Lao: 老挝文
  Tibetan: 藏文
  Myanmar: 缅甸文
  Khmer: 高棉文
  Ethiopic: 埃塞俄比亚文
  Cherokee: 切罗基文
  Coptic: 科普特字母
  Lisu: 傈僳文
  Tifinagh: 提非纳文
  Thaana: 塔纳文
  Mongolian: 蒙古文
  Common: 符号
  Other: 其他

card:
  via: 经由 {wrappers}
  nothing: 网址中未发现可疑迹象。
  scheme: “{scheme}:”类型的链接
guard:
  back: 返回
  open: 仍然打开
  leave: 离开
  continue: 仍然继续
  real: 前往 {realSite}
  inspect: 检查
  dismiss: 关闭
  trust: 我熟悉此网站
  report: 举报
  forbidden:
    link: 你的组织不允许打开此链接。
    password: 你的组织不允许在此页面继续操作。
badge:
  links: '{count} 个可疑链接'

part:
  scheme: 协议
  username: 用户名
  password: 密码
  host: 主机
  authority: 授权部分
  ip: IP 地址
  subdomain: 子域名
  domain: 域名
  port: 端口
  path: 路径
  params: 参数
  query: 查询
  fragment: 片段
  base: 基准网址
  target: 目标
  ignored: 已忽略
address:
  written: 网址的原始写法
  reads_as: 浏览器将其解析为 {text}
  show_password: 显示密码和令牌
  username: 会发送给网站用于登录，与链接的去向无关。
  password: 任何看到链接的人都能看到它。
  params: 路径最后一段的选项，写在分号之后。
  fragment: 不会发送到服务器，但页面本身可以读取。
  fragment_for_app: 供打开链接的浏览器或应用使用。
scheme:
  https: 网页。
  http: 网页。
  wss: WebSocket 连接。
  ws: WebSocket 连接。
  ftp: 文件传输。
  ftps: 文件传输。
  sftp: 通过 SSH 进行的文件传输。
  ssh: 远程 Shell。
  telnet: 远程终端。
  file: 本机或网络共享中的文件。
  blob: 页面保存在内存中的数据。
  data: 内容就在链接本身之中。
  javascript: 在当前页面上运行的脚本。
  mailto: 用于撰写邮件。
  tel: 用于拨打电话。
  sms: 用于撰写短信。
  about: 浏览器的内部页面。
  chrome: 浏览器的内部页面。
  urn: 某个事物的持久名称。
  magnet: 通过哈希值识别的文件。
  other: 由浏览器或其他应用处理。
  encrypted: 已加密。
  unencrypted: 未加密。
  port: 默认端口为 {port}。
  locates: 它指明位置（URL）。
  names: 它只给出名称，不指明位置（URN）。
host:
  subdomain: 由域名所有者任意设定。
  suffix: 网站本身。公共后缀：{suffix}
  private_suffix: '{suffix} 对外分配名称，这是其下的一个独立网站。'
  unlisted_suffix: 网站本身。其结尾 {suffix} 不是公共后缀。
  only_suffix: 这是公共后缀，不是已注册的名称。
  one_label: 本机或局域网中的名称。
  unreadable: 浏览器无法解析此网址。
  unicode: Unicode 形式为 {name}（{scripts}）
  characters: '{count} 个非 ASCII 字符'
  looks_like: 形似 {letter}
ip:
  range:
    public: 公网 IPv{version} 地址。
    loopback: IPv{version} 环回地址，即本机。
    private: 局域网中的私有 IPv{version} 地址。
    link_local: IPv{version} 链路本地地址。
    multicast: IPv{version} 组播地址。
    reserved: 保留范围内的 IPv{version} 地址。
  form:
    canonical: 常规写法
    expanded: 不省略零
    decimal: 单个十进制数
    hex: 十六进制
    dotted_hex: 点分十六进制
    octal: 八进制
    short: 末尾几段数字合并
    mixed: 混合进制
    escaped: 使用 % 转义
    full_width: 全角字符
    mapped: IPv4 映射的 IPv6 地址
port:
  plain: 指定连接主机上的哪项服务。
  default: 这是该协议的默认端口，所以浏览器会将其省略。
  default_kept: 这是该协议的默认端口。浏览器会将其保留。
  other: 不是默认端口（默认为 {port}）。
path:
  root: 网站的根路径。
  plain: 指定向网站请求哪个页面。
  file: 以文件名 {name} 结尾
  other: 指定是哪个文件或文件夹。
  opaque: 该协议要处理的对象。
  dots: “.”表示留在当前层级，每个“..”会移除它前面的一段路径。
query:
  sent: 按此顺序发送到服务器。
  mail: 用于填写邮件。不会向网站服务器发送任何内容。
  not_sent: 供打开链接的浏览器或应用使用。不会向网站服务器发送任何内容。
  repeated: 此名称重复出现。以哪个值为准因服务器而异。
  plus: “+”代表空格。
  bare: 只有名称，没有值。
  semicolon: 浏览器只按“&”拆分，但有些服务器也会按“;”拆分。
escapes:
  written: 原始写法为 {text}
  twice: 经过多次编码。完全解码后为：{text}
  broken_escape: 这里有个“%”不构成转义序列，将保持原样。
  not_utf8: 这里有些转义字节不是有效的 UTF-8。
more:
  characters: ……还有 {count} 个字符
  items: ……还有 {count} 项
hops:
  title: 跳转过程
  destination: 最终去向
  carried: 夹带的网址，可能会跳转至此
  open: 检查
  open_label: 检查 {site}
  preview: 在新标签页中向 {site} 查询它的去向
copy:
  part: 复制{part}
  copied: 已复制
  failed: 浏览器拒绝了复制操作。
trust:
  add: 信任 {site}
  question: 要信任 {site} 吗？Whereto 将不再对它发出警告。切勿因为网页或来电者的要求而这样做。
  confirm: 确认信任
  cancel: 取消
  short: 信任
  done: 不会再对 {site} 发出警告。
  undo: 撤销
  would_say:
    trusted: 你已信任此网站，否则 Whereto 会发出警告：{detail}
    approved: 你的组织已信任此网站，否则 Whereto 会发出警告：{detail}
  silenced:
    trusted: 你已信任此网站，否则 Whereto 会发出警告：
    approved: 你的组织已信任此网站，否则 Whereto 会发出警告：
  stop: 不再信任 {site}
  nothing: 没有需要确认的内容了。你可以关闭此标签页。

popup:
  you_are_on: 你正在访问 {site}
  no_site: 此页面不属于任何网站
  views: 视图
  address: 网址
  links: 链接
  base: 基准
  warnings: '{count} 条警告'
  total: 共 {count} 条警告，其中 1 条与此网址有关。
  pause: 在此暂停（{site}）
  resume: 在此恢复（{site}）
  report_to: 就此事写邮件给 {address}
  going_to: 此标签页正在前往 {site}
  locked:
    trust: 你的组织已关闭信任网站的功能。
    pause: 你的组织已关闭暂停功能。
    both: 你的组织已关闭暂停和信任网站的功能。
unchecked:
  title: 链接未检查。
  damaged: Whereto 自身的部分文件已损坏。请先导出设置，然后移除 Whereto 并重新安装。
  paused: Whereto 已在此网站上暂停。
  failed: Whereto 的后台程序没有响应。请重新打开此窗口再试。
  no_access: Whereto 无权访问此网站。
  closed_page: 浏览器不允许扩展程序读取此页面。
  pdf: 浏览器不允许扩展程序读取 PDF 中的链接。
  busy: 页面正忙，没有响应。Whereto 会继续尝试。
  allow: 允许
  waiting: 标签页仍在等待服务器响应。
links:
  filter: 按文字、网址或警告筛选
  filter_short: 筛选
  count: '{count} 个链接'
  checking: 正在检查链接…
  loading: 页面仍在加载。
  none: 此页面没有链接。
  hidden: 该链接目前在页面上是隐藏的，可能在某个收起的菜单里。
  gone: 该链接已不在页面上。
  hidden_tag: 隐藏
  not_counted: 页面目前隐藏了此链接，因此未计入。
  pings: 点击时还会通知：
  no_match: 没有匹配的链接。
  capped: 每个框架只列出前 {count} 个链接。其余链接会在鼠标指向它们时检查。
  form: 表单
  password_form: 密码表单
  no_text: （无文字）
  written: 原文
  absolute: 绝对
  relative: 相对
  opens: 打开
  target: 链接会在哪个标签页或框架中打开
  locate: 在页面上显示
  back: 返回列表
  unfold: 显示站内链接和隐藏的重复项（{count} 个）
  copy: 复制网址
base:
  source:
    element: 来自页面的 <base> 元素。相对链接以它为基准解析。
    document: 没有 <base> 另行指定，因此使用文档自身的 URL。
    parent: 此框架没有自己的网址，因此沿用父文档的基准网址。
    none: 无。此文档中的相对链接无法解析。
  foreign: 相对链接会前往另一个网站：{site}。
  target: 由 <base> 设置。未指定目标的链接会在这里打开。
  no_target: 未指定目标的链接会在同一标签页或框架中打开。
  ignored:
    later: 只有第一个带 href 的 <base> 有效。
    unparsable: 此 <base> 不是有效的网址。
    scheme: '<base> 不能是 data: 或 javascript: 网址。'
    blocked: 页面的内容安全策略（base-uri）阻止了此 <base>。
  strays: 受基准网址影响，有 {count} 个片段链接会离开此页面。
  frame: 框架 {address}
  dropped: 基准网址末尾没有斜杠，因此相对链接会丢掉“{segment}”。如果它是文件夹，请补上斜杠。
  resources: 页面通过相对地址请求了 {count} 个文件。
  kind:
    image: 图片
    script: 脚本
    style: 样式
    frame: 框架
    media: 媒体
    other: 其他
  no_status: 无状态码

export:
  title: 导出
  json: JSON
  csv: CSV
  txt: 报告
  copy: 复制报告
  clean: 去除跟踪后复制
  indicators: 复制威胁指标
  filtered: 筛选已开启，因此导出内容包含 {total} 个链接中的 {count} 个。
  exact: 包含全部内容，包括机密值和收件人
report:
  title: Whereto 报告，共 {count} 个链接。网址已做防误点处理。
  page: 页面
  link: 链接
  form: 表单
  password_form: 密码表单
  text: 文字
  alt: 图片
  target: 目标
  trusted: 因信任而未发出的警告
  url: 解析为
  hop: 展开为
  site: 网站
  subject: Whereto 报告：{site}
  shortened: 受邮件长度限制，内容有删减（共 {total} 个链接，列出 {kept} 个）。
  tab: 标签页
  file: 文件
  mail: 邮件
  mail_subject: 主题
  sender: 发件人
  reply_to: 回复地址
  date: 日期
  attachment: 文件名
  sha256: SHA-256

menu:
  link: 检查链接
  selection: 检查所选内容
  qr: 识别二维码
  command: 打开检查器
omnibox:
  hint: 输入网站名称或网址。危险的网址会在检查器中打开。
suggest:
  title: 建议
  typed: 已补全协议
  brand: 真正的网站
  history: 来自历史记录
  guess: 推测
  offer: 是否也根据历史记录补全网址？历史记录只会在此设备上读取。
  decline: 不用了

inspector:
  tab: Whereto 检查器
  title: 检查器
  tools: 工具
  tool:
    inspect: 检查
    resolve: 解析
    encode: 编码和解码
    compare: 比较
  field: 网址、列表、文本、HTML、邮件、文档或二维码
  placeholder: 输入、粘贴或拖放到这里
  held: 已载入 {count} 个字符，内容太多，无法在此显示。
  clear: 清空
  open_file: 打开文件
  nothing: 检查器只会读取你提供的内容，绝不会打开、联网访问或保存它们。
  context: 添加链接的文字或所在页面
  link_text: 链接文字
  page: 链接所在的页面或基准网址
  goes_to: 会前往 {site}
  no_site: 不会前往任何网站
  with_text: 链接文字：{text}
  back: 返回
  unknown: 去向不明
  reading: 正在读取…
  progress: 目前找到的链接：{count}
  cancel: 取消
  cancelled: 读取已取消，未做任何检查。
  doubtful: 这可能并不是一个链接。
  capture: 页面截图
  no_links: 未在其中找到网址。
  joined: 由多行拼接而成。
  may_go_on: 下一行可能还有后续部分。
  unread: '{count} 个部分未读取'
  unchecked: '{count} 个未检查'
  warnings_only: 只看警告
  mails: '{count} 封邮件'
  attachments: '{count} 个文件'
  details: 显示详情
  show_more: 显示更多
  to_act_on: '{count} 封需要处理'
input:
  unread: 未读取：{name}。{reason}
  empty: 里面没有内容。
  limit:
    megabytes: 内容超过了检查器 {most} MB 的上限。请拆分后重试。
    links: 链接数超过了检查器的上限（{most}）。请拆分后重试。
    nodes: 标签、值或行数超过了检查器 {most} 个的上限。请拆分后重试。
    megapixels: 超过了检查器 {most} 百万像素的上限。请改用较小的图片，或减少图片数量。
    parts: 邮件、附件等部分的数量超过了检查器 {most} 个的上限。请拆分后重试。
    depth: 各部分的嵌套超过了 {most} 层。请单独打开最内层的部分。
    unpacked: 解压后超过了检查器 {most} MB 的上限。请减少一次提供的文件数量。
    packed: 压缩包内的文件数量超过了检查器 {most} 个的上限。请减少一次提供的数量。
  encoding: Whereto 无法判断这段文本的编码，一旦猜错，其中的网址就会变样。请将它另存为 UTF-8，或直接复制粘贴。
  binary: Whereto 无法读取这类文件，因此不知道其中的内容。
  picture: 无法解码这张图片。请将它另存为 PNG 或 JPEG。
  no_qr_code: 未在这张图片中找到二维码。请换一张二维码完整、清晰且更大的图片。
  other_qr_code: 有一个二维码不含网址。
  mail: 这封邮件已损坏或嵌套层数过多。请复制粘贴其中的文字。
  scripts: 其中的脚本只经过搜索，并未运行，它们可能会指向别处。
  encrypted: 此文件已加密，因此未检查其中的任何内容。诈骗者常给文件加密以躲过过滤。
  damaged: 此文件已损坏、不完整，或使用了 Whereto 不支持的压缩方式。
  old_office: 这是旧版 Office 文件或嵌入对象，Whereto 无法读取。请将文档另存为 .docx、.xlsx 或 .pptx。
  long_pdf: 此 PDF 过长或其中的图片过大，无法完整读取。请拆分后重试。
  macros: 其中含有宏，Whereto 不会读取宏。除非你知道是谁编写的，否则不要启用。
  font: 部分文字使用了 Whereto 无法解码的字体，其中的地址会被漏掉。
  damaged_qr_code: 其中有一个二维码已损坏或模糊，无法读取。
  large_picture: 这张图片太大，无法查找二维码。请使用较小的副本。
place:
  line: 第 {line} 行
  from: 发件人
  reply_to: 回复地址
  subject: 主题
  qr_code: 二维码
  page: 第 {page} 页
  name: 文件
  quoted: 被引用的发件人
edit:
  title: 编辑此网址
  segment: 路径段 {number}
  name: 参数 {number} 的名称
  value: 参数 {number} 的值
  add_segment: 添加路径段
  add_parameter: 添加参数
  remove_segment: 移除路径段 {number}
  remove_parameter: 移除参数 {number}
  copy: 复制编辑后的网址
  inspect: 检查编辑后的网址
  short: 编辑
  go: 打开
  only_web: Whereto 只能打开以 https:// 或 http:// 开头的网址。
cleaning:
  spaces: 已去除前后的空格。
  bullet: 已去除列表符号。
  quotes: 已去除引号。
  brackets: 已去除括号。
  markdown: 已从 Markdown 中提取。
  defanged: 已还原做过防误点处理的写法。
  entities: 已将所有 &amp; 转换为 &。
  scheme: 未写协议，已按 https:// 处理。
column:
  number: 序号
  level: 结论
  site: 网站
  link: 链接
  character: 字符
  code_point: 码位
  bytes: UTF-8 字节
  kind: 类别
  encoded: 写法
resolve:
  reference: 引用
  reference_example: ../img/logo.png
  base_example: https://example.com/docs/guide/intro.html
  nothing: 输入引用和基准网址，即可查看浏览器如何将两者合并。
  bad_base: 该基准网址不是有效的绝对网址。
  sources: 各部分优先取自引用，没有则取自基准网址
  from:
    reference: 来自引用
    base: 来自基准网址
    both: 来自两者
  merge: 合并路径
  kept: 基准网址，截至最后一个斜杠
  dropped: 基准网址中丢弃的部分
  added: 引用添加的部分
  dots: 移除点路径段
  dot: 丢弃“.”
  removes: “..”移除“{segment}”
  at_root: “..”止于根路径
  tidy: 浏览器对其余部分进行转义和规范化
  before: 处理前
  result: 结果
encode:
  percent: 百分号编码
  direction: 转换方向
  encode: 编码
  decode: 解码
  context: URL 的组成部分
  in:
    path: 用于路径
    query: 用于查询值
    fragment: 用于片段
    form: 用于表单值
  text: 文本
  unreserved: 非保留字符
  reserved: 保留字符
  must_escape: 必须转义
  hosts: 主机和 IP 地址
  host: 主机名或 IP 地址
  punycode: Punycode
  unicode: Unicode
  bad_host: 浏览器不会接受这样的主机名。

options:
  tab: Whereto 设置
  title: 设置
  warnings: 警告
  card:
    title: 鼠标指向链接时显示卡片
    warnings: 有警告时
    all: 所有链接
    never: 从不
  guard: 打开危险的链接或页面之前，或在可疑页面输入机密信息之前，先询问我
  guard_cautions: 对“注意”级别的警告也先询问
  guard_cautions_about: 更加严格，适合帮别人设置时选用。偶尔遇到正规链接也会询问。
  protected:
    title: 受保护的网站
    about: 添加你所用的银行或工作单位的网站。Whereto 会像对待内置品牌一样，检查仿冒它们的网站。
    add: 保护
  trusted:
    title: 信任的网站
    about: 这些网站不会触发警告。信任只针对该网站本身，不包括它跳转到的网站。在多人共用的平台上，只针对一个用户的空间或一个链接。
    add: 信任
  paused:
    title: 已暂停的网站
    about: 你访问这些网站时，Whereto 不做任何检查。
    add: 暂停
  example: example.com
  remove: 移除 {site}
  not_a_site: “{name}”不是网站名称。请输入类似 example.com 的名称。
  warns: “{name}”本身看起来就有欺骗性。如果你确定它没有问题，请先信任它。
  warns_without_trust: “{name}”本身看起来就有欺骗性，因此无法保护。
  shared: 任何人都可以在“{name}”上发布内容或创建链接。请输入你信任的那个页面或链接的网址。
  hidden: “{name}”隐藏了它的真实去向。请输入网站本身的名称，例如 example.com。
  whole_host: 任何人都可以在这里发布内容或创建链接，而此项会信任所有这些内容。请将它移除，改为信任单个页面或链接。
  newer: 这些设置由较新版本的 Whereto 保存。它们仍然有效，但用当前版本修改会丢失部分设置，因此无法修改。请先更新 Whereto。
  full: 每个列表最多可包含 {count} 个网站。
  history: 历史记录
  history_about: 这两项功能都需要浏览器授予读取历史记录的权限。历史记录只在此设备上读取，由此得出的结果也只暂存在内存中。
  complete: 根据我的历史记录补全网址
  learn: 保护我经常访问的网站
  learnt: '{count} 个网站'
  backup: 导出和导入
  backup_about: 导入时，文件中的网站会添加到你的列表，其他设置则以文件为准。
  export: 导出设置
  import: 导入设置
  imported: 设置已导入。
  imported_under_policy: 如果你的组织另有设置，则以组织的设置为准。
  imported_deceptive: “{name}”本身看起来就有欺骗性，因此未加以保护。如果你确定它没有问题，请先信任它，再重新导入。
  imported_without_history: 设置已导入。保护你经常访问的网站需要浏览器授予读取历史记录的权限，请在“历史记录”下勾选该项。
  refused: 未做任何更改。{reason}
  import_problem:
    not_json: 该文件不是 JSON，或内容不完整。
    not_settings: 该文件没有格式版本，因此不是 Whereto 的设置文件。
    newer: 该文件的格式版本为 {value}，来自较新版本的 Whereto。
    missing: 该文件缺少“{field}”。
    bad_value: 该文件中“{field}”的值无效：{value}
  shows_end: 鼠标停在跳转链接上时，显示它的最终去向
  redirects: 在弹出窗口中显示服务器的每一次跳转。这需要另一项权限，用于查看请求。
  failed: 浏览器无法保存，可能是存储空间已满。

policy:
  title: 你的组织
  set_by:
    named: 由 {organization} 设置
    unnamed: 由你的组织设置
  no_trust: 你不能自行信任网站。
  no_pause: 你不能暂停 Whereto。
  no_open_anyway: Whereto 询问时，你不能选择仍然打开链接或仍然继续。
  kept: 你自己添加的条目会保留，但不会生效：
  report_to: 点击“举报”会打开一封写给 {address} 的邮件。在你亲自发送之前，不会发出任何内容。
  problems: 策略中的以下部分已被忽略，其余部分照常生效。请告知你的管理员。
  problem:
    unknown: Whereto 没有名为“{key}”的策略。
    not_boolean: “{key}”必须是 true 或 false，但当前为 {value}。
    not_strictness: “{key}”必须是 "off"、"danger" 或 "caution"，但当前为 {value}。
    not_email: “{key}”必须是单个邮箱地址，但当前为 {value}。
    not_name: “{key}”必须是简短的名称，但当前为 {value}。
    not_list: “{key}”必须是网站列表，但当前为 {value}。
    too_many: “{key}”最多可包含 {count} 个网站，超出的部分会被忽略。
    not_a_site: “{key}”中的 {value} 不是类似 example.com 的网站名称。
    warns: “{key}”中的 {value} 本身看起来就有欺骗性。如果它是正规网站，请同时将它加入“trustedSites”。
    shared: “{key}”中包含 {value}，任何人都可以在那里发布内容或创建链接。请填写单个页面或链接的网址。
    hidden: “{key}”中包含 {value}，它隐藏了真实去向。请填写网站本身的名称。
    guard_needed: 当“allowOpenAnyway”为 false 时，“{key}”不能为 "off"。
  blocked: 已屏蔽的网站：{count} 个

welcome:
  tab: 欢迎使用 Whereto
  tagline: 看清链接的真实去向
  try: 试一试
  try_about: 把鼠标移到这个无害的示例上，或按 Tab 键选中它。
  sample: 你的账号已被冻结。请前往 {link} 核实个人信息
  quiet: 正规链接一切照常。点击危险链接时，Whereto 会先询问你。
  pin: 固定按钮
  pin_chrome: 点击工具栏中的拼图图标，再点击 Whereto 旁边的图钉。
  pin_firefox: 点击工具栏中的拼图图标，再点击 Whereto 旁边的齿轮，然后选择“固定到工具栏”。
  button: 按钮上会显示页面的警告数量，点击它可查看页面网址和链接的详细构成。
  privacy: 任何数据都不会离开你的浏览器
  privacy_about: Whereto 会读取你访问的页面，因为链接就在这些页面里。它只在此设备上进行检查，不发出任何网络请求，也不记录你访问过哪里。
  protect: 保护你所用的银行或工作单位的网站
  inspect: 检查网址
mail:
  number: 邮件 {number}
  no_subject: 无主题
  outside: 邮件之外的内容
  checks: '{server} 表示：{results}。这是该服务器的说法，Whereto 无法核实。'
  checks_unnamed: 收信服务器表示：{results}。这是该服务器的说法，Whereto 无法核实。
  no_checks: 没有服务器记录 SPF、DKIM 或 DMARC 的结果。
  not_stated: 未注明
command:
  summary: 显示链接的真实去向，并对欺骗性链接发出警告。不会获取或打开任何内容。
  help:
    urls: 检查这些地址。如果既没有地址也没有文件，则从标准输入逐行读取。
    file: 检查文件或文件夹内所有文件中的链接、发件人和附件。
    base: 以此地址为基准解析相对链接。文件夹会被视为网站，只读取其中的 HTML 和 Markdown 页面。
    fail_on: 出现此级别或更严重的警告时以 1 退出，有部分未读取时以 2 退出。
    json: 每个结果输出一行 JSON，与输出不是终端时相同。
    explain: 输出 JSON，并附上每个主机的评分及其原因。
    version: 输出版本和数据的日期。
    help: 显示此帮助。
    exclude: 跳过匹配的文件和文件夹，写法与 .gitignore 文件相同。可以多次指定。
    settings: 读取一个 JSON 文件，其中列出要保护、信任或屏蔽的网站，以及要忽略的网址和路径。
    format: 输出供人阅读的文本、供程序使用的 JSON，或为每条警告输出一条 GitHub Actions 注释。
  statuses: 退出状态：通过为 0，使用 --fail-on 时出现警告为 1，失败（如文件无法读取）为 2。
  bad_level: '--fail-on 只接受 caution 或 danger。'
  bad_base: '--base 只接受以 https:// 或 http:// 开头的完整地址。'
  bad_format: '--format 只接受 text、json 或 github。'
  bad_settings: 设置必须是一个 JSON 对象，其中 ignoreUrls 和 ignorePaths 是字符串列表。
  bad_option: '{option} 不是有效的选项，或缺少它的值。whereto --help 会列出所有选项。'
  missing: 没有这个文件或文件夹。
  denied: 没有读取权限。
  example: 示例
  also_a_file: 已将它作为网址检查。要读取同名的文件或文件夹，请在前面加上 --file。
  bad_json: '这不是有效的 JSON：{cause}'
  not_a_file: 这是管道、套接字或设备，因此未读取。
  progress: 已检查文件：{files}，链接：{links}
  total: 文件：{files}，链接：{links}，危险：{danger}，注意：{caution}，未检查：{unread}
value:
  kind:
    jwt: JWT
    json: JSON
    base64: base64
    url: URL
    data: 内容
    escaped: 已转义
    query: 参数
  not_verified: Whereto 没有验证它的签名，所以它可能是任何人写的。
  moment: '{time} UTC（{distance}）'
  expires: 此签名链接（{service}）将于 {moment} 过期。
  expired: 此签名链接（{service}）已于 {moment} 过期。
  copy: 复制此值
  copy_named: 复制 {name} 的值
  starts: 此签名链接（{service}）在 {moment} 之前无法使用。
changes:
  added: 新增：{names}
  dropped: 去掉：{names}
  changed: 改变：{names}
trail:
  title: 你是如何来到这里的
  start: 你从这里出发
  redirect: 服务器进行了跳转
  forward: 页面自行跳转
  arrival: 你到达了这里
  later: 你现在在这里
  may_lack: 中间可能还有其他跳转。Whereto 需要一项权限才能看到它们。
  from_now: 中间可能还有其他跳转。从下一个页面起，每次跳转及其状态码都会显示在这里。
  allow: 显示每一次跳转
compare:
  first: 第一个网址
  second: 第二个网址
  part: 部分
  result: 结果
  nothing: 输入两个网址，即可查看它们的区别。
  whole:
    same: 浏览器会把它们当作同一个网址。
    same_page: 浏览器为两者加载同一个页面，只有片段不同。
    different: 浏览器会把它们当作两个不同的网址。
    invalid: 其中至少有一个不是有效网址，因此只比较文字。
  likeness:
    same: 相同
    spelling: 写法不同，但对浏览器而言相同
    escapes: 对浏览器而言不同，但大多数服务器会视为相同
    different: 不同
    order: 参数相同，顺序不同
data:
  month: Whereto 学习了截至 {month} 的网络钓鱼报告。
  old: 距今已超过六个月，因此可能漏掉较新的骗术。如有新版本，请更新 Whereto。
