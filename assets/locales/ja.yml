# Translated from en.yml by a language model. docs/translations.md says how to correct it.
name: Whereto
language: ja
summary: リンクの本当の行き先を表示し、人をだますリンクは開く前に警告します。データがブラウザの外に送られることはありません。

level:
  none: アドレスに不審な点は見つかりません
  none_short: 不審な点なし
  note: 参考
  caution: 注意
  danger: 危険
  invalid: 未確認：有効なアドレスではありません
  unchecked: 未確認
  trusted: 信頼済みのサイトです
  approved: 組織が信頼しているサイトです
  hidden: 行き先不明

punctuation:
  quoted: 「{text}」
  sentences: '{first}{second}'
  labelled: '{label}：{text}'

headline:
  instead: '{name} ではありません。詐欺の可能性があります。'
  doubt: '{name} ではないかもしれません。詐欺の可能性があります。'
  link: このリンクは詐欺の可能性があります。
  page: このページは詐欺の可能性があります。
  mail: このメールアドレスは詐欺の可能性があります。
  file: このファイルは偽装されています。詐欺の可能性があります。
  consent: '{app} にアカウントへのアクセスを許可するリンクです。詐欺の可能性があります。'
  unnamed_app: 提供元不明のアプリにアカウントへのアクセスを許可するリンクです。詐欺の可能性があります。
  unencrypted: このフォームは暗号化されていません。
  plain: 行き先は {site} です
  nowhere: 通常のウェブアドレスではありません
  attachment: このファイルは詐欺の可能性があります。
  sender: このメールは詐欺の可能性があります。
  frame: このページの一部は詐欺の可能性があります。
  resembles: '{name} のように見えますが、Whereto が把握している {name} のアドレスではありません。'
  unsure: '{name} ではないかもしれません。'
  through: '{site} を経由します'
  blocked: このサイトは組織によってブロックされています。
where:
  link: リンク先は {site} です。
  carried: '{site} に転送される可能性があります。'
  page: このサイトは {site} です。
  mail: メールの宛先は {site} です。
  form: フォームの送信先は {site} です。
  sender: 差出人のアドレスのドメインは {site} です。
  frame: この入力欄は、フレーム内に表示された {site} のページにあります。

