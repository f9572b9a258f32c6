// The words with which a link's text calls on a person to act, in English, German, Spanish, French, Portuguese, Japanese
// and Chinese. Latin ones are in lower case, without accents. `_` is a space or none, and `*` any ending.

export const CALLS_TO_ACTION = {
  'sign-in': `
    sign_in sign_into sign_on log_in log_into log_on anmeld* einlogg* melden_sie_sich loggen_sie_sich inici*_sesion inicio_de_sesion acced* ingres*
    connect*_vous se_connecter me_connecter connexion identifiez_vous entrar entre acess* inici*_sessao
    ログイン サインイン ログオン 登录 登入 登陆 登錄`,
  pay: `
    pay bezahl* zahlen begleich* pagar pague paga payer payez regler reglez regularis* regulariz* quitar
    支払 納付 缴费 缴纳 繳費 付款 立即支付`,
  verify: `
    verify verification validate unlock reactivate reauthenticate verifizier* entsperr* freischalt* reaktivier* verific* verifiqu*
    desbloque* reactiv* verifie* debloqu* reativ* 本人確認 本人認証 制限解除 ロック解除 验证 驗證 解锁 解冻 实名认证`,
  collect: `
    claim redeem collect reschedule redeliver* rebook einlos* abhol* reclam* canje* cobr* reprogram* recuper* resgat*
    reagend* 受け取 受取 再配達 领取 領取 兑换`,
};

export type CallToAction = keyof typeof CALLS_TO_ACTION | 'document';

/**
 * One of these verbs with one of `DOCUMENT_OBJECTS` makes a call to open or sign a document. "Review and sign" needs no
 * object, so "and sign" is listed among the objects.
 */
export const DOCUMENT_VERBS = `
  review view open access sign esign e_sign complete download_your please_docu_sign pruf* uberpruf* ansehen anzeigen offnen unterschreib* unterzeichn* signier*
  revis* ver abrir abra firmar firme firma consult* examin* voir ouvr* signer signez visualiz* assin*
  確認 表示 開く 閲覧 署名 查看 打开 审阅 审查 签署 签名 簽署`;

export const DOCUMENT_OBJECTS = `
  document documents documento documentos doc file files folder envelope contract agreement attachment fax dokument dokumente datei dateien vertrag umschlag anhang
  archivo archivos contrato acuerdo fichier fichiers contrat enveloppe arquivo arquivos 文書 書類 ドキュメント ファイル 契約書 文档 文件 合同 协议
  and_sign review_sign und_unterschreiben und_unterzeichnen y_firm* et_sign* e_assin* して署名 并签署`;

/** The services that send documents, as `brandsIn` finds their names. In a call, the name stands for the document. */
export const DOCUMENT_SERVICES =
  'docu_sign adobe_sign adobe_acrobat_sign one_drive share_point dropbox we_transfer google_drive google_docs';

/** What such a call says of the document. */
export const DOCUMENT_WORDS =
  'this pdf attached shared secure secured completed pending freigegeben* compartid* partage* compartilhad* 共有 共享';

/** Verbs that are a call to verify only together with one of `OBJECTS`: "update your account", not "Windows update". */
export const VERBS = `
  confirm update review restore recover reset renew secure activate change keep view open connect
  bestatig* aktualisier* uberpruf* pruf* erneuer* wiederherstell* zurucksetz* aktivier* ansehen offnen
  confirm* actuali* restabl* renov* renuev* valid* activ* mett*_a_jour reinitialis* renouvel* consult* atualiz* redefin* ativ*
  確認 更新 再設定 認証 解除 変更 确认 恢复 重置 激活 认证 查看`;

export const OBJECTS = `
  account accounts password identity details information payment billing card wallet access activity membership subscription
  document documents invoice mailbox id konto kundenkonto passwort daten kundendaten zahlung* identitat zugang pushtan phototan tan dokument
  rechnung karte cuenta contrasena datos identidad tarjeta pago documento factura suscripcion compte mot_de_passe informations
  coordonnees identite carte paiement facture abonnement conta senha dados cadastro identidade cartao pagamento fatura assinatura
  parcel package delivery fee fees paket sendung gebuhr* envio paquete tasa* colis frais livraison encomenda entrega taxa
  アカウント パスワード 情報 支払い カード 口座 利用 明細 账户 帐户 账号 帳戶 帳號 密码 密碼 身份 信息`;

/** Filler words, such as "the", "here" and "now". They don't count towards making a call or an address a sentence. */
export const FILLERS = `
  a an the to into at on in of for and or your my our now here please click tap go visit continue today online immediately is has
  have been be will must required limited locked suspended expired website site page link more info see new tab opens
  jetzt hier bitte klicken sie ihr ihre ihren ihrem mein meine bei zu zum zur im auf an und der die das den sofort weiter unter besuchen
  ahora aqui por favor haga haz clic su sus tu tus mi en de del el la los las al y para visita visite ir
  maintenant ici cliquez veuillez votre vos mon sur le les du au et pour l d vous rendez
  agora clique sua seu seus suas minha no na o do da dos ao e em
  こちら 今すぐ 公式 サイト 手続 画面 会員 客様 点击 點擊 立即 请 請 您的 你的 这里 此处 前往 访问 官网 网站`;

/**
 * Before a brand, these words make it the method rather than the destination: "Sign in with Google", "Pay with PayPal".
 */
export const MEANS_BEFORE =
  'with via using through by mit per uber con mediante usando avec par com pelo pela 使用 用 通过 透過';
/** Behind a brand, these do the same, as in "Google Pay". */
export const MEANS_AFTER = 'pay で アカウントで idで 账号登录 帳號登入 扫码';

/** These make the text the title of an article: "How to log in to Netflix". */
export const ARTICLE_WORDS = `
  how why what when can cannot guide tips without vs versus wie warum anleitung como porque comment pourquoi 方法 なぜ できない とは 如何 怎么 怎样 为什么 教程`;
