import { readInspectInput } from '../../../src/input/inspect-line';

export const INBOX = 'https://webmail.example.net/inbox';
export const STRANGER = 'https://quiet-harbour.example/';

export function inGateway(href, depth = 1) {
  const wrapped = `https://nam12.safelinks.protection.outlook.com/?url=${encodeURIComponent(href)}`;
  return depth > 1 ? inGateway(wrapped, depth - 1) : wrapped;
}

export function linkOf(example) {
  return { page: INBOX, ...(typeof example === 'string' ? { href: example } : example) };
}

const at = (host) => `https://${host}/`;
const consent = (page, scope, app = STRANGER) =>
  `https://${page}?${new URLSearchParams({ scope, redirect_uri: app })}`;
const carrying = (count) =>
  STRANGER + Array.from({ length: count }, (_, at) => `${at ? '&' : '?'}u=https://b.example/${at}`).join('');
const LIBRARY = 'https://library.example/shelf/';

const writingTo = (address, text) => ({ href: `mailto:${address}`, text });
const checked = (sender, dmarc) => ({
  href: `mailto:${sender}`,
  role: 'sender',
  inMail: { sender, recipients: [], authentication: { dmarc: [dmarc] } },
});

/** Its score is a little under the point at which it would warn by itself. */
const FAIRLY_SCORED = 'https://member-hub.cfd/';
const SMALL_SITE = 'https://quietharbourbakery.example/';
/** A page, as `inspect` takes one. */
const page = (title, more = {}) =>
  readInspectInput(JSON.stringify({ href: SMALL_SITE, title, ...more })).link;
const signInPage = (href, title, heading = '', logo = '') =>
  page(title, { href, heading, logo, asks: 'password' });