finding:
  homograph:
    script: 「{written}」という名前は、本物に見えるだけです。{position} 文字目が違う種類の文字（{script}、{codePoint}）なので、別のサイトです。
    accent: 「{written}」という名前は本物によく似ていますが、{position} 文字目が「{character}」（{codePoint}）なので、別のサイトです。
    all: 「{written}」という名前は、本物に見えるだけです。違う種類の文字（{script}）で書かれているので、別のサイトです。
  embedded_domain:
    prefix: アドレスの先頭を「{imitates}」にして公式に見せかけていますが、実際は {site} の運営者のものです。
    inside: アドレスに「{imitates}」を入れて公式に見せかけていますが、別のサイトです。
  lookalike_letters:
    default: 「{written}」という名前は、本物では「{meant}」のところが「{typed}」になっているので、別のサイトです。
  misspelling:
    swap: 「{written}」という名前は「{name}」とつづりが違い、「{typed}」と「{meant}」が入れ替わっています。つまり、別のサイトです。
    omission: 「{written}」という名前は「{name}」とつづりが違い、「{meant}」が抜けています。つまり、別のサイトです。
    insertion: 「{written}」という名前は「{name}」とつづりが違い、「{typed}」が余分に入っています。つまり、別のサイトです。
    substitution: 「{written}」という名前は「{name}」とつづりが違い、「{meant}」が「{typed}」になっています。つまり、別のサイトです。
    several: 「{written}」という名前は「{name}」に似ていますが、つづりが違います。つまり、別のサイトです。
    hyphens: アドレスに「{written}」という名前が使われています。
    split: 「{written}」という名前は「{name}」を途中で区切ったものなので、別のサイトです。
  brand_with_lure:
    default: アドレスに「{written}」と「{lure}」が組み合わされています。詐欺でよく使われる形です。
  brand_in_subdomain:
    default: アドレスの先頭に「{written}」とありますが、実際は {site} の運営者のものです。
  brand_on_free_host:
    default: '{service} では誰でもページを作り、「{written}」という名前を付けられます。'
  brand_other_suffix:
    default: 名前は合っていますが、アドレスの末尾が「.{suffix}」です。つまり、別のサイトです。
  brand_in_name:
    default: アドレスに「{written}」という名前が使われていますが、これは誰にでもできます。
  false_suffix:
    default: アドレスは「{ending}」で終わるように見えますが、続きがあり、実際は {site} の運営者のものです。
  lure_words:
    default: あまり知られていないサイトです。名前が「{lure}」と「{otherLure}」だけでできています。どちらも、詐欺で公式に見せかけるために使われる言葉です。
  scam_like_name:
    default: あまり知られていないサイトで、名前の{signs}の部分が、報告されている詐欺サイトに似ています。
    hosted: '{service} では誰でもページを作れます。このページは、名前の{signs}の部分が、報告されている詐欺サイトに似ています。'
  odd_character:
    separator: 名前に含まれる「{character}」（{codePoint}）は、ドットやハイフン、スラッシュに似た別の文字です。ほかのサイトへのなりすましに使われることがあります。
    symbol: 名前に、通常のサイトでは使わない記号「{character}」（{codePoint}）が含まれています。
    mark: 名前の文字の 1 つに、余分な印（{codePoint}）が付いています。ほかのサイトへのなりすましに使われることがあります。
    letter: 名前に、見慣れない文字「{character}」（{codePoint}）が含まれています。ほかのサイトへのなりすましに使われることがあります。
  capital_i:
    default: 名前の中で小文字の「l」（エル）に見える文字は、大文字の「I」（アイ）です。つまり、別のサイトです。
  invalid_punycode:
    default: 名前の作りが正しくないため、アプリによっては別のサイトの名前として表示されてしまいます。
  invisible_characters:
    default: 名前に、目に見えない文字（{codePoint}）が含まれています。ほかのサイトへのなりすましに使われることがあります。
  mixed_scripts:
    default: 名前の 1 つの単語に、2 種類の文字（{script}、{otherScript}）が混ざっています。ほかのサイトへのなりすましに使われることがあります。
  lookalike_script:
    default: 名前は「{reads}」に見えますが、違う種類の文字（{script}）で書かれているので、別のサイトです。
  international_host:
    default: 英数字以外の文字を使った名前です。ネットワーク上では「xn--」で始まる形で表されます。
  userinfo_host:
    default: アドレスの先頭を「{imitates}」にして公式に見せかけていますが、ブラウザは @ より前の部分をすべて読み飛ばします。
    password: アドレスは別のサイトの名前で始まっていますが、ブラウザは @ より前の部分をすべて読み飛ばします。
  password_in_link:
    default: リンクにユーザー名とパスワードが書き込まれています。本当の行き先を隠すために使われることがあります。
  user_name:
    default: リンクの @ の前に、ユーザー名が含まれています。
  obfuscated_ip:
    decimal: このリンクは、1 つの長い数字で行き先を隠しています。正当なリンクでは使われない手口です。
    hex: このリンクは、数字と英字を組み合わせたコードで行き先を隠しています。正当なリンクでは使われない手口です。
    octal: このリンクは、数字に余分なゼロを付けて意味を変え、行き先を隠しています。正当なリンクでは使われない手口です。
    short: このリンクは、複数の数字を 1 つにまとめて行き先を隠しています。正当なリンクでは使われない手口です。
    mixed: このリンクは、何通りもの数字の書き方を混ぜて行き先を隠しています。正当なリンクでは使われない手口です。
    escaped: このリンクは、% 記号の付いたコードで行き先を隠しています。正当なリンクでは使われない手口です。
    full_width: このリンクは、数字やドットによく似た文字で行き先を隠しています。正当なリンクでは使われない手口です。
    mapped: このリンクは、数字のアドレスを別の形式に書き換えて行き先を隠しています。正当なリンクでは使われない手口です。
  plain_ip:
    default: アドレスが数字だけなので、誰が運営しているのかわかりません。企業は通常、自社のサイトに名前でリンクします。
    local: このパソコン、またはローカルネットワーク内のアドレスです。
  misread_host:
    backslash: アドレスには「{imitates}」とありますが、ブラウザが名前として読むのは、その手前の \ 記号までです。
    escapes: サイトの名前が、% 記号の付いたコードで隠されています。
    dots: サイトの名前に特殊なドットが含まれているため、実際より手前で名前が終わっているように見えます。
    hidden: サイトの名前に改行などの区切りや見えない文字が含まれているため、実際より手前で名前が終わっているように見えます。
  document_link:
    default: リンクの中にページが丸ごと入っているため、誰が作ったのかわかりません。
  brand_in_path:
    domain: アドレスに「{written}」とありますが、実際は {site} にあるページです。
    lure: アドレスに「{written}」と「{lure}」という言葉がありますが、実際は {site} にあるページです。
    copy: ページには {brand} の名前が付いていますが、{site} のようなページは誰でも作れます。
  planted_page:
    default: このページは、サイトのプログラム用フォルダーの中にあります。侵入者が偽のページを隠す場所です。サイトが不正に侵入された可能性があります。
  program_download:
    default: プログラム（.{ending}）がダウンロードされます。
    attached: .{ending} ファイルで、パソコンを乗っ取られるおそれがあります。
  disguised_file:
    double: .{seems} ファイルに見えますが、実際は .{ending} ファイルです。パソコンを乗っ取られるおそれがあります。
    text: リンクには .{seems} ファイルと書かれていますが、実際は .{ending} ファイルです。パソコンを乗っ取られるおそれがあります。
    override: ファイル名の一部を逆向きに表示して、.{ending} ファイルであることを隠しています。パソコンを乗っ取られるおそれがあります。
    page: .{seems} ファイルに見えますが、実際はウェブページ（.{ending}）で、偽のログイン画面を表示するおそれがあります。
  consent_request:
    mail: ログインページは本物ですが、{app} のアプリにメールへのアクセスを許可するよう求めています。このアプリのサイトは、あまり知られていません。
    files: ログインページは本物ですが、{app} のアプリにファイルへのアクセスを許可するよう求めています。このアプリのサイトは、あまり知られていません。
    both: ログインページは本物ですが、{app} のアプリにメールとファイルへのアクセスを許可するよう求めています。このアプリのサイトは、あまり知られていません。
    unstated: ログインページは本物ですが、{app} のアプリにアカウントへのアクセスを許可するよう求めています。メールやファイルも対象かもしれません。このアプリのサイトは、あまり知られていません。
    unnamed: 本物のログインページですが、アプリにアカウントへのアクセスを許可するよう求めています。メールやファイルも含まれる可能性があります。誰のアプリかは、リンクからはわかりません。
  device_code:
    default: このページでコードを入力すると、別の端末がアカウントにログインします。自分の端末に表示されたコードだけを入力し、人から送られたコードは入力しないでください。
  may_forward:
    default: 別のアドレスが埋め込まれており、{target} に転送される可能性があります。
  hidden_destination:
    shortener: 短縮リンクのため、行き先は Whereto にはわかりません。
    tracker: クリックを記録するサービスを経由するため、行き先は Whereto にはわかりません。
    gateway: メールフィルターを経由するため、行き先は Whereto にはわかりません。
  unencrypted:
    default: 暗号化されていません。通信の内容を、ネットワーク上のほかの人に読まれたり書き換えられたりするおそれがあります。
  unusual_port:
    default: 通常とは異なるポート（{port}）を使っています。
  tracking_parameters:
    default: 追跡用のパラメータ（{names}）が付いています。
  email_in_link:
    default: メールアドレスが含まれているため、誰が開いたかがサイトに伝わります。
    storage: リンクにメールアドレスが含まれており、行き先は誰でも作れるページです。偽のログインページが、相手の名前を表示するために使う手口です。
  text_mismatch:
    default: リンクには {imitates} と書かれていますが、実際に開くのは {site} です。
    forwards: リンクには {imitates} と書かれており、最初はそこにつながります。ただし、別のサイトのアドレスが埋め込まれていて、そちらに転送される可能性があります。
  text_on_shortener:
    default: リンクには {imitates} と書かれていますが、{site} を経由するため、その先の行き先は Whereto にはわかりません。
  brand_in_text:
    default: '{brand} からのリンクのように書かれていますが、行き先は {site} です。'
    hidden: '{brand} からのリンクのように書かれていますが、{site} を経由するため、その先の行き先は Whereto にはわかりません。'
  mail_mismatch:
    default: リンクには {imitates} のメールアドレスが表示されていますが、メールが実際に届く先は {recipient} です。
    sender: 差出人の名前には {imitates} のメールアドレスが書かれていますが、実際のアドレスは {recipient} のものです。
  script_link:
    default: リンクには {imitates} と書かれていますが、そこへは移動せず、独自のプログラムを実行します。
  file_like_host:
    default: .{ending} ファイルに見えますが、実際は誰でも作れるウェブサイトです。
  file_to_app:
    document: 誰でも作れるサイトにある文書を {app} で直接開くため、ブラウザが事前に確認できません。
    program: '{app} を開いて、誰でも作れるサイトからプログラムを取得するため、ブラウザが事前に確認できません。'
  borrowed_name:
    default: 最初に {imitates} につないで公式に見せかけていますが、そこからあまり知られていないサイトに転送されるだけです。
  posing_page:
    title: このページはタイトルで {brand} を名乗っています。
    heading: このページは見出しで {brand} を名乗っています。
    logo: このページは {brand} のロゴを自分のものとして掲げています。
    copyright: このページは著作権表示に {brand} を記しています。
  scam_like_page:
    default: このページは、報告された詐欺ページに似ています。
  broken_promise:
    address: 開いたリンクには {imitates} と書かれていましたが、着いたのは {site} です。
    brand: 開いたリンクには {brand} と書かれていましたが、{site} に移動しました。
  false_sign_in:
    default: このページは、報告された偽のログインページに似ています。
  doubtful_name:
    default: あまり知られていないサイトで、名前が報告済みの詐欺サイトにやや似ています。
  recovery_phrase:
    default: このページはウォレットのリカバリーフレーズまたは秘密鍵を求めています。渡すと、ウォレットの資産をすべて奪われるおそれがあります。
  password_form_unencrypted:
    default: パスワードが保護されずに送信されるため、ネットワーク上のほかの人に読まれるおそれがあります。
  password_form_elsewhere:
    default: このフォームは、パスワードを別のサイト（{site}）に送信します。
  foreign_base:
    default: ページの <base> により、この相対リンクの行き先は別のサイト（{base}）になります。
  fragment_leaves_page:
    default: ページ内の移動に見えますが、ページのベースの指定により、別のページが読み込まれます。
  not_checked:
    scheme: 未確認です。Whereto が対応していない種類のリンクなので、行き先はこのリンクを開くアプリにしかわかりません。
    encoding: 未確認です。このアドレスには、文字コードを判別できない文字があります。ファイルを UTF-8 で保存するか、アドレスをコピーして貼り付けてください。
    damaged: 未確認です。Whereto のファイルの一部が壊れています。設定をエクスポートしてから Whereto を削除し、もう一度インストールしてください。
  too_long:
    default: リンクが長すぎる（2 MiB 超）ため、先頭の部分しか確認できませんでした。
  too_deep:
    default: リンクの転送が 10 回を超えるため、最終的な行き先を確認できませんでした。
  too_many:
    default: リンクに 100 件を超えるアドレスが埋め込まれているため、一部は確認できませんでした。
  invalid:
    empty: アドレスがありません。
    no_base: 不完全なアドレスです。相対参照にはベースが必要です。
    opaque_base: 相対アドレスですが、このページには解決に使えるベースがありません。
    no_host: スキームの後にホストがありません。
    bad_host: ホストに使用できない文字が含まれています。
    bad_port: ポートが 0～65535 の数値ではありません。
    bad_ip: ホストが有効な IP アドレスではありません。
  false_sender:
    default: 名前は {brand} ですが、アドレスのドメインは {recipient} です。
    no_address: 名前は {brand} ですが、差出人のアドレスがありません。
  forged_sender:
    default: アドレスのドメインは {recipient} ですが、受信サーバーによると、本当にそこから送られたかを確かめる DMARC に不合格でした。
  reply_elsewhere:
    default: 差出人は {sender} ですが、返信は {recipient} に送られます。
  password_form_in_file:
    default: パスワードの入力を求めています。本物のログインページはウェブサイト上にあり、ファイルとして届くことはありません。
  blocked_site:
    default: '{site} のこのアドレスは、組織のブロックリストに載っています。'
