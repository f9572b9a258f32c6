// The words of pages' titles, headings and copyright lines. They are spelt as in calls-to-action.ts.
import type { Brand } from './brands';
import { setOf } from './set-of';

/** What any site may call its pages. They say nothing of whose page it is. */
export const PAGE_WORDS = `
  welcome back enter sign_up signup register create portal secure security official officiel oficial offiziell* personal business
  home homepage home_page start started get getting index main landing web web_app app apps desktop mobile download
  member members customer customers client clients user users support help center centre service services settings privacy policy
  auth authentication sso step next loading redirecting wait untitled document react vite com www inc notice alert center
  clone copy replica ui frontend logo logos icon image img brand banner header white black dark light color colour rgb small large
  sitio ein willkommen registrieren kundenbereich kundenportal startseite hilfe bienvenid* registr* inicio clientes personas ayuda
  bienvenue espace inscription accueil authentification identification particuliers bem_vind* pagina inicial atendimento
  accedi accesso benvenut* area clienti inloggen mijn logowanie zaloguj prihlaseni giris masuk masuk_ke dang_nhap вход войти личный кабинет 로그인
  ようこそ ダイレクト マイページ トップ ページ ホーム サービス オンライン お客さま 欢迎 歡迎 注册 首页 首頁 官方 官網 网页版 網頁版 中文版 电脑版 下载 下載 客服 中心`;

/** What a firm adds to its name for a country or in law. */
export const FIRM_WORDS = `
  group corporation corp company co ltd limited llc plc gmbh ag sa s_a n_a bv international global worldwide holdings platforms
  uk us usa united_states united_kingdom india canada australia deutschland france espana brasil mexico italia japan singapore malaysia indonesia philippines
  株式会社 有限公司`;

const MONEY = `
  bank banking online_banking internet_banking netbanking brokerage banca banco banque bancaire credit_card pay payments invest* trading
  インターネットバンキング 銀行 証券 网上银行`;

/** The words of each trade. Beside a name that is also a word, they show that the brand is meant: "Phantom Wallet". */
export const TRADE_WORDS: Readonly<Record<Brand['sector'], string>> = {
  cloud: 'mail email webmail id cloud meeting',
  social: 'for_business appeal verified',
  games: 'community gift gift_card',
  media: 'tv plus',
  banks: MONEY,
  brokers: MONEY,
  payments: MONEY,
  crypto:
    'wallet wallets crypto cryptocurrency exchange swap defi web3 dex airdrop staking bridge suite live hardware extension 钱包 錢包',
  parcels: `
    track tracking express delivery redelivery parcel package shipment customs paket sendung* zoll* envio* seguimiento colis suivi livraison
    rastre* 配送 荷物`,
  telecoms: 'mail email webmail messagerie espace_client kundencenter broadband メール 邮箱',
  shops: 'mall seller marketplace',
  travel: 'toll tolls extranet partner',
  utilities: 'energy bill',
  government: 'tax taxes refund gov gouv',
  senders: 'mail',
  personal: 'mail webmail intranet',
};

/** Words that identify a shop, which shows the logos of the firms that take its payments and carry its parcels. */
export const SHOP_WORDS = `
  checkout cart basket order shop store booking donate donation kasse warenkorb bestell* spende* carrito pedido compra tienda
  panier commande boutique carrinho loja カート 注文 購入 レジ 购物车 结算 订单`;

/** These brands have names that any site may give to one of its pages. */
export const SECTION_NAMES = setOf(
  'booking discover messenger visa windows blockchain bitcoin ethereum wikipedia',
);

/** Hosting brands, whose names appear on the placeholder, error and bot-check pages of their customers' sites. */
export const HOSTING_BRANDS = new Set(
  'Cloudflare|GoDaddy|Namecheap|OVHcloud|IONOS|STRATO|Aruba|Shopify|Square|Mailchimp|Salesforce|Rackspace|Zoho|GitHub|Xserver|Sakura Internet|Onamae.com|Muumuu Domain|Kagoya'.split(
    '|',
  ),
);