/** For each rule, links that it finds, by level, and `honest` ones that it must leave alone. */
export const EXAMPLES = {
  homograph: {
    danger: [
      'netflіx.com',
      'аpple.com',
      'gοοgle.de',
      'amazòn.com',
      'ӏinkedin.com',
      'wíkipedia.org',
      'раураӏ.com',
      // An established site that is no protected brand, and a brand under a suffix that it doesn't use.
      'gutenḅerg.org',
      'nẹtflix-films.top',
      'рikabu.ru',
    ].map(at),
    caution: ['spàrkasse-nord.de', 'pokémon.com', 'nètflx-login.top', 'chàse-login.top'].map(at),
    honest: [
      'köln.de',
      'почта.рф',
      '東京tower.jp',
      'café.fr',
      // Each reads as an established site, and is how its language spells the word.
      'bücher.de',
      'ока.ru',
      'clínicadental.com',
      'crédit-agricole-musée.fr',
    ].map(at),
  },
  'embedded-domain': {
    danger: [
      'netflix.com.quiet-harbour.example',
      'netflix-com.example',
      'wwwnetflix.com',
      'netflixcom-films.example',
      'chase.com.quiet-harbour.example',
      'orange.fr.quiet-harbour.example',
      'amazon.de.quiet-harbour.example',
      'amazon.co.jp.quiet-harbour.example',
      'mail.ru.yandex.ru.quiet-harbour.example',
      'rakutencojp.example',
      'zalando.hu.quiet-harbour.example',
    ].map(at),
    caution: ['netflix.com.gutenberg.org', 'www.roblox.com.gl', 'paypal.com.co', 'coinbase.com.br'].map(at),
    honest: [
      'help.netflix.com',
      'www.amazon.com.au',
      'www.paypal.com.au',
      'netflix.com.mx',
      'www.paypal.com.lib.ox.ac.uk',
      'www.paypal.com.edgekey.net',
      'www.amazon.com.cdn.cloudflare.net',
      'netflix-com.gutenberg.org',
      'apple-com-shop.gutenberg.org',
      'ebay.com.gt',
      'chase.com.gl',
      'visacom.example',
      'wwwgarden.example',
      'zalando.hu.gutenberg.org',
      'netflix.com.zendesk.com',
      'orange.fr.gutenberg.org',
    ].map(at),
  },
  'lookalike-letters': {
    danger: ['netf1ix.com', 'micr0soft.com', 'instagrarn.com', 'vvhatsapp.com'].map(at),
    caution: ['netfiix.de', 'z00m.us', 'stack0verflow.com', 'netfiix-login.top', '0utlook-login.top'].map(at),
    honest: ['modernkitchen.example', 'route101.example', 'allpay.de'].map(at),
  },
  misspelling: {
    caution: [
      'netlfix.com',
      'instgram.com',
      'microsofft.com',
      'linkedim.com',
      'binence.com',
      'net-flix.com',
      'insta.gram.com',
      'netfklix.com',
      'paypall.de',
      'gooogle.de',
      'gmial.de',
      'payp4l.de',
      'steamcommunitc.ru',
      'steamcorumunlty.ru',
      'dicsord.pages.dev',
      'net.flix.com',
      'facbook.lu',
      'postbnak-garten.de',
      'get-instgram.com',
    ].map(at),
    honest: [
      'pineapple.example',
      'applebees.com',
      'finance.example',
      // Established, or named after a site that is.
      'speedify.com',
      'speedtest.lu',
      'signia.net',
      'shopity.zendesk.com',
      // A word, two words, a short name in front of a word, and a letter that no finger slips to.
      'interest.lu',
      'moonplay.lu',
      'ucloud.lu',
      'saxful.lu',
      // A hyphen of its own, another word before the same last one, and other words after the same first ones.
      'open-ei.lu',
      'estebank.lu',
      'statebankofla.lu',
      'mvlogistics.lu',
    ].map(at),
  },
  'brand-with-lure': {
    caution: [
      'netflix-billing.example',
      'paypal-verify.github.io',
      'paypal-login.sharepoint.com',
      'dropbox-shared-file.pages.dev',
      'secure.paypal.quiet-harbour.example',
    ].map(at),
    honest: ['purchase-verify.example', 'groups-login.example', 'netflix.okta.com'].map(at),
  },
  'brand-on-free-host': {
    caution: ['wellsfargo.weebly.com', 'metamask.pages.dev'].map(at),
    honest: ['pottery.weebly.com', 'netflix.github.io'].map(at),
  },
  'brand-in-subdomain': {
    caution: ['wellsfargo.quiet-harbour.example', 't-mobile.xkqzv.cc', 'dhl.bravolin.sbs'].map(at),
    honest: ['wellsfargo.zendesk.com', 'minecraft.fandom.com'].map(at),
  },
  'brand-other-suffix': {
    caution: [at('coinbase.zone')],
    honest: ['www.amazon.de', 'netflix.hr', 'www.sparkasse-bremen.de'].map(at),
  },
  'brand-in-name': { caution: [at('metamask-garden.example')], honest: [at('orange-garden.example')] },
  'false-suffix': {
    caution: [at('tanuki.co.jp.quiet-harbour.example')],
    honest: ['tanuki.co.jp', 'jp.quiet-harbour.example'].map(at),
  },
  'lure-words': {
    caution: [at('verify-account.top')],
    honest: ['verify-account.example', 'garden-support.top'].map(at),
  },
  'scam-like-name': {
    caution: [
      ...['dapps-wallet-validate.top', 'mailbox-quota-upgrade-now.weebly.com'].map(at),

      // Near misses of `false-suffix` and `lure-words`.
      at('wallet-validate.jp.quiet-harbour.top'),
      at('zxq-wallet.top'),
      at('dapps-co-wallet-validate.top'),
    ],
    honest: ['pottery-by-the-sea.top', 'dapps-wallet-validate.test'].map(at),
  },
  'odd-character': {
    caution: [
      'quiet·harbour.com',
      'quiet‐harbour.com',
      'quiet丨harbour.com',
      'quiet・harbour.com',
      'quiet☂harbour.com',
      'quiet\u0335harbour.com',
      'quietɦarbour.com',
      'ⲁⲃⲅⲇ.com',
    ].map(at),
    honest: ['col·legi.cat', 'ジョン・スミス.jp', 'ẹ̀kọ́.com', 'təbiət.az', '一番tour.jp', 'हिन्दी.com'].map(at),
  },
  'capital-i': {
    caution: [
      'viIlage-bakery.example',
      'www.mozilIa.org',
      'Quiet-harbour-onIine.example',
      'viIlage-bakery.weebly.com',
    ].map(at),
    honest: ['myIndia.example', 'QuietVilIageInn.example', 'village-bakery.example', 'www.wikIpedia.org'].map(
      at,
    ),
  },
  'invalid-punycode': { caution: [at('xn--harbour-.com')], honest: [at('xn--kln-sna.de')] },
  'invisible-characters': { caution: [at('qui\u0307etharbour.example')], honest: [at('نامه\u200cای.com')] },
  'mixed-scripts': {
    caution: [
      'quietharbоur.example',
      'harbour.comノlogin.quiet.example',
      'harbourжурнал.example',
      'журналγη.example',
    ].map(at),
    honest: ['東京タワーtour.jp', 'ノートpc.jp', '서울tour.kr'].map(at),
  },
  'lookalike-script': { caution: [at('сосорех.com')], honest: ['сосорех.рф', 'библиотека.com'].map(at) },
  'international-host': { note: [at('köln.de')], honest: [at('koeln.de')] },
  'userinfo-host': {
    danger: [
      'netflix.com',
      'netflix.com∕browse∕',
      'netflix.com%2Fbrowse',
      'netflixꓸcom',
      'paypal.me',
      'mybank.pl',
      'mybank.co.nz',
      'mybank.co.uk-login',
      'банк.рф',
      'quiet-harbour.example+netflix.com',
      'netflix.com%40mail.example',
      'www:netflix.com',
      'help%40netflix.com',
      '198.51.100.9',
      'www.mybank.do',
      'login.mybank.do',
      'mybank.do%2Flogin',
      'login+mybank.do',
      'kompas.id',
    ].map((userinfo) => at(`${userinfo}@quiet-harbour.example`)),
    honest: [
      'jane.doe@git.example',
      'jane.do@git.example',
      'jane%40gmail.com@dav.example',
      '1.2@git.example',
      'иван.петров@git.example',
      'jane.doe+git@git.example',
      'jane%40bakery.example.com@dav.example',
    ].map(at),
  },
  'password-in-link': {
    caution: [
      at('root:tulip@db.example'),
      at(':tulip@db.example'),
      { href: at('root:tulip@db.example'), page: at('root:tulip@other.example') },
    ],
    note: [at('root:tulip@webmail.example.net')],
    honest: [{ href: 'reports', page: at('root:tulip@db.example') }],
  },
  'user-name': {
    note: [at('jane@git.example'), { href: at('jane@git.example'), page: at('jane@git.example') }],
    honest: [
      'https://git.example/@jane',
      { href: 'docs', page: at('jane@git.example') },
      at('root:tulip@webmail.example.net'),
    ],
  },
  'obfuscated-ip': {
    danger: [
      ...[
        '3325256713',
        '0xC6336409',
        '0306.063.0144.011',
        '198.51.25609',
        '0xc6.51.0144.9',
        '%3198.51.100.9',
        '１９８.51.100.9',
        '[::ffff:198.51.100.9]',
        '0xC0A80101',
        '198.51.100.007',
      ].map(at),
      { href: at('0xC6336409'), page: at('198.51.100.9') },
      { href: '/a', base: at('0xC6336409') },
    ],
    honest: [
      ...['192.168.1.1', '192.168.001.001'].map(at),
      { href: '/a', page: at('[::ffff:198.51.100.9]') },
    ],
  },
  'plain-ip': {
    caution: [at('198.51.100.9')],
    note: [
      ...['127.0.0.1', '10.1.2.3', '169.254.7.7', '[::1]'].map(at),
      { href: '/a', page: at('198.51.100.9') },
    ],
    honest: [at('198.example')],
  },
  'misread-host': {
    caution: [
      'quiet.example\\@netflix.com',
      'quiet.example\\.netflix.com',
      'mybank.org\t.quiet.example',
      'mybank.org%2equiet.example',
      'mybank.org。quiet.example',
      'quiet.example:8443\\@netflix.com',
      'quiet.example\\@198.51.100.9',
      '%68arbour.example',
    ].map(at),
    note: [at('harbour。example')],
    honest: [
      'https://harbour.example\\docs\\a.html',
      at('HARBOUR.example'),
      at('quiet.example\\@www.quiet.example'),
      `${STRANGER}a\\@netflix.com`,
    ],
  },
  'document-link': {
    caution: ['data:text/html;base64,PGZvcm0+'],
    note: ['data:image/svg+xml,<svg/>'],
    honest: ['data:text/csv,a,b', 'about:text/html'],
  },
  'may-forward': {
    note: [
      'https://b.example/',
      'https%3A%2F%2Fb.example',
      'https%253A%252F%252Fb.example',
      btoa('https://b.example/'),
      '//b.example',
    ].map((value) => `https://a.example/go?to=${value}`),
    honest: ['https://a.example/go?to=/cart', 'https://a.example/go?to=https://www.a.example/'],
  },
  'hidden-destination': {
    note: [
      'https://tinyurl.com/abc',
      'https://u1.ct.sendgrid.net/ls/click?upn=a',
      'https://protect-eu.mimecast.com/s/abc',
      `https://click.quiet-harbour.example/${'a1'.repeat(12)}`,
      `${STRANGER}ls/click?upn=a`,
      'https://tinyurl.com/?id=abc',
    ],
    honest: [
      at('tinyurl.com'),
      'https://click.quiet-harbour.example/offers',
      `${STRANGER}${'a1'.repeat(12)}`,
      'https://tinyurl.com/#top',
      'https://protect-eu.mimecast.com/s/abc?domain=bakery.example',
    ],
  },
  unencrypted: {
    note: ['http://a.example/'],
    honest: [at('a.example'), 'mailto:jo@a.example', 'sftp://a.example/'],
  },
  'unusual-port': { note: [at('a.example:8443')], honest: [at('a.example:443'), 'ssh://a.example:22/'] },
  'tracking-parameters': { note: ['https://a.example/?utm_source=x'], honest: ['https://a.example/?page=2'] },
  'email-in-link': {
    caution: [
      'https://a.s3.amazonaws.com/a.html#jo@b.example',
      `https://ipfs.io/ipfs/a?${btoa('jo@b.example')}`,
      { href: 'https://a.s3.amazonaws.com/a.html#jo@b.example', role: 'page' },
    ],
    note: [
      'https://a.example/?to=jo%40b.example',
      'https://quiet-harbour.vercel.app/?to=jo@b.example',
      { href: '#jo@b.example', page: at('a.s3.amazonaws.com') },
    ],
    honest: [
      'mailto:jo@b.example',
      'mailto:jo@b.example?cc=ann@b.example',
      `https://a.example/?to=${btoa('jo@b.example')}`,
    ],
  },
  'text-mismatch': {
    danger: [{ href: STRANGER, text: 'netflix.com' }],
    caution: [
      { href: STRANGER, text: 'bakery.example' },
      { href: at('www.wikipedia.org'), text: 'https://netflix.com/browse' },
      { href: `https://www.netflix.com/out?to=${STRANGER}`, text: 'netflix.com/account' },
    ],
    note: [{ href: at('www.wikipedia.org'), text: 'netflix.com' }],
    honest: [
      { href: STRANGER, text: 'www.quiet-harbour.example' },
      { href: `https://www.netflix.com/out?to=${STRANGER}`, text: 'netflix.com/out?to=https…' },
      { href: `https://www.netflix.com/share?u=${STRANGER}`, text: 'netflix.com', page: STRANGER },

      // Only a stranger's URL makes the named site suspect, and only on another site's page.
      { href: 'https://www.netflix.com/out?to=https://www.gutenberg.org/', text: 'netflix.com/account' },
      { href: `/out?to=${STRANGER}`, text: 'netflix.com/account', page: at('www.netflix.com') },
      { href: `${STRANGER}out?to=${STRANGER}shop`, text: 'quiet-harbour.example/shop' },
      { href: '#top', text: 'www.netflix.com' },
      { href: STRANGER, text: `${STRANGER} https://bakery.example/` },
    ],
  },
  'text-on-shortener': {
    caution: [
      { href: 'https://tinyurl.com/abc', text: 'wellsfargo.com' },
      { href: 'https://www.linkedin.com/slink?code=abc', text: 'linkedin.com/login' },
    ],
    note: [
      { href: 'https://tinyurl.com/abc', text: 'netflix.com' },
      { href: 'https://t.co/abc', text: 'wellsfargo.com', page: at('x.com') },
      { href: '/aclk?sa=l&adurl', text: 'https://www.wellsfargo.com', page: at('www.google.com') },
      { href: 'https://protect-eu.mimecast.com/s/abc', text: 'wellsfargo.com' },
    ],
    honest: [
      { href: 'https://tinyurl.com/abc', text: 'tinyurl.com/abc' },
      { href: at('www.wikipedia.org'), text: 'netflix.com' },
    ],
  },
  'brand-in-text': {
    caution: [
      ...[
        'Log in to Netflix',
        'Sign in to Chase',
        'Connect your MetaMask wallet',
        'Log in to NetfIix',
        'Ihr Netflix-Konto bestätigen',
        'Inicia sesión en BBVA',
        'Mettre à jour mon compte Ameli',
        'Pague sua fatura Nubank',
        '楽天カードにログイン',
        '立即验证您的支付宝账户',
        'Review and sign with DocuSign',
        'DocuSign: Review & Sign',
        'Sign with DocuSign',
        'Review in DocuSign',
        'Review and sign with Adobe Acrobat Sign',
        'Open in OneDrive',
        'Download your WeTransfer files',
        'Review DocuSign document from Jo Smith',
        'Sign the agreement via Adobe Sign',
        'Open the shared file in OneDrive',
        'Vertrag mit DocuSign unterschreiben',
        'Firmar el contrato en DocuSign',
        'Signer le document avec DocuSign',
        'Assinar documento no DocuSign',
        'DocuSignで文書を確認',
        '通过DocuSign签署文件',
      ].map((text) => ({ href: STRANGER, text })),
      { href: 'https://tinyurl.com/abc', text: 'Log in to Netflix' },
      { href: 'https://tinyurl.com/abc', text: 'Claim your PayPal refund' },
      { href: at('git.quiet-harbour.pages.dev'), text: 'Sign in to GitLab' },
      { href: 'https://www.dropbox.com/scl/fi/a', text: 'Log in to Netflix' },
      { href: '/view/a', text: 'Log in to Netflix', page: at('sites.google.com') },
    ],
    honest: [
      ...[
        'Log in with Facebook',
        'Pay via PayPal',
        'Google Pay',
        'Googleでログイン',
        'How to log in to Netflix',
        'Netflix makes everyone log in again after big outage',
        'Log in to discover more',
        'Claim your Free gift',
        'Netflix update',
        'DocuSign review',
        'Sign up for Dropbox',
        'Download Dropbox',
        'Netflix documentary review',
        'View the Stripe documentation',
        'View Microsoft Word document',
        'Microsoft contract under review',
        'Sign up for Netflix',
        'How to sign a document with DocuSign',
        'ミニアマゾンにログイン',
      ].map((text) => ({ href: STRANGER, text })),
      { href: at('www.wikipedia.org'), text: 'Log in to Netflix' },
      { href: '/netflix', text: 'Log in to Netflix', page: STRANGER },
      { href: at('git.quiet-harbour.example'), text: 'Sign in to GitLab' },
      { href: 'https://tinyurl.com/abc', text: 'Claim your Netflix' },
      { href: STRANGER, text: '支付宝' },
      { href: STRANGER, text: 'Claim your Orange' },
      { href: STRANGER, text: 'Log in to Orange County Library' },
      { href: STRANGER, text: 'Netflix account' },
      { href: 'https://www.dropbox.com/scl/fi/a', text: 'View Dropbox document' },
      { href: 'https://protect-eu.mimecast.com/s/abc', text: 'Log in to Netflix' },
    ],
  },
  'mail-mismatch': {
    caution: [
      { href: 'mailto:help@quiet-harbour.example', text: 'Write to help@netflix.com' },
      { href: 'mailto:help@netflix.com?bcc=a@quiet-harbour.example', text: 'help@netflix.com' },
      { href: 'mailto:jo@quiet-harbour.example', text: 'jo@bakery.example' },
    ],
    note: [{ href: 'mailto:jo@example.net', text: 'jo@old-name.example' }],
    honest: [
      { href: 'mailto:Sales@mail.bakery.example?subject=a@b.example', text: 'info@bakery.example' },
      { href: 'mailto:jo@bakery.example', text: 'jo@bakery.exampleまで' },
      { href: 'mailto:jo@bakery.example', text: 'Write to us' },
      { href: 'mailto:help@google.com', text: 'help@youtube.com' },
      { href: `${STRANGER}?to=jo@b.example`, text: 'jo@bakery.example' },
    ],
  },
  'false-sender': {
    caution: [
      writingTo('billing8841@gmail.com', 'PayPal Billing'),
      writingTo('a@paypal.tk', 'PayPal Support'),
      writingTo('a@coinbase.ie', 'Coinbase Support'),
      writingTo('a@gmail.com', 'ING'),
      writingTo('a@outlook.com', 'Microsoft account team'),
      writingTo('a@quiet-harbour.example', 'Apple'),
      writingTo('a@quiet-harbour.example', 'Chase Online Alerts'),
      writingTo('a@quiet-harbour.example', 'Help desk | DocuSign'),
      writingTo('a@quiet-harbour.example', 'P a y P a l'),
      writingTo('a@gmail.com', 'Netflix via Mail'),
      { ...writingTo('a@gmail.com', 'Gmail'), role: 'sender' },
    ],
    honest: [
      writingTo('a@quiet-harbour.example', 'Ann via LinkedIn'),
      writingTo('a@gmail.com', 'Chase'),
      writingTo('a@gmail.com', 'Chase Morgan'),
      writingTo('a@gmail.com', 'Gmail'),
      writingTo('a@gmail.com', 'Netflix Fan Club'),
      writingTo('a@facebookmail.com', 'Facebook'),
      writingTo('a@e.microsoftsupport.com', 'Microsoft Support'),
      writingTo('a@paypal.co.uk', 'PayPal'),
      writingTo('a@paypal.pl', 'PayPal'),
      writingTo('a@e.amazon.com.be', 'Amazon'),
      writingTo('a@seznam.cz', 'Ing. Novak'),
      writingTo('a@cc.yahoo.com', 'Yahoo'),
      writingTo('a@quiet-harbour.example', 'Ask us how to pay with PayPal'),
    ],
  },
  'forged-sender': {
    caution: [checked('service@paypal.com', 'fail')],
    honest: [
      checked('service@paypal.com', 'pass'),
      checked('jo@gmail.com', 'fail'),
      checked('jo@quiet-harbour.example', 'fail'),
    ],
  },
  'reply-elsewhere': {
    note: [{ href: 'mailto:jo@gmail.com', role: 'reply-to', inMail: { sender: 'jo@bakery.example' } }],
    honest: [
      { href: 'mailto:a@bakery.example', role: 'reply-to', inMail: { sender: 'b@news.bakery.example' } },
    ],
  },
  'password-form-in-file': {
    caution: [{ href: `${STRANGER}post`, role: 'password-form', isInFile: true }],
    honest: [
      { href: `${STRANGER}post`, role: 'form', isInFile: true },
      { href: `${STRANGER}post`, role: 'password-form' },
    ],
  },
  'brand-in-path': {
    caution: [
      `${STRANGER}www.netflix.com/`,
      `${STRANGER}img/netflix/en/login.php`,
      'https://sites.google.com/view/wells-fargo-verify',
      `${STRANGER}chase.com/`,
      ...['www.gov.uk/refund', 'irs.gov', 'tax.service.gov.uk', 'impots.gouv.fr-compte', 'nenkin.go.jp/'].map(
        (path) => STRANGER + path,
      ),
      'https://youtube.quiet-harbour.example/login.html',
      'https://youtube.quiet-harbour.example/account/update-payment',
      `${STRANGER}elster.de/erstattung`,
      ...['Netflix/', 'apple-clone', 'Amazon_Home-Page2/index.html'].map(
        (path) => `https://jane.github.io/${path}`,
      ),
      `${STRANGER}metamask.io/`,
      { href: `${STRANGER}netflix.com/`, role: 'page' },
      { href: '/view/netflix.com', page: at('sites.google.com') },
    ],
    honest: [
      'https://quiet-harbour.example/logos/1password-icon.svg',
      `${STRANGER}blog/verification-layer-netflix-case-study`,
      `${STRANGER}src/main.go`,
      `${STRANGER}blog/gov.uk-design-system`,
      `${STRANGER}paypal/payment`,
      `${STRANGER}gov/2026`,
      'https://gitlab.quiet-harbour.example/users/sign_in',
      'https://youtube.quiet-harbour.example/videos',
      'https://jane.github.io/youtube-downloader/',
      'https://jane.github.io/apple/',
      'https://jane.github.io/netflix/architecture.html',
      `${STRANGER}netflix-clone`,
      `${STRANGER}how-to-fix-netflix-login`,
      `${STRANGER}login/facebook`,
      `${STRANGER}apple/login`,
      `${STRANGER}github.com/jo/tool`,
      `${STRANGER}2011/https://netflix.com/`,
      'https://www.gutenberg.org/netflix.com/login',
      { href: '/netflix.com', page: STRANGER },
      `${STRANGER}orange.fr/`,
      `${STRANGER}2011/https:/netflix.com/`,
      'https://tinyurl.com/netflix.com',
      'https://archive.vn/netflix.com',
      'https://sites.google.com/view/youtube.com',
      { href: `${STRANGER}netflix.com/`, page: at('quiet--harbour-example.translate.goog') },
    ],
  },
  'planted-page': {
    caution: [
      ...[
        'wp-includes/fonts/post/',
        'wp-admin/css/a/index.php',
        '.well-known/pki-validation/a/b.html',
        'wp-content/plugins/a/login.php',
      ].map((path) => STRANGER + path),
      { href: `${STRANGER}wp-includes/fonts/post/`, role: 'page' },
    ],
    honest: [
      ...[
        'wp-admin/post.php',
        'wp-admin/network/sites.php',
        'wp-includes/images/smile.png',
        'wp-content/uploads/2026/map.html',
      ].map((path) => STRANGER + path),
      'https://github.com/WordPress/WordPress/blob/master/wp-includes/blocks/index.php',
      { href: '/wp-includes/js/tinymce/help.php', page: STRANGER },
      { href: `${STRANGER}wp-content/plugins/a/login.php`, role: 'page' },
    ],
  },
  'device-code': {
    note: [
      'microsoft.com/devicelogin',
      'login.microsoftonline.com/common/oauth2/deviceauth',
      'www.google.com/device',
      'github.com/login/device',
    ].map((page) => `https://${page}`),
    honest: ['https://www.microsoft.com/devices', `${STRANGER}devicelogin`],
  },
  'program-download': {
    note: [`${STRANGER}setup.EXE`],
    honest: [`${STRANGER}setup.exe.html`, `${STRANGER}app.js`, `${STRANGER}.exe`, 'file:///C:/setup.exe'],
  },
  'disguised-file': {
    danger: [
      `${STRANGER}scan.pdf.scr`,
      `${STRANGER}scan.pdf%20%20%20.lnk/open`,
      `${STRANGER}get?file=scan.pdf.exe`,
      `${STRANGER}scan\u202egpj.exe`,
      { href: `${STRANGER}a.msi`, text: 'Statement (PDF)' },
    ],
    caution: [`${STRANGER}scan.docx.js`],
    honest: [
      'https://www.gutenberg.org/search?q=scan.pdf.exe',
      'https://www.gutenberg.org/lib/export.pdf.js',
      `${STRANGER}tool-1.2.exe`,
      { href: `${STRANGER}a.msi`, text: 'PDF Editor for Windows' },
      `${STRANGER}app.js/scan.pdf.html`,
    ],
  },
  'file-like-host': {
    caution: [at('receipt-0417.zip'), { href: at('holiday.mov'), text: 'holiday.mov' }],
    honest: [
      at('jane.zip'),
      { href: at('jane.zip'), text: 'https://jane.zip' },
      `${STRANGER}receipt.zip`,
      { href: at('receipt-0417.zip'), page: at('receipt-0417.zip') },
    ],
  },
  'file-to-app': {
    caution: [`ms-excel:ofv|u|${STRANGER}a.xlsm`],
    danger: [
      `ms-appinstaller:?source=${STRANGER}a.msix`,
      'search-ms:query=a&crumb=location:%5C%5Cquiet-harbour.example@80%5Ca',
    ],
    honest: [
      'ms-word:ofe|u|https://acme.sharepoint.com/a.docx',
      { href: `ms-word:ofe|u|${STRANGER}a.docx`, page: STRANGER },
      `microsoft-edge:${STRANGER}`,
      'search-ms:query=a&crumb=location:C:%5CUsers',
    ],
  },
  'consent-request': {
    caution: [
      consent('login.microsoftonline.com/common/oauth2/v2.0/authorize', 'openid Files.ReadWrite.All'),
      consent('accounts.google.com/o/oauth2/v2/auth', 'https://mail.google.com/'),
      consent('login.microsoftonline.com/common/adminconsent', ''),
      consent('login.windows.net/common/oauth2/v2.0/authorize', 'Mail.Read'),
      consent('login.microsoftonline.com/common/oauth2/authorize', 'openid'),
      consent('login.microsoftonline.com/common/oauth2/v2.0/authorize', 'Mail.Read', ''),
      consent(
        'accounts.google.com/o/oauth2/auth',
        'https://mail.google.com/',
        'storagerelay://https/quiet-harbour.example?id=a',
      ),
      `https://login.microsoftonline.com/common/oauth2/v2.0/authorize?Scope=Mail.Read&Redirect_URI=${STRANGER}`,
      {
        href: `${consent('login.microsoftonline.com/common/oauth2/authorize', '')}&prompt=consent`,
        role: 'page',
      },
      consent(
        'login.microsoftonline.com/common/oauth2/v2.0/authorize',
        'https://graph.microsoft.com/.default',
      ),
    ],
    honest: [
      consent(
        'accounts.google.com/o/oauth2/v2/auth',
        'openid email https://www.googleapis.com/auth/drive.file',
      ),
      consent('accounts.google.com/o/oauth2/v2/auth', 'https://mail.google.com/', at('www.gutenberg.org')),
      { href: consent('accounts.google.com/o/oauth2/v2/auth', 'https://mail.google.com/'), page: STRANGER },
      consent('login.microsoftonline.com/common/oauth2/v2.0/authorize', 'openid', ''),
      consent(
        'accounts.google.com/o/oauth2/auth',
        'https://mail.google.com/',
        'storagerelay://https/www.gutenberg.org?id=a',
      ),
      { href: consent('login.microsoftonline.com/common/oauth2/authorize', 'openid'), role: 'page' },
      consent('www.google.com/search', 'https://mail.google.com/'),
    ],
  },
  'script-link': {
    caution: [{ href: 'javascript:go()', text: 'netflix.com' }],
    honest: [{ href: 'javascript:go()', text: 'Next page' }],
  },
  'blocked-site': {
    danger: [
      'https://a.blocked.example/',
      'https://www.google.com/url?q=https://blocked.example/',
      'https://sites.google.com/view/bad/home',
    ],
    honest: ['https://unblocked.example/', 'https://www.office.com/', 'https://sites.google.com/view/club'],
  },
  'borrowed-name': {
    caution: [`https://www.google.de/url?q=${STRANGER}`, `https://www.google.de/aclk?adurl=${STRANGER}`],
    honest: [
      `https://www.googleadservices.com/pagead/aclk?adurl=${STRANGER}`,
      { href: `https://www.google.de/url?q=${STRANGER}`, text: STRANGER },
      inGateway(STRANGER),
      { href: 'https://quiet--harbour-example.translate.goog/', role: 'page' },
      { href: `https://www.google.de/url?q=${STRANGER}shop`, page: STRANGER },
    ],
  },
  'posing-page': {
    danger: [page('Netflix', { href: 'https://netflix-billing.example/' })],
    caution: [
      ...[
        ['Log in to your PayPal account', ''],
        ['Netflix', ''],
        ['Chase', ''],
        ['Facebook - Log In or Sign Up', ''],
        ['Amazonサインイン', ''],
        ['Sign in to Chase', 'Welcome back'],
        ['Document', 'Bei PayPal anmelden'],
        ['Login', 'Coinbase'],
        ['Office 365 Login', ''],
        ['Loggen Sie sich bei PayPal ein', ''],
        ['DocuSign Login - Enter your password to sign in', ''],
      ].map(([title, heading]) => signInPage('https://quietharbourbakery.example/', title, heading)),
      signInPage(
        'https://quietharbourbakery.example/',
        'Sign in to your account',
        'Enter password',
        'Microsoft',
      ),
      signInPage('https://quietharbour.pages.dev/', 'Sign in to Outlook'),
      signInPage('https://quietharbourbakery.example/', 'Verify your PayPal account'),
      signInPage('https://quietharbour.s3.amazonaws.com/', 'Sign in to Outlook'),
      signInPage('https://orange-harbour.pages.dev/', 'Log in to Orange'),
      signInPage('https://sites.google.com/view/a', 'Sign in to Outlook'),
    ],
    honest: [
      ...[
        ['Sign in with Google', ''],
        ['Sign in · GitLab', 'GitLab Community Edition'],
        ['Netflix - Harbour Film Club', 'Netflix'],
        ['How to log in to PayPal', ''],
        ['Booking', 'Sign in'],
        ['Visa Login', ''],
        ['Adobe Connect Login', ''],
        ['Sign in', 'Connect your Amazon account'],
      ].map(([title, heading]) => signInPage('https://quietharbourbakery.example/', title, heading)),
      signInPage('https://mail.quietharbourbakery.example/', 'Outlook', 'Outlook sign in'),
      signInPage('https://playlist-sorter.example/', 'Login | Spotify Playlist Sorter'),
      signInPage('https://harbour-ledger.example/', 'Login - Ledger'),
      signInPage('https://orange-harbour.example/', 'Log in to Orange'),
      signInPage('https://quietharbour.duckdns.org/', 'Sign in · GitLab'),
      signInPage('https://www.paypal.com/', 'Log in to your PayPal account'),
      signInPage('http://localhost:3000/', 'Log in to your PayPal account'),
    ],
  },
  'scam-like-page': {
    caution: [
      page('Webmail Sign-in', { href: 'https://quietharbour.pages.dev/' }),
      page('Claim the Coinbase season two rewards', {
        href: 'https://quietharbour.pages.dev/wallet',
        heading: 'Connect your wallet',
      }),
    ],
    honest: [page('Why I left Google'), page('Our Coinbase report | Quiet Harbour', { asks: 'password' })],
  },
  'false-sign-in': {
    caution: [
      signInPage('https://quietharbour.s3.amazonaws.com/a.html', 'Sign in'),
      signInPage('https://quietharbour.s3.amazonaws.com/a.html', 'Scan_0042.pdf'),
      signInPage('https://quietharbour.weebly.com/', 'Home | My Site'),
      signInPage(`${SMALL_SITE}images/old/index.php`, 'Webmail Login'),
    ],
    honest: [
      signInPage('https://quietharbour.vercel.app/', 'Sign in'),
      signInPage(`${SMALL_SITE}apps/rc/?_task=login`, 'Roundcube Webmail'),
      signInPage('https://mail.quietharbourbakery.example/', 'Webmail Login'),
      signInPage(`${SMALL_SITE}roundcube/`, 'Roundcube Webmail :: Welcome to Roundcube Webmail'),
    ],
  },
  'doubtful-name': {
    caution: [signInPage(FAIRLY_SCORED, 'Sign in')],
    honest: [
      page('Member Hub', { href: FAIRLY_SCORED }),
      signInPage('https://quietharbourbakery.com/', 'Sign in'),
    ],
  },
  'recovery-phrase': {
    caution: [page('Restore', { asks: 'phrase' })],
    honest: [page('Restore'), page('Restore', { href: 'https://metamask.io/', asks: 'phrase' })],
  },
  'broken-promise': {
    danger: [page('Welcome', { text: 'dhl.com' }), page('Welcome', { text: 'https://www.gov.uk/refund' })],
    caution: [
      page('Welcome', { text: 'www.fernwoodgoods.com/sale' }),
      page('Welcome', { text: 'www.fernwoodgoods.com/sale', href: 'https://oo.example/' }),
      page('Welcome', { text: 'Sign in to PayPal' }),
      page('Sign in', { text: 'dhl.com', href: `${SMALL_SITE}?back=https://www.dhl.com/` }),
      page('Welcome', { text: 'PayPal', asks: 'password' }),
    ],
    honest: [
      page('Welcome', { text: 'dhl.com', href: 'https://www.dhl.de/' }),
      page('Welcome', { text: 'dhl.com', href: 'https://www.theguardian.com/' }),
      page('Welcome', { text: 'quietharbour.com' }),
      page('Sign in', { text: 'fernwoodgoods.com', href: `${SMALL_SITE}?back=https://fernwoodgoods.com/` }),
      page('Welcome', { text: 'Amazon.com review' }),
      page('Welcome', { text: 'https://bit.ly/abc' }),
      page('Welcome', { text: 'PayPal' }),
    ],
  },
  'password-form-unencrypted': {
    caution: [{ href: 'http://a.example/', role: 'password-form' }],
    honest: [
      { href: 'http://192.168.0.1/', role: 'password-form' },
      { href: 'http://a.example/', role: 'form' },
      { href: 'http://quietharbour.onion/', role: 'password-form' },
    ],
  },
  'password-form-elsewhere': {
    note: [{ href: STRANGER, role: 'password-form' }],
    honest: [
      { href: at('id.example.net'), role: 'password-form' },
      { href: at('accounts.google.com'), page: at('www.youtube.com'), role: 'password-form' },
    ],
  },
  'foreign-base': {
    note: [{ href: 'a.html', base: LIBRARY }],
    honest: [
      { href: 'a.html', base: at('cdn.example.net') },
      { href: LIBRARY, base: LIBRARY },
      { href: 'mailto:jo@a.example', base: LIBRARY },
    ],
  },
  'fragment-leaves-page': {
    note: [{ href: '#end', base: at('webmail.example.net') }],
    honest: ['#end', { href: '#end', base: `${INBOX}#top` }],
  },
  invalid: { note: ['https://', at('a.example:99999'), at('a<b.example')], honest: [at('a.example:65535')] },
  'not-checked': {
    note: ['meow:open'],
    honest: ['mailto:jo@a.example', 'git://a.example/', `microsoft-edge:${STRANGER}`],
  },
  'too-deep': { caution: [inGateway(STRANGER, 11)], honest: [inGateway(STRANGER, 10)] },
  'too-many': { caution: [carrying(100)], honest: [carrying(99)] },
  'too-long': {
    caution: [STRANGER.padEnd(2 ** 21 + 1, 'a'), { href: STRANGER, cut: true }],
    note: ['data:text/csv,'.padEnd(2 ** 21 + 1, 'a')],
    honest: [STRANGER.padEnd(2 ** 21, 'a')],
  },
};