reason:
  name: サイトの名前が、報告された詐欺サイトの名前にやや似ています。
  brand: 有名な企業やサイトの名前を使っています。
  nameless: タイトルに、アドレスと一致する名前がありません。
  false_form: 誰でもフォームを置けるサービス上でパスワードを求めています。
  shown_password: 入力内容が隠されない欄でパスワードを求めています。
  few_own_links: 同じサイトの他のページへのリンクがほとんど、またはまったくありません。
  dead_links: リンクの大半はどこにもつながっていません。
  links_away: 同じサイト内へのリンクより、他のサイトへのリンクのほうが多くなっています。
  words: 詐欺でよく使われる言葉があります：{signs}。

advice:
  real_site: ここではログインや支払いをしないでください。{realSite} にご自分で直接アクセスしてください。
  brand: ここではログインや支払いをしないでください。{brand} には、ご自分のブックマークか公式アプリからアクセスしてください。
  default: 運営者がわからない場合は、ここでログインや支払い、ダウンロードをしないでください。
  file: 開かないでください。ファイルを受け取る予定があった場合は、別の方法で送り主に確認してください。
  consent: ご自分で設定したアプリでなければ、許可しないでください。
  password: ほかでも使っているパスワードは、ここに入力しないでください。
  secret: このサイトの運営者がわからない場合は、パスワードや認証コード、カード番号を入力しないでください。
  secret_real_site: ここにはパスワードや認証コード、カード番号を入力しないでください。{realSite} にご自分で直接アクセスしてください。
  phrase: リカバリーフレーズや秘密鍵は、ウェブページには絶対に入力しないでください。
  mail: 他人に知られたくない情報は送らないでください。以前から知っているメールアドレスに連絡してください。
  sender: 返信したり、リンクや添付ファイルを開いたりしないでください。
  device_code: このメールに書かれたコードは入力しないでください。
  blocked: アクセスしないでください。このサイトが必要な場合は、管理者に問い合わせてください。

standing:
  owned: '{brand} 自身のサイト'
  personal: 「保護するサイト」の 1 つです。
  institution: このようなアドレスを持てるのは、政府機関、学校、銀行だけです。
  tenant: '{service} の利用者に割り当てられたスペースです。'
  open: '{service} では誰でもページを作れるため、アドレスからは誰が作ったのかわかりません。'
  shared: ここでは誰でもページを公開できるため、アドレスからは誰が作ったのかわかりません。
  little_known: あまり知られていないサイト
  established: このサイトの運営者は Whereto にはわかりません。

script:
  Latin: ラテン文字
  Cyrillic: キリル文字
  Greek: ギリシャ文字
  Han: 漢字
  Hiragana: ひらがな
  Katakana: カタカナ
  Hangul: ハングル
  Bopomofo: 注音符号
  Arabic: アラビア文字
  Hebrew: ヘブライ文字
  Thai: タイ文字
  Armenian: アルメニア文字
  Georgian: ジョージア文字
  Devanagari: デーバナーガリー文字
  Bengali: ベンガル文字
  Gurmukhi: グルムキー文字
  Gujarati: グジャラート文字
  Oriya: オディア文字
  Tamil: タミル文字
  Telugu: テルグ文字
  Kannada: カンナダ文字
  Malayalam: マラヤーラム文字
  Sinhala: シンハラ文字
  Lao: ラオ文字
  Tibetan: チベット文字
  Myanmar: ミャンマー文字
  Khmer: クメール文字
  Ethiopic: エチオピア文字
  Cherokee: チェロキー文字
  Coptic: コプト文字
  Lisu: リス文字
  Tifinagh: ティフィナグ文字
  Thaana: ターナ文字
  Mongolian: モンゴル文字
  Common: 記号
  Other: その他

card:
  via: '{wrappers} 経由'
  nothing: アドレスに不審な点は見つかりません。
  scheme: 「{scheme}:」形式のリンクです
guard:
  back: 戻る
  open: それでも開く
  leave: ページを離れる
  continue: それでも続ける
  real: '{realSite} へ移動'
  inspect: 調べる
  dismiss: 閉じる
  trust: このサイトを知っています
  report: 報告する
  forbidden:
    link: このリンクを開くことは、組織で許可されていません。
    password: このページで操作を続けることは、組織で許可されていません。
badge:
  links: 不審なリンク {count} 件

part:
  scheme: スキーム
  username: ユーザー名
  password: パスワード
  host: ホスト
  authority: オーソリティ
  ip: IP アドレス
  subdomain: サブドメイン
  domain: ドメイン
  port: ポート
  path: パス
  params: パラメータ
  query: クエリ
  fragment: フラグメント
  base: ベース
  target: ターゲット
  ignored: 無視
address:
  written: 書かれたままのアドレス
  reads_as: ブラウザは {text} と解釈します
  show_password: パスワードとトークンを表示
  username: ログインのためにサイトに送信されます。リンクの行き先とは関係ありません。
  password: リンクを見た人なら誰でも読めます。
  params: セミコロンの後に書かれた、パスの最後のセグメントに対するオプションです。
  fragment: サーバーには送信されません。ページ自体は読み取れます。
  fragment_for_app: リンクを開くブラウザやアプリが使います。
scheme:
  https: ウェブページです。
  http: ウェブページです。
  wss: WebSocket 接続です。
  ws: WebSocket 接続です。
  ftp: ファイル転送です。
  ftps: ファイル転送です。
  sftp: SSH によるファイル転送です。
  ssh: リモートシェルです。
  telnet: リモート端末です。
  file: このパソコンまたはネットワーク共有にあるファイルです。
  blob: ページがメモリに保持しているデータです。
  data: 内容はリンク自体に含まれています。
  javascript: 現在のページで実行されるスクリプトです。
  mailto: メールを作成します。
  tel: 電話をかけます。
  sms: ショートメッセージを作成します。
  about: ブラウザの内部ページです。
  chrome: ブラウザの内部ページです。
  urn: 対象に付けられた永続的な名前です。
  magnet: ハッシュ値で識別されるファイルです。
  other: ブラウザまたは別のアプリが処理します。
  encrypted: 暗号化されます。
  unencrypted: 暗号化されません。
  port: 既定のポートは {port} です。
  locates: 場所を示します（URL）。
  names: 名前だけを示し、場所は示しません（URN）。
host:
  subdomain: ドメインの所有者が自由に決められます。
  suffix: サイトの本体です。パブリックサフィックス：{suffix}
  private_suffix: 利用者に名前を割り当てている {suffix} の下にある、独立したサイトです。
  unlisted_suffix: サイトの本体です。末尾の {suffix} はパブリックサフィックスではありません。
  only_suffix: パブリックサフィックスであり、登録された名前ではありません。
  one_label: このパソコン、またはローカルネットワーク内の名前です。
  unreadable: ブラウザはこのアドレスを解釈できません。
  unicode: Unicode では {name}（{scripts}）
  characters: ASCII 以外の文字 {count} 個
  looks_like: '{letter} に類似'
ip:
  range:
    public: グローバル IPv{version} アドレスです。
    loopback: IPv{version} のループバックアドレスで、このパソコン自身を指します。
    private: ローカルネットワーク内のプライベート IPv{version} アドレスです。
    link_local: IPv{version} のリンクローカルアドレスです。
    multicast: IPv{version} のマルチキャストアドレスです。
    reserved: 予約済みの範囲にある IPv{version} アドレスです。
  form:
    canonical: 通常の表記
    expanded: ゼロを省略しない表記
    decimal: 1 つの 10 進数
    hex: 16 進数
    dotted_hex: ドット区切りの 16 進数
    octal: 8 進数
    short: 末尾の数値をまとめた表記
    mixed: 基数が混在した表記
    escaped: '% エスケープ表記'
    full_width: 全角表記
    mapped: IPv4 射影 IPv6 アドレス
port:
  plain: ホストのどのサービスに接続するかを示します。
  default: このスキームの既定値なので、ブラウザは省略します。
  default_kept: このスキームの既定値です。ブラウザは省略せずに残します。
  other: 既定値（{port}）とは異なります。
path:
  root: サイトの最上位です。
  plain: サイトにどのページを要求するかを示します。
  file: 末尾はファイル名 {name} です
  other: どのファイルやフォルダかを示します。
  opaque: スキームが処理する対象です。
  dots: 「.」は同じ階層にとどまり、「..」は 1 つごとに直前のセグメントを取り除きます。
query:
  sent: この順序でサーバーに送信されます。
  mail: メールの各欄に入力されます。ウェブサーバーには何も送信されません。
  not_sent: リンクを開くブラウザやアプリが使います。ウェブサーバーには何も送信されません。
  repeated: この名前は重複しています。どの値が使われるかはサーバーによって異なります。
  plus: 「+」はスペースを表します。
  bare: 名前だけで、値がありません。
  semicolon: ブラウザは「&」でのみ区切りますが、「;」でも区切るサーバーがあります。
escapes:
  written: 元の表記：{text}
  twice: 複数回エンコードされています。完全にデコードした結果：{text}
  broken_escape: エスケープになっていない「%」があり、そのまま残されます。
  not_utf8: エスケープされたバイトの一部が UTF-8 ではありません。
more:
  characters: …あと {count} 文字
  items: …ほか {count} 件
hops:
  title: 行き先までの経路
  destination: 行き先
  carried: 埋め込まれた行き先（転送の可能性あり）
  open: 調べる
  open_label: '{site} を調べる'
  preview: 新しいタブで {site} のプレビューを開いて行き先を確認
copy:
  part: '{part}をコピー'
  copied: コピーしました
  failed: ブラウザがコピーを許可しませんでした。
trust:
  add: '{site} を信頼'
  question: '{site} を信頼しますか？Whereto はこのサイトについて警告しなくなります。ページや電話の相手に言われて信頼することは絶対にしないでください。'
  confirm: 信頼する
  cancel: キャンセル
  short: 信頼する
  done: 今後、{site} については警告しません。
  undo: 元に戻す
  would_say:
    trusted: 信頼済みのサイトです。信頼していなければ、Whereto は次のように警告します：{detail}
    approved: 組織が信頼しているサイトです。信頼していなければ、Whereto は次のように警告します：{detail}
  silenced:
    trusted: 信頼済みのサイトです。信頼していなければ、Whereto は次のように警告します：
    approved: 組織が信頼しているサイトです。信頼していなければ、Whereto は次のように警告します：
  stop: '{site} の信頼を解除'
  nothing: 確認することはもうありません。このタブは閉じてかまいません。

popup:
  you_are_on: 現在のサイトは {site} です
  no_site: ウェブサイトのページではありません
  views: 表示の切り替え
  address: アドレス
  links: リンク
  base: ベース
  warnings: 警告 {count} 件
  total: 警告は全部で {count} 件あり、うち 1 件はこのアドレスについてです。
  pause: ここで一時停止（{site}）
  resume: ここで再開（{site}）
  report_to: この件について {address} 宛てのメールを作成
  going_to: このタブは {site} に移動中です
  locked:
    trust: サイトを信頼する機能は、組織によって無効にされています。
    pause: 一時停止は、組織によって無効にされています。
    both: 一時停止とサイトを信頼する機能は、組織によって無効にされています。
unchecked:
  title: リンクは未確認です。
  damaged: Whereto のファイルの一部が壊れています。設定をエクスポートしてから Whereto を削除し、もう一度インストールしてください。
  paused: このサイトでは Whereto を一時停止しています。
  failed: Whereto のバックグラウンド処理が応答しませんでした。この画面を開き直すと、もう一度試します。
  no_access: Whereto には、このサイトへのアクセスが許可されていません。
  closed_page: ブラウザの制限により、拡張機能はこのページを読み取れません。
  pdf: ブラウザの制限により、拡張機能は PDF 内のリンクを読み取れません。
  busy: ページが処理中で応答しません。Whereto は引き続き確認を試みます。
  allow: 許可
  waiting: タブはまだサーバーの応答を待っています。
links:
  filter: テキスト、アドレス、警告で絞り込み
  filter_short: 絞り込む
  count: リンク {count} 件
  checking: リンクを確認しています…
  loading: ページはまだ読み込み中です。
  none: このページにリンクはありません。
  hidden: そのリンクは今、ページに表示されていません。閉じたメニューの中などにあるかもしれません。
  gone: そのリンクは、もうページにありません。
  hidden_tag: 非表示
  not_counted: このリンクは今ページに表示されていないため、件数に含めていません。
  pings: クリックは次の宛先にも通知されます：
  no_match: 一致するリンクはありません。
  capped: 一覧に表示されるのは、各フレームの最初の {count} 件だけです。残りのリンクは、マウスポインターを合わせたときに確認します。
  form: フォーム
  password_form: パスワードフォーム
  no_text: （テキストなし）
  written: 表記
  absolute: 絶対
  relative: 相対
  opens: 行き先
  target: リンクが開くタブまたはフレーム
  locate: ページ上で表示
  back: 一覧に戻る
  unfold: サイト内のリンクと非表示の重複を表示（{count} 件）
  copy: URL をコピー
base:
  source:
    element: ページの <base> 要素で指定されています。相対リンクはこれを基準に解決されます。
    document: <base> による指定がないため、ドキュメント自身の URL です。
    parent: このフレームには独自のアドレスがないため、親ドキュメントから引き継いでいます。
    none: ありません。このドキュメントでは相対リンクを解決できません。
  foreign: 相対リンクの行き先は別のサイト（{site}）になります。
  target: <base> で指定されています。ターゲットの指定がないリンクは、ここで開きます。
  no_target: ターゲットの指定がないリンクは、同じタブまたはフレームで開きます。
  ignored:
    later: href を持つ最初の <base> だけが有効です。
    unparsable: この <base> は有効なアドレスではありません。
    scheme: '<base> に data: や javascript: のアドレスは指定できません。'
    blocked: ページのコンテンツセキュリティポリシー（base-uri）が、この <base> をブロックしています。
  strays: ベースの指定により、{count} 件のフラグメントリンクがページの外に移動します。
  frame: フレーム {address}
  dropped: ベースの末尾にスラッシュがないため、相対リンクでは「{segment}」が取り除かれます。これがフォルダなら、スラッシュを追加してください。
  resources: '{count} 件のファイルが相対アドレスで要求されました。'
  kind:
    image: 画像
    script: スクリプト
    style: スタイル
    frame: フレーム
    media: メディア
    other: その他
  no_status: ステータスなし

export:
  title: エクスポート
  json: JSON
  csv: CSV
  txt: レポート
  copy: レポートをコピー
  clean: 追跡なしでコピー
  indicators: 侵害指標をコピー
  filtered: フィルターが有効なため、エクスポートされるのはリンク {total} 件中 {count} 件です。
  exact: 秘密の値や宛先も含めてすべて出力する
report:
  title: リンク {count} 件についての Whereto レポートです。アドレスは、誤って開かないよう加工してあります。
  page: ページ
  link: リンク
  form: フォーム
  password_form: パスワードフォーム
  text: テキスト
  alt: 画像
  target: ターゲット
  trusted: 信頼済みのため出さなかった警告
  url: 解決後のアドレス
  hop: 展開後のアドレス
  site: サイト
  subject: Whereto レポート：{site}
  shortened: メール用に省略しています（リンク {total} 件中 {kept} 件）。
  tab: タブ
  file: ファイル
  mail: メール
  mail_subject: 件名
  sender: 差出人
  reply_to: 返信先
  date: 日時
  attachment: ファイル名
  sha256: SHA-256

menu:
  link: リンクを調べる
  selection: 選択範囲を調べる
  qr: QR コードを読み取る
  command: 調査ツールを開く
omnibox:
  hint: サイトの名前かアドレスを入力してください。危険なものは調査ツールで開きます。
suggest:
  title: 候補
  typed: スキームを補完
  brand: 本物のサイト
  history: 履歴から
  guess: 推測
  offer: 履歴からもアドレスを補完しますか？履歴はこの端末内でのみ読み取ります。
  decline: 使わない

inspector:
  tab: Whereto 調査ツール
  title: 調査ツール
  tools: ツール
  tool:
    inspect: 調べる
    resolve: URL の解決
    encode: エンコードとデコード
    compare: 比較
  field: URL、リスト、テキスト、HTML、メール、文書、QR コード
  placeholder: ここに入力、貼り付け、またはドロップ
  held: '{count} 文字を読み込みました。多すぎるため、ここには表示できません。'
  clear: クリア
  open_file: ファイルを開く
  nothing: 調査ツールは、入力された内容を読み取るだけです。開いたり、アクセスしたり、保存したりすることはありません。
  context: リンクのテキストや掲載ページを追加
  link_text: リンクのテキスト
  page: リンクがあったページまたはベース
  goes_to: 行き先は {site} です
  no_site: 行き先はウェブサイトではありません
  with_text: リンクのテキスト：{text}
  back: 戻る
  unknown: 行き先は不明です
  reading: 読み取っています…
  progress: これまでに見つかったリンク：{count}
  cancel: キャンセル
  cancelled: 読み込みをキャンセルしたため、何も確認していません。
  doubtful: リンクとして書かれたものではないかもしれません。
  capture: ページの画像
  no_links: アドレスは見つかりませんでした。
  joined: 複数の行をつなげました。
  may_go_on: 次の行に続いている可能性があります。
  unread: 読み取れなかった部分 {count} 件
  unchecked: 未確認 {count} 件
  warnings_only: 警告のみ
  mails: メール {count} 通
  attachments: ファイル {count} 件
  details: 詳細を表示
  show_more: さらに表示
  to_act_on: 要対応 {count} 通
input:
  unread: 読み取れなかった部分：{name}。{reason}
  empty: 中身が空です。
  limit:
    megabytes: 調査ツールの上限である {most} MB を超えています。分割して、もう一度お試しください。
    links: リンクの数が、調査ツールの上限である {most} 件を超えています。分割して、もう一度お試しください。
    nodes: タグ、値、行の数が、調査ツールの上限である {most} を超えています。分割して、もう一度お試しください。
    megapixels: 調査ツールの上限である {most} メガピクセルを超えています。画像を小さくするか、枚数を減らしてください。
    parts: メールや添付ファイルなどの数が、調査ツールの上限である {most} を超えています。分割して、もう一度お試しください。
    depth: 入れ子が {most} 段を超えています。いちばん内側の部分を単独で開いてください。
    unpacked: 展開すると、調査ツールの上限である {most} MB を超えます。一度に渡すファイルを減らしてください。
    packed: 圧縮されたファイルの数が、調査ツールの上限である {most} を超えています。一度に渡す数を減らしてください。
  encoding: このテキストの文字コードを判別できません。推測を誤ると、アドレスが変わってしまいます。UTF-8 で保存するか、コピーして貼り付けてください。
  binary: Whereto はこの種類のファイルを読めないため、中身はわかりません。
  picture: この画像は読み込めません。PNG か JPEG で保存してください。
  no_qr_code: この画像には QR コードが見つかりませんでした。コード全体が、はっきりと大きく写っている画像でお試しください。
  other_qr_code: アドレスを含まない QR コードがあります。
  mail: このメールは壊れているか、入れ子が深すぎます。本文をコピーして貼り付けてください。
  scripts: 含まれるスクリプトは、中を検索しただけで実行していません。別の行き先につながる可能性があります。
  encrypted: 暗号化されているため、中身は確認していません。詐欺では、フィルターを避けるためにファイルをロックすることがあります。
  damaged: 壊れているか、途中で切れているか、Whereto が対応していない方式で圧縮されています。
  old_office: 古い形式の Office ファイルか埋め込みオブジェクトのため、Whereto では読み取れません。文書は .docx、.xlsx、.pptx のいずれかで保存してください。
  long_pdf: この PDF は長すぎるか画像が大きすぎるため、すべては読み取れません。分割して、もう一度お試しください。
  macros: マクロが含まれていますが、Whereto はマクロを読み取りません。作成者がわからない場合は有効にしないでください。
  font: テキストの一部に Whereto が解読できないフォントが使われているため、そこにあるアドレスは見落とされます。
  damaged_qr_code: 破損しているか不鮮明で、読み取れない QR コードがあります。
  large_picture: この画像は大きすぎて QR コードを探せません。縮小したコピーを使ってください。
place:
  line: '{line} 行目'
  from: 差出人
  reply_to: 返信先
  subject: 件名
  qr_code: QR コード
  page: '{page} ページ'
  name: ファイル
  quoted: 引用された差出人
edit:
  title: この URL を編集
  segment: セグメント {number}
  name: パラメータ {number} の名前
  value: パラメータ {number} の値
  add_segment: セグメントを追加
  add_parameter: パラメータを追加
  remove_segment: セグメント {number} を削除
  remove_parameter: パラメータ {number} を削除
  copy: 編集後の URL をコピー
  inspect: 編集後の URL を調べる
  short: 編集
  go: 開く
  only_web: Whereto で開けるのは、https:// または http:// で始まるウェブアドレスだけです。
cleaning:
  spaces: 前後の空白を取り除きました。
  bullet: 箇条書きの記号を取り除きました。
  quotes: 引用符を取り除きました。
  brackets: かっこを取り除きました。
  markdown: Markdown から取り出しました。
  defanged: 誤って開かないよう加工された表記を元に戻しました。
  entities: 「&amp;」をすべて「&」に変換しました。
  scheme: スキームがないため、https:// とみなしました。
column:
  number: 番号
  level: 判定
  site: サイト
  link: リンク
  character: 文字
  code_point: コードポイント
  bytes: UTF-8 バイト列
  kind: 種類
  encoded: 表記
resolve:
  reference: 参照
  reference_example: ../img/logo.png
  base_example: https://example.com/docs/guide/intro.html
  nothing: 参照とベースを入力すると、ブラウザがどのように結合するかを確認できます。
  bad_base: このベースは有効な絶対アドレスではありません。
  sources: 各部分を参照から取り、なければベースから取る
  from:
    reference: 参照から
    base: ベースから
    both: 両方から
  merge: パスを結合する
  kept: ベースの最後のスラッシュまで
  dropped: ベースから除く部分
  added: 参照から加わる部分
  dots: ドットセグメントを取り除く
  dot: 「.」を除去
  removes: 「..」で「{segment}」を除去
  at_root: 「..」はルートで停止
  tidy: ブラウザが残りをエスケープして正規化する
  before: 処理前
  result: 結果
encode:
  percent: パーセントエンコーディング
  direction: 変換の方向
  encode: エンコード
  decode: デコード
  context: URL の部分
  in:
    path: パス用
    query: クエリの値用
    fragment: フラグメント用
    form: フォームの値用
  text: テキスト
  unreserved: 非予約文字
  reserved: 予約文字
  must_escape: エスケープが必要
  hosts: ホストと IP アドレス
  host: ホスト名または IP アドレス
  punycode: Punycode
  unicode: Unicode
  bad_host: ブラウザはこれをホストとして受け付けません。

options:
  tab: Whereto の設定
  title: 設定
  warnings: 警告
  card:
    title: リンクにマウスポインターを合わせたときのカード表示
    warnings: 警告があるとき
    all: すべてのリンク
    never: 表示しない
  guard: 危険なリンクやページを開く前と、疑わしいページで秘密の情報を入力する前に確認する
  guard_cautions: 「注意」のときも確認画面を出す
  guard_cautions_about: より厳しい設定で、ほかの人のために設定する場合におすすめです。正当なリンクでも、ときどき確認画面が出ます。
  protected:
    title: 保護するサイト
    about: お使いの銀行や勤務先のサイトを追加してください。あらかじめ登録されているブランドと同じように、よく似た偽サイトがないか確認します。
    add: 保護
  trusted:
    title: 信頼済みのサイト
    about: これらのサイトでは警告を出しません。信頼の対象はそのサイトだけで、転送先は含まれません。多くの人が共同で使うサービスでは、1 利用者のスペースか 1 つのリンクだけが対象です。
    add: 信頼
  paused:
    title: 一時停止中のサイト
    about: これらのサイトを開いている間、Whereto は何も確認しません。
    add: 一時停止
  example: example.com
  remove: '{site} を削除'
  not_a_site: 「{name}」はサイトの名前ではありません。example.com のように入力してください。
  warns: 「{name}」自体に、人をだますサイトの疑いがあります。問題ないことが確かな場合は、先に信頼済みにしてください。
  warns_without_trust: 「{name}」自体に、人をだますサイトの疑いがあるため、保護できません。
  shared: 「{name}」では、誰でもページを公開したりリンクを作ったりできます。信頼するページかリンクのアドレスを 1 つ入力してください。
  hidden: 「{name}」は行き先がわからないリンクです。example.com のように、サイト自体の名前を入力してください。
  whole_host: ここでは誰でもページを公開したりリンクを作ったりできますが、そのすべてを信頼する設定になっています。これを削除し、ページかリンクを個別に信頼してください。
  newer: この設定は、より新しいバージョンの Whereto で保存されました。設定は有効ですが、このバージョンで変更すると一部が失われるため、変更できません。先に Whereto を更新してください。
  full: 1 つのリストに登録できるサイトは {count} 件までです。
  history: 履歴
  history_about: どちらの機能にも、ブラウザの閲覧履歴を読み取る許可が必要です。履歴はこの端末内で読み取り、そこから得た情報はメモリに一時的に置くだけです。
  complete: 履歴からアドレスを補完する
  learn: よく見るサイトを保護する
  learnt: '{count} サイト'
  backup: エクスポートとインポート
  backup_about: インポートすると、ファイル内のサイトが今のリストに追加され、その他の設定はファイルの内容に置き換わります。
  export: 設定をエクスポート
  import: 設定をインポート
  imported: 設定をインポートしました。
  imported_under_policy: 組織が別の設定を指定している項目には、組織の設定が適用されます。
  imported_deceptive: 「{name}」は、それ自体に人をだますサイトの疑いがあるため、保護しませんでした。問題ないことが確かな場合は、信頼済みにしてから、もう一度インポートしてください。
  imported_without_history: 設定をインポートしました。よく見るサイトを保護するには、ブラウザの閲覧履歴を読み取る許可が必要です。「履歴」でこの項目にチェックを入れてください。
  refused: 何も変更していません。{reason}
  import_problem:
    not_json: ファイルが JSON ではないか、途中で切れています。
    not_settings: 形式のバージョンが書かれていないため、Whereto の設定ファイルではありません。
    newer: このファイルは、より新しい Whereto で作られたものです（形式のバージョン：{value}）。
    missing: ファイルに「{field}」がありません。
    bad_value: ファイルの「{field}」の値が正しくありません：{value}
  shows_end: 転送リンクにポインタを置いたとき、行き先を表示する
  redirects: ポップアップにサーバーの転送をすべて表示する。これには、リクエストを確認するための別の許可が必要です。
  failed: ブラウザに保存できませんでした。保存領域がいっぱいの可能性があります。

policy:
  title: 所属する組織
  set_by:
    named: '{organization} による設定'
    unnamed: 組織による設定
  no_trust: ご自分でサイトを信頼済みにすることはできません。
  no_pause: Whereto を一時停止することはできません。
  no_open_anyway: Whereto の確認画面が出たときに、そのままリンクを開いたり操作を続けたりすることはできません。
  kept: ご自分で登録した次の項目は残っていますが、適用されません：
  report_to: 「報告する」を押すと、{address} 宛てのメールが開きます。ご自分で送信するまでは、何も送られません。
  problems: ポリシーのうち次の部分は無視され、残りが適用されています。管理者にお知らせください。
  problem:
    unknown: Whereto に「{key}」というポリシーはありません。
    not_boolean: 「{key}」には true か false を指定する必要がありますが、{value} になっています。
    not_strictness: 「{key}」には "off"、"danger"、"caution" のいずれかを指定する必要がありますが、{value} になっています。
    not_email: 「{key}」にはメールアドレスを 1 つ指定する必要がありますが、{value} になっています。
    not_name: 「{key}」には短い名前を指定する必要がありますが、{value} になっています。
    not_list: 「{key}」にはサイトのリストを指定する必要がありますが、{value} になっています。
    too_many: 「{key}」に指定できるサイトは {count} 件までです。それ以降は無視されます。
    not_a_site: 「{key}」に含まれる {value} は、example.com のようなサイトの名前ではありません。
    warns: 「{key}」に含まれる {value} は、それ自体に人をだますサイトの疑いがあります。正当なサイトであれば、「trustedSites」にも追加してください。
    shared: 「{key}」に含まれる {value} では、誰でもページを公開したりリンクを作ったりできます。個別のページかリンクのアドレスを指定してください。
    hidden: 「{key}」に含まれる {value} は、行き先がわからないリンクです。サイト自体の名前を指定してください。
    guard_needed: 「allowOpenAnyway」が false のとき、「{key}」を "off" にすることはできません。
  blocked: ブロックされているサイト：{count} 件

welcome:
  tab: Whereto へようこそ
  tagline: リンクの本当の行き先がわかります
  try: 試してみましょう
  try_about: この無害なサンプルにマウスポインターを合わせるか、Tab キーで移動してください。
  sample: お客様のアカウントは利用が制限されています。{link} で登録情報をご確認ください
  quiet: 正当なリンクは、いつもどおり使えます。危険なリンクをクリックすると、開く前に Whereto が確認画面を出します。
  pin: ボタンを固定しましょう
  pin_chrome: ツールバーにあるパズルのピースのアイコンをクリックし、Whereto の横のピンをクリックします。
  pin_firefox: ツールバーにあるパズルのピースのアイコンをクリックし、Whereto の横の歯車をクリックして、「ツールバーにピン留め」を選びます。
  button: ボタンにはページの警告の数が表示されます。クリックすると、ページのアドレスやリンクを詳しく見られます。
  privacy: データはブラウザの外に出ません
  privacy_about: Whereto が閲覧中のページを読み取るのは、そこにリンクがあるからです。確認はこの端末内で行い、ネットワーク通信はしません。どのページを見たかも記録しません。
  protect: お使いの銀行や勤務先のサイトを保護する
  inspect: URL を調べる
mail:
  number: メール {number}
  no_subject: 件名なし
  outside: メール以外の部分
  checks: '{server} による判定：{results}。これはサーバーの申告で、Whereto では確認できません。'
  checks_unnamed: 受信サーバーによる判定：{results}。これはサーバーの申告で、Whereto では確認できません。
  no_checks: SPF、DKIM、DMARC の結果は記録されていません。
  not_stated: 記載なし
command:
  summary: リンクの本当の行き先を示し、人をだますリンクを警告します。何も取得せず、何も開きません。
  help:
    urls: これらのアドレスを調べます。アドレスもファイルも指定しない場合は、標準入力の各行から読み取ります。
    file: ファイル、またはフォルダー内のすべてのファイルにあるリンク、差出人、添付ファイルを調べます。
    base: 相対リンクをこのアドレスを基準に解決します。フォルダーはサイトとして扱われ、HTML と Markdown のページだけが読み取られます。
    fail_on: このレベル以上の警告があれば 1、読み取れない部分があれば 2 で終了します。
    json: 結果ごとに JSON を 1 行出力します。出力先が端末でない場合と同じです。
    explain: 各ホストのスコアとその理由を含む JSON を出力します。
    version: バージョンとデータの日付を表示します。
    help: このヘルプを表示します。
    exclude: 一致するファイルとフォルダーを除外します。書き方は .gitignore と同じで、複数回指定できます。
    settings: 保護、信頼、ブロックするサイトと、無視する URL やパスを書いた JSON ファイルを読み込みます。
    format: 人向けのテキスト、プログラム向けの JSON、または警告ごとの GitHub Actions のアノテーションを出力します。
  statuses: 終了ステータスは、問題なしが 0、--fail-on 指定時の警告が 1、ファイルを読み取れないなどの失敗が 2 です。
  bad_level: '--fail-on には caution か danger を指定してください。'
  bad_base: '--base には https:// か http:// で始まる完全なアドレスを指定してください。'
  bad_format: '--format には text、json、github のいずれかを指定します。'
  bad_settings: 設定は 1 つの JSON オブジェクトで、ignoreUrls と ignorePaths は文字列のリストでなければなりません。
  bad_option: '{option} はオプションではないか、値がありません。whereto --help でオプションを表示できます。'
  missing: そのファイルまたはフォルダーはありません。
  denied: 読み取る権限がありません。
  example: コード例
  also_a_file: アドレスとして確認しました。この名前のファイルやフォルダーを読み取るには、前に --file を付けてください。
  bad_json: '有効な JSON ではありません：{cause}'
  not_a_file: パイプ、ソケット、またはデバイスのため、読み取りませんでした。
  progress: これまでのファイル：{files}、リンク：{links}
  total: ファイル：{files}、リンク：{links}、危険：{danger}、注意：{caution}、未確認：{unread}
value:
  kind:
    jwt: JWT
    json: JSON
    base64: base64
    url: URL
    data: 内容
    escaped: エスケープ
    query: パラメータ
  not_verified: Whereto は署名を検証していないため、誰が書いたものかはわかりません。
  moment: '{time} UTC（{distance}）'
  expires: この署名付きリンク（{service}）の有効期限は {moment} です。
  expired: この署名付きリンク（{service}）は {moment} に期限が切れました。
  copy: この値をコピー
  copy_named: '{name} の値をコピー'
  starts: この署名付きリンク（{service}）は {moment} まで使えません。
changes:
  added: 追加：{names}
  dropped: 削除：{names}
  changed: 変更：{names}
trail:
  title: ここまでの経路
  start: 出発したページ
  redirect: サーバーが転送しました
  forward: ページが自動で移動しました
  arrival: 到着したページ
  later: 現在のページ
  may_lack: 途中でほかにも転送があったかもしれません。表示するには Whereto に許可が必要です。
  from_now: 途中でほかにも転送があったかもしれません。次のページからは、すべての転送がステータスとともにここに表示されます。
  allow: すべての転送を表示する
compare:
  first: 1 つ目の URL
  second: 2 つ目の URL
  part: 部分
  result: 結果
  nothing: 2 つの URL を入力すると、違いが表示されます。
  whole:
    same: ブラウザはこの 2 つを同じアドレスとして扱います。
    same_page: ブラウザはどちらでも同じページを読み込みます。違うのはフラグメントだけです。
    different: ブラウザはこの 2 つを別のアドレスとして扱います。
    invalid: 少なくとも一方が有効なアドレスではないため、文字列だけを比較します。
  likeness:
    same: 同じ
    spelling: 書き方は違いますが、ブラウザにとっては同じです
    escapes: ブラウザにとっては別のものですが、ほとんどのサーバーは同じものとして読みます
    different: 異なります
    order: パラメータは同じで、順序が異なります
data:
  month: Whereto は {month} までのフィッシング報告から学習しています。
  old: それから 6 か月以上たっているため、新しい手口を見逃すことがあります。新しいバージョンがあれば Whereto を更新してください。
