import type { BrandTable } from './brand';

/** Words that phishing puts where a member bank has its town. */
const lures =
  'aktivier|aktualis|anmeld|banking|bestaetig|daten|freischalt|info|konto|kunde|legitim|login|online|photo|portal|push|secur|service|sicher|support|umstell|update|verfahren|verif';

/** Matches `<prefix>-<town>.de`. */
const regionalBank = (prefixes: string): RegExp =>
  new RegExp(`^(?:${prefixes})-(?!.*(?:${lures}))[a-z]+(?:-[a-z]+){0,3}\\.de$`);

export const europe: BrandTable = {
  banks: [
    {
      name: 'Barclays',
      tokens: 'barclays barclaycard',
      domains:
        'barclays.co.uk barclays.com home.barclays barclaycard.co.uk barclaycard.com barclaycardus.com barclaysus.com barclays.de barclaycard.de barclays.net barclays.in barclayscorporate.com barclayspartnerfinance.com',
    },
    {
      name: 'Lloyds Bank',
      tokens: 'lloyds-bank',
      plainTokens: 'lloyds',
      domains: 'lloydsbank.com lloydsbank.co.uk lloydsbankinggroup.com lloydstsb.com lloydsbank.nl',
      owner: 'lloyds',
    },
    {
      name: 'Halifax',
      tokens: 'halifax-bank',
      plainTokens: 'halifax',
      domains:
        'halifax.co.uk halifax-online.co.uk halifax-intermediaries.co.uk halifaxsharedealing-online.co.uk',
      owner: 'lloyds',
    },
    {
      name: 'Bank of Scotland',
      tokens: 'bank-of-scotland',
      domains: 'bankofscotland.co.uk bankofscotland.de',
      owner: 'lloyds',
    },
    {
      name: 'NatWest',
      tokens: 'natwest',
      domains:
        'natwest.com nwolb.com natwestgroup.com natwestinternational.com natwestmarkets.com natwest.co.uk',
      owner: 'natwest',
    },
    {
      name: 'Royal Bank of Scotland',
      tokens: 'royal-bank-of-scotland',
      plainTokens: 'rbs',
      domains: 'rbs.co.uk rbs.com rbsdigital.com rbsinternational.com',
      owner: 'natwest',
    },
    {
      name: 'Nationwide',
      tokens: 'nationwide-building-society',
      plainTokens: 'nationwide',
      domains: 'nationwide.co.uk nationwide-intermediary.co.uk',
    },
    { name: 'TSB', plainTokens: 'tsb', domains: 'tsb.co.uk' },
    { name: 'Monzo', plainTokens: 'monzo', domains: 'monzo.com monzo.me' },
    {
      name: 'Virgin Money',
      tokens: 'virgin-money',
      domains: 'virginmoney.com virginmoneyukplc.com virginmoney.com.au',
    },
    {
      name: 'AIB',
      tokens: 'allied-irish-bank',
      plainTokens: 'aib',
      domains: 'aib.ie aibgb.co.uk aibni.co.uk',
    },
    {
      name: 'Bank of Ireland',
      tokens: 'bank-of-ireland',
      domains: 'bankofireland.com 365online.com bankofirelanduk.com boi.com',
    },
    {
      name: 'Crédit Agricole',
      tokens: 'credit-agricole',
      domains:
        'credit-agricole.fr credit-agricole.com credit-agricole.it credit-agricole.pl credit-agricole.ua creditagricole.info ca-cib.com',
      owner: 'credit-agricole',
      family:
        /^ca-(?:alpesprovence|alsace-vosges|anjou-maine|aquitaine|atlantique-vendee|briepicardie|centrefrance|centreloire|centreouest|centrest|charente-perigord|cmds|corse|cotesdarmor|des-savoie|finistere|franchecomte|guadeloupe|illeetvilaine|languedoc|loirehauteloire|lorraine|martinique|morbihan|nmp|nord-est|norddefrance|normandie|normandie-seine|paris|pca|pyrenees-gascogne|reunion|sudmed|sudrhonealpes|toulouse31|tourainepoitou|valdefrance)\.fr$/,
    },
    { name: 'LCL', plainTokens: 'lcl', domains: 'lcl.fr lcl.com', owner: 'credit-agricole' },
    {
      name: 'BNP Paribas',
      tokens: 'bnp-paribas paribas',
      plainTokens: 'bnp',
      domains:
        'mabanque.bnpparibas bnpparibas.com bnpparibas.net bnpparibas.fr group.bnpparibas bnpparibas.pl bnpparibas.de bnpparibas.it bnpparibasfortis.be bnpparibasfortis.com bnpparibascardif.com bnpparibas-am.com bnpparibas-pf.com bgl.lu bnl.it hellobank.fr',
    },
    {
      name: 'Société Générale',
      tokens: 'societe-generale socgen',
      domains: 'societegenerale.fr societegenerale.com sg.fr socgen.com sgmarkets.com',
      owner: 'societe-generale',
    },
    {
      name: 'BoursoBank',
      tokens: 'boursobank boursorama',
      domains: 'boursobank.com boursorama.com boursorama-banque.com',
      owner: 'societe-generale',
    },
    {
      name: 'Crédit Mutuel',
      tokens: 'credit-mutuel',
      domains: 'creditmutuel.fr creditmutuel.com creditmutuelalliancefederale.fr cmb.fr cmso.com cic.fr',
    },
    {
      name: 'Caisse d’Épargne',
      tokens: 'caisse-epargne caisse-depargne',
      domains: 'caisse-epargne.fr',
      owner: 'bpce',
    },
    {
      name: 'Banque Populaire',
      tokens: 'banque-populaire',
      domains: 'banquepopulaire.fr bpce.fr groupebpce.com',
      owner: 'bpce',
    },
    {
      name: 'La Banque Postale',
      tokens: 'banque-postale la-banque-postale certicode',
      domains: 'labanquepostale.fr labanquepostale.com',
      owner: 'la-poste',
    },
    {
      name: 'Sparkasse',
      tokens: 'sparkasse',
      domains:
        'sparkasse.de sparkasse.at sparkasse.it berliner-sparkasse.de frankfurter-sparkasse.de ostsaechsische-sparkasse-dresden.de haspa.de naspa.de dsgv.de sparkassen-finanzportal.de sparkassenversicherung.de sparkassen-direkt.de sparkassen-shop.de sparkassen-kreditkarten.de',
      family: regionalBank('(?:kreis|stadt)?sparkasse|spk|ksk|ssk'),
    },
    {
      name: 'Volksbanken Raiffeisenbanken',
      tokens: 'volksbank',
      plainTokens: 'vr-bank',
      domains:
        'vr.de bvr.de volksbank.at volksbank.it volksbankwien.at berliner-volksbank.de frankfurter-volksbank.de hannoversche-volksbank.de hamburger-volksbank.de wiesbadener-volksbank.de devolksbank.nl',
      family: regionalBank('volksbank|voba|vr-?bank'),
    },
    {
      name: 'Raiffeisen',
      tokens: 'raiffeisenbank',
      plainTokens: 'raiffeisen',
      domains:
        'raiffeisen.at raiffeisen.ch raiffeisen.ru raiffeisen.ro raiffeisen.hu raiffeisen.it raiffeisen.ua raiffeisen.lu raiffeisen.de raiffeisen.al raiffeisenbank.rs raiffeisenbank.ba raiffeisen-kosovo.com raiffeisenonline.ro rbinternational.com rb.cz rba.hr',
      family: regionalBank('raiffeisenbank|raiffeisen|raiba'),
    },
    {
      name: 'Sparda-Bank',
      tokens: 'sparda-bank',
      plainTokens: 'sparda',
      domains: 'sparda.de sparda.at',
      family: regionalBank('sparda'),
    },
    {
      name: 'Deutsche Bank',
      tokens: 'deutsche-bank',
      domains:
        'deutsche-bank.de db.com deutschebank.de deutschebank.be deutsche-bank.es deutsche-bank.it deutschebank.pl deutschebank.nl deutschebank.co.in',
      owner: 'deutsche-bank',
    },
    { name: 'Postbank', plainTokens: 'postbank', domains: 'postbank.de', owner: 'deutsche-bank' },
    {
      name: 'Commerzbank',
      tokens: 'commerzbank',
      domains: 'commerzbank.de commerzbank.com',
      owner: 'commerzbank',
    },
    { name: 'comdirect', tokens: 'comdirect', domains: 'comdirect.de', owner: 'commerzbank' },
    { name: 'DKB', tokens: 'deutsche-kreditbank', plainTokens: 'dkb', domains: 'dkb.de' },
    { name: 'Targobank', tokens: 'targobank', domains: 'targobank.de' },
    { name: 'N26', plainTokens: 'n26', domains: 'n26.com' },
    {
      name: 'Erste Bank',
      tokens: 'erste-bank',
      domains: 'erstebank.at erstegroup.com erstebank.hu erstebank.hr erstebank.rs csas.cz slsp.sk bcr.ro',
    },
    { name: 'BAWAG', tokens: 'bawag', domains: 'bawag.at bawag.com bawagpsk.com bawaggroup.com easybank.at' },
    { name: 'UBS', plainTokens: 'ubs', domains: 'ubs.com' },
    { name: 'PostFinance', tokens: 'postfinance', domains: 'postfinance.ch', owner: 'swiss-post' },
    {
      name: 'ING',
      tokens: 'ing-diba',
      plainTokens: 'ing-bank ing-direct ing',
      domains:
        'ing.com ing.nl ing.de ing.be ing.es ing.it ing.pl ingbank.pl ing.ro ing.lu ing.fr ing.com.au ing.com.tr ing-diba.de ingdirect.es ingdirect.it ingwb.com ingbusiness.pl',
    },
    {
      name: 'Rabobank',
      tokens: 'rabobank',
      plainTokens: 'rabo',
      domains:
        'rabobank.nl rabobank.com rabobank.be rabobank.com.au rabobank.co.nz rabobank.com.br rabobank.jobs',
    },
    { name: 'ABN AMRO', tokens: 'abn-amro', domains: 'abnamro.nl abnamro.com abnamro.be' },
    { name: 'bunq', tokens: 'bunq', domains: 'bunq.com bunq.me' },
    { name: 'KBC', plainTokens: 'kbc', domains: 'kbc.be kbc.com kbcbrussels.be cbc.be' },
    { name: 'Belfius', tokens: 'belfius', domains: 'belfius.be belfius.com' },
    { name: 'Argenta', plainTokens: 'argenta', domains: 'argenta.be argenta.nl' },
    {
      name: 'Santander',
      tokens: 'banco-santander santander-bank',
      plainTokens: 'santander',
      domains:
        'santander.com bancosantander.es santander.co.uk santander.com.br santander.com.mx santander.cl santander.com.ar santander.pt santander.pl santander.de santander.com.uy santanderbank.com gruposantander.es gruposantander.com santandernet.com.br santandernetibe.com.br santanderconsumer.es santanderconsumer.pl santanderconsumer.no santanderconsumer.se santanderconsumer.dk santanderconsumer.it santanderconsumer.at santanderconsumerusa.com santanderopenacademy.com openbank.es',
    },
    {
      name: 'BBVA',
      tokens: 'bbva bancomer',
      domains:
        'bbva.com bbva.es bbva.mx bbva.pe bbva.com.co bbva.com.ar bbva.com.uy bbva.it bbva.de bbva.ch bancomer.com bbvanet.com.co bbvanet.com.mx bbvanetcash.com bbvanetcash.mx bbvaresearch.com bbvaopenmind.com fbbva.es',
      owner: 'bbva',
    },
    {
      name: 'CaixaBank',
      tokens: 'caixabank la-caixa',
      domains:
        'caixabank.es caixabank.com caixabank.cat lacaixa.es caixabankresearch.com caixabankpc.com fundacionlacaixa.org',
    },
    {
      name: 'Banco Sabadell',
      tokens: 'banco-sabadell banc-sabadell',
      plainTokens: 'sabadell',
      domains: 'bancsabadell.com bancosabadell.com grupbancsabadell.com bancosabadell.mx',
    },
    {
      name: 'Bankinter',
      tokens: 'bankinter',
      domains: 'bankinter.com bankinter.es bankinter.pt bankinterconsumerfinance.com',
    },
    { name: 'Abanca', plainTokens: 'abanca', domains: 'abanca.com abanca.pt abancacorporacionbancaria.com' },
    { name: 'Unicaja', tokens: 'unicaja', domains: 'unicajabanco.es unicaja.es unicajabanco.com' },
    { name: 'Ibercaja', tokens: 'ibercaja', domains: 'ibercaja.es ibercaja.com fundacionibercaja.es' },
    { name: 'Caja Rural', tokens: 'ruralvia', domains: 'ruralvia.com grupocajarural.es cajarural.com' },
    { name: 'Caixa Geral de Depósitos', tokens: 'caixadirecta', plainTokens: 'cgd', domains: 'cgd.pt' },
    { name: 'Millennium bcp', tokens: 'millennium-bcp', domains: 'millenniumbcp.pt' },
    { name: 'novobanco', tokens: 'novo-banco', domains: 'novobanco.pt' },
    {
      name: 'Intesa Sanpaolo',
      tokens: 'intesa-sanpaolo',
      plainTokens: 'intesa',
      domains:
        'intesasanpaolo.com intesasanpaolo.it intesasanpaoloprivatebanking.it intesasanpaolovita.it intesasanpaolobank.si intesasanpaolobanka.ba bancaintesa.rs isybank.com',
    },
    {
      name: 'UniCredit',
      tokens: 'unicredit hypovereinsbank',
      domains:
        'unicredit.it unicreditgroup.eu unicredit.eu unicredit.ro unicredit.ba unicreditbank.cz unicreditbank.sk unicreditbank.hu unicreditbank.rs unicreditbank.si unicreditbank.ru unicreditbulbank.bg hypovereinsbank.de hvb.de bankaustria.at',
    },
    {
      name: 'Monte dei Paschi di Siena',
      tokens: 'monte-dei-paschi banca-mps',
      plainTokens: 'mps',
      domains: 'mps.it gruppomps.it',
    },
    { name: 'BPER Banca', tokens: 'bper-banca', plainTokens: 'bper', domains: 'bper.it' },
    { name: 'Fineco', tokens: 'fineco-bank', plainTokens: 'fineco', domains: 'finecobank.com fineco.it' },
    {
      name: 'Nordea',
      tokens: 'nordea',
      domains:
        'nordea.com nordea.fi nordea.se nordea.dk nordea.no nordea.lu nordeafinance.fi nordeafinance.se',
    },
    {
      name: 'Danske Bank',
      tokens: 'danske-bank',
      domains: 'danskebank.dk danskebank.com danskebank.fi danskebank.se danskebank.no danskebank.co.uk',
    },
    {
      name: 'Swedbank',
      tokens: 'swedbank',
      domains:
        'swedbank.se swedbank.com swedbank.ee swedbank.lv swedbank.lt swedbankrobur.se swedbankpay.com swedbankpay.se',
    },
    {
      name: 'Handelsbanken',
      tokens: 'handelsbanken',
      domains:
        'handelsbanken.se handelsbanken.com handelsbanken.no handelsbanken.co.uk handelsbanken.nl handelsbanken.fi',
    },
    { name: 'DNB', plainTokens: 'dnb', domains: 'dnb.no' },
    { name: 'SpareBank 1', tokens: 'sparebank1', domains: 'sparebank1.no' },
    { name: 'OP', tokens: 'osuuspankki', domains: 'op.fi' },
    {
      name: 'PKO Bank Polski',
      tokens: 'pko-bp',
      plainTokens: 'ipko pko',
      domains: 'pkobp.pl ipko.pl ipkobiznes.pl',
    },
    {
      name: 'Bank Pekao',
      tokens: 'pekao pekao24',
      domains: 'pekao.com.pl pekao24.pl pekaobiznes24.pl pekaotfi.pl',
    },
    { name: 'mBank', plainTokens: 'mbank', domains: 'mbank.pl mbank.cz mbank.sk' },
    { name: 'Alior Bank', tokens: 'alior-bank', plainTokens: 'alior', domains: 'aliorbank.pl' },
    { name: 'ČSOB', tokens: 'csob', domains: 'csob.cz csob.sk csobpoj.cz csobleasing.cz' },
    {
      name: 'Komerční banka',
      tokens: 'komercni-banka',
      plainTokens: 'mojebanka',
      domains: 'kb.cz mojebanka.cz',
    },
    {
      name: 'OTP Bank',
      tokens: 'otp-bank',
      domains: 'otpbank.hu otpbank.com.ua otpbank.ru otpbanka.hr otpbanka.rs otpbanka.si otpbank.md',
    },
    { name: 'Banca Transilvania', tokens: 'banca-transilvania', domains: 'bancatransilvania.ro btrl.ro' },
    {
      name: 'PrivatBank',
      tokens: 'privat24',
      plainTokens: 'privatbank',
      domains: 'privatbank.ua privat24.ua pb.ua',
    },
    { name: 'Oschadbank', tokens: 'oschadbank oschad24', domains: 'oschadbank.ua' },
    { name: 'monobank', tokens: 'monobank', domains: 'monobank.ua monobank.com.ua' },
    {
      name: 'Sberbank',
      tokens: 'sberbank',
      plainTokens: 'sber',
      domains:
        'sberbank.ru sber.ru sberbank.com sberbank-ast.ru sberbank-insurance.ru sberbankins.ru sber-bank.by',
    },
    {
      name: 'T-Bank',
      tokens: 'tinkoff',
      plainTokens: 'tbank',
      domains: 'tbank.ru tinkoff.ru cdn-tinkoff.ru tinkoffjournal.ru tinkoffinsurance.ru',
    },
    { name: 'VTB', plainTokens: 'vtb', domains: 'vtb.ru vtb.com vtb24.ru' },
    { name: 'Alfa-Bank', tokens: 'alfa-bank', domains: 'alfabank.ru alfabank.by alfabank.com alfa-bank.ru' },
    {
      name: 'Ziraat Bankası',
      tokens: 'ziraat-bank ziraat-bankasi',
      plainTokens: 'ziraat',
      domains: 'ziraatbank.com.tr ziraatkatilim.com.tr ziraatbank.de',
    },
    {
      name: 'Garanti BBVA',
      tokens: 'garanti-bbva garanti-bankasi',
      domains:
        'garantibbva.com.tr garanti.com.tr garantibbva.ro garantibbvayatirim.com.tr garantibbvaemeklilik.com.tr',
      owner: 'bbva',
    },
    { name: 'İş Bankası', plainTokens: 'isbank', domains: 'isbank.com.tr isbank.de' },
    { name: 'Akbank', plainTokens: 'akbank', domains: 'akbank.com akbank.com.tr' },
    { name: 'Yapı Kredi', tokens: 'yapi-kredi', domains: 'yapikredi.com.tr' },
    { name: 'DenizBank', tokens: 'denizbank', domains: 'denizbank.com denizbank.at denizbank.de' },
    { name: 'VakıfBank', tokens: 'vakifbank', domains: 'vakifbank.com.tr' },
  ],
  brokers: [
    { name: 'Trade Republic', tokens: 'trade-republic', domains: 'traderepublic.com' },
    {
      name: 'DEGIRO',
      tokens: 'degiro',
      domains:
        'degiro.nl degiro.com degiro.de degiro.fr degiro.es degiro.it degiro.ie degiro.co.uk degiro.pt degiro.ch degiro.cz degiro.pl flatexdegiro.com',
    },
  ],
  payments: [
    {
      name: 'International Card Services',
      tokens: 'icscards',
      plainTokens: 'ics',
      domains: 'icscards.nl icscards.be',
    },
    { name: 'Klarna', tokens: 'klarna', domains: 'klarna.com klarna.net klarnacdn.net klarna.se klarna.de' },
    { name: 'Nexi', plainTokens: 'nexi', domains: 'nexi.it nexigroup.com' },
    { name: 'TWINT', plainTokens: 'twint', domains: 'twint.ch' },
    {
      name: 'Vipps MobilePay',
      plainTokens: 'vipps mobilepay',
      domains: 'vipps.no vippsmobilepay.com mobilepay.dk mobilepay.fi',
    },
    { name: 'BankID', plainTokens: 'bankid', domains: 'bankid.com bankid.no' },
    { name: 'MB WAY', tokens: 'mbway', domains: 'mbway.pt' },
    { name: 'itsme', plainTokens: 'itsme', domains: 'itsme-id.com itsme.be' },
  ],
  parcels: [
    {
      name: 'Royal Mail',
      tokens: 'royal-mail parcelforce',
      domains: 'royalmail.com royalmailgroup.com parcelforce.com parcelforce.net',
    },
    { name: 'Post Office', plainTokens: 'post-office', domains: 'postoffice.co.uk' },
    { name: 'Evri', tokens: 'myhermes', plainTokens: 'evri', domains: 'evri.com myhermes.co.uk' },
    {
      name: 'DPD',
      tokens: 'dpdgroup',
      plainTokens: 'dpd',
      domains:
        'dpd.com dpd.co.uk dpd.de dpd.fr dpd.ie dpd.com.pl dpd.ru dpdgroup.com dpdlocal.co.uk dpdlocal-online.co.uk geopost.com',
      owner: 'la-poste',
    },
    {
      name: 'GLS',
      tokens: 'gls-group',
      plainTokens: 'gls',
      domains:
        'gls-group.com gls-group.eu gls-pakete.de gls-italy.com gls-spain.es gls-us.com gls-canada.com gls-info.nl gls-poland.com gls-hungary.com gls-czech.com',
    },
    { name: 'An Post', plainTokens: 'an-post', domains: 'anpost.com anpost.ie' },
    {
      name: 'La Poste',
      tokens: 'colissimo',
      plainTokens: 'la-poste',
      domains: 'laposte.fr laposte.net colissimo.fr lapostegroupe.com lapostemobile.fr digiposte.fr',
      owner: 'la-poste',
    },
    { name: 'Chronopost', tokens: 'chronopost', domains: 'chronopost.fr chronopost.com', owner: 'la-poste' },
    {
      name: 'Mondial Relay',
      tokens: 'mondial-relay',
      domains: 'mondialrelay.fr mondialrelay.com mondialrelay.be mondialrelay.nl mondialrelay.es',
      owner: 'inpost',
    },
    { name: 'Deutsche Post', tokens: 'deutsche-post', domains: 'deutschepost.de deutschepost.com' },
    { name: 'Österreichische Post', tokens: 'oesterreichische-post', domains: 'post.at' },
    {
      name: 'Swiss Post',
      tokens: 'swiss-post',
      domains: 'post.ch swisspost.ch swisspost.com',
      owner: 'swiss-post',
    },
    { name: 'PostNL', tokens: 'postnl', domains: 'postnl.nl postnl.be postnl.post postnl.com' },
    { name: 'bpost', plainTokens: 'bpost', domains: 'bpost.be bpost.cloud bpostgroup.com' },
    {
      name: 'Correos',
      tokens: 'correos-express',
      plainTokens: 'correos',
      domains: 'correos.es correos.com correosexpress.com correosexpress.es correosprepago.es',
    },
    { name: 'SEUR', plainTokens: 'seur', domains: 'seur.com seur.es', owner: 'la-poste' },
    {
      name: 'CTT',
      tokens: 'ctt-expresso',
      plainTokens: 'ctt',
      domains: 'ctt.pt cttexpresso.pt cttexpress.com bancoctt.pt',
    },
    {
      name: 'Poste Italiane',
      tokens: 'poste-italiane postepay bancoposta',
      plainTokens: 'poste',
      domains: 'poste.it posteitaliane.it postepay.it postemobile.it',
    },
    { name: 'BRT', plainTokens: 'brt bartolini', domains: 'brt.it', owner: 'la-poste' },
    {
      name: 'PostNord',
      tokens: 'postnord',
      domains: 'postnord.se postnord.com postnord.dk postnord.no postnord.fi',
    },
    { name: 'Posten Norge', tokens: 'posten-norge', plainTokens: 'posten', domains: 'posten.no bring.no' },
    { name: 'Posti', plainTokens: 'posti', domains: 'posti.fi posti.com' },
    {
      name: 'InPost',
      plainTokens: 'inpost',
      domains: 'inpost.pl inpost.eu inpost.co.uk inpost.it inpost.es inpost.pt',
      owner: 'inpost',
    },
    { name: 'Poczta Polska', tokens: 'poczta-polska pocztex', domains: 'poczta-polska.pl pocztex.pl' },
    {
      name: 'Česká pošta',
      tokens: 'ceska-posta balikovna',
      domains: 'ceskaposta.cz postaonline.cz cpost.cz balikovna.cz',
    },
    {
      name: 'Packeta',
      tokens: 'packeta zasilkovna',
      domains: 'packeta.com zasilkovna.cz packeta.sk packeta.hu packeta.pl packeta.ro',
    },
    { name: 'Nova Poshta', tokens: 'nova-poshta', domains: 'novaposhta.ua novapost.com novaposhtaglobal.ua' },
    { name: 'Ukrposhta', tokens: 'ukrposhta', domains: 'ukrposhta.ua' },
    { name: 'CDEK', plainTokens: 'cdek', domains: 'cdek.ru cdek.kz cdek.by' },
    { name: 'PTT', plainTokens: 'ptt', domains: 'ptt.gov.tr pttavm.com' },
  ],
  telecoms: [
    {
      name: 'BT',
      tokens: 'btinternet british-telecom',
      domains: 'bt.com btinternet.com bt.co.uk btconnect.com btplc.com ee.co.uk',
    },
    {
      name: 'Virgin Media',
      tokens: 'virgin-media',
      domains:
        'virginmedia.com virginmedia.ie virginmediao2.co.uk virginmediabusiness.co.uk virginmediatelevision.ie o2.co.uk',
    },
    {
      name: 'Vodafone',
      tokens: 'vodafone',
      domains:
        'vodafone.com vodafone.co.uk vodafone.de vodafone.it vodafone.es vodafone.pt vodafone.ie vodafone.nl vodafone.gr vodafone.ro vodafone.cz vodafone.ua vodafone.al vodafone.qa vodafone.com.tr vodafone.com.au vodafone.com.eg vodafonemail.de vodafoneziggo.nl',
    },
    {
      name: 'Orange',
      plainTokens: 'orange',
      domains:
        'orange.fr orange.com orange.es orange.pl orange.be orange.ro orange.sk orange.md orange.lu orange.ma orange.tn orange.jo orange.eg orange.sn orange.ci orange-business.com sosh.fr',
    },
    { name: 'SFR', plainTokens: 'sfr', domains: 'sfr.fr sfr.com sfr.re red-by-sfr.fr sfrbusiness.fr' },
    {
      name: 'Bouygues Telecom',
      tokens: 'bouygues-telecom',
      plainTokens: 'bouygues',
      domains: 'bouyguestelecom.fr bouygues.com bouyguestelecom-entreprises.fr bbox.fr',
    },
    {
      name: 'Deutsche Telekom',
      tokens: 'deutsche-telekom',
      plainTokens: 'telekom t-online',
      domains:
        'telekom.de t-online.de telekom.com telekom.net telekom.hu telekom.sk telekom.mk t-systems.com',
      owner: 'deutsche-telekom',
    },
    {
      name: 'GMX',
      plainTokens: 'gmx',
      domains: 'gmx.net gmx.de gmx.com gmx.at gmx.ch gmx.fr gmx.es gmx.co.uk',
      owner: 'united-internet',
    },
    { name: 'WEB.DE', plainTokens: 'webde', domains: 'web.de', owner: 'united-internet' },
    { name: 'Swisscom', tokens: 'swisscom bluewin', domains: 'swisscom.ch swisscom.com bluewin.ch' },
    { name: 'KPN', tokens: 'kpnmail', plainTokens: 'kpn', domains: 'kpn.com kpn.nl kpnmail.nl kpn.net' },
    { name: 'Ziggo', tokens: 'ziggo', domains: 'ziggo.nl ziggogo.tv ziggosport.nl ziggodome.nl' },
    { name: 'Proximus', plainTokens: 'proximus', domains: 'proximus.be proximus.com' },
    {
      name: 'Movistar',
      tokens: 'movistar',
      domains:
        'movistar.es movistar.com movistar.com.ar movistar.com.mx movistar.com.pe movistar.com.co movistar.co movistar.cl movistar.com.ve movistar.com.ec movistar.com.uy movistarplus.es telefonica.com',
    },
    { name: 'TIM', tokens: 'telecom-italia', domains: 'tim.it telecomitalia.it gruppotim.it tim.com.br' },
    { name: 'Aruba', tokens: 'aruba-pec', plainTokens: 'aruba', domains: 'aruba.it pec.it arubacloud.com' },
    { name: 'Libero Mail', tokens: 'libero-mail', plainTokens: 'libero', domains: 'libero.it' },
    {
      name: 'Telenor',
      tokens: 'telenor',
      domains: 'telenor.no telenor.com telenor.se telenor.dk telenor.com.pk',
    },
    {
      name: 'Telia',
      plainTokens: 'telia',
      domains: 'telia.se telia.fi telia.no telia.ee telia.lt teliacompany.com',
    },
    { name: 'Seznam', plainTokens: 'seznam', domains: 'seznam.cz email.cz' },
    { name: 'UKR.NET', plainTokens: 'ukrnet', domains: 'ukr.net' },
    {
      name: 'Yandex',
      tokens: 'yandex',
      domains:
        'yandex.ru ya.ru yandex.com yandex.net yandex.by yandex.kz yandex.uz yandex.com.tr yandex.eu yandex.cloud yandex-team.ru yastatic.net',
    },
    { name: 'Mail.ru', plainTokens: 'mail-ru', domains: 'mail.ru imgsmail.ru', owner: 'vk' },
  ],
  shops: [
    {
      name: 'Vinted',
      tokens: 'vinted',
      domains:
        'vinted.com vinted.fr vinted.de vinted.co.uk vinted.pl vinted.it vinted.es vinted.nl vinted.be vinted.lt vinted.cz vinted.sk vinted.at vinted.pt vinted.lu vinted.se vinted.dk vinted.fi vinted.hu vinted.ro vinted.hr vinted.gr vinted.ie vinted.net vintedgo.com',
    },
    { name: 'leboncoin', tokens: 'leboncoin', domains: 'leboncoin.fr leboncoin.info' },
    { name: 'Kleinanzeigen', plainTokens: 'kleinanzeigen', domains: 'kleinanzeigen.de' },
    { name: 'willhaben', tokens: 'willhaben', domains: 'willhaben.at' },
    { name: 'Marktplaats', plainTokens: 'marktplaats', domains: 'marktplaats.nl marktplaats.com' },
    { name: 'Wallapop', tokens: 'wallapop', domains: 'wallapop.com' },
    { name: 'Subito', plainTokens: 'subito', domains: 'subito.it' },
    { name: 'Blocket', plainTokens: 'blocket', domains: 'blocket.se' },
    {
      name: 'OLX',
      plainTokens: 'olx',
      domains:
        'olx.pl olx.com olx.ua olx.ro olx.pt olx.bg olx.kz olx.uz olx.ba olx.in olx.com.br olx.com.pk olx.co.id olxcdn.com olxgroup.com',
    },
    {
      name: 'Allegro',
      tokens: 'allegro-lokalnie',
      plainTokens: 'allegro',
      domains:
        'allegro.pl allegrolokalnie.pl allegro.cz allegro.sk allegro.hu allegro.eu allegro.com allegroimg.com allegrostatic.com allegropay.pl',
    },
    { name: 'Avito', plainTokens: 'avito', domains: 'avito.ru avito.st' },
    { name: 'Ozon', plainTokens: 'ozon', domains: 'ozon.ru ozon.kz ozon.by ozon.com' },
    {
      name: 'Wildberries',
      plainTokens: 'wildberries',
      domains: 'wildberries.ru wildberries.by wildberries.kz wildberries.am wb.ru',
    },
    { name: 'sahibinden', plainTokens: 'sahibinden', domains: 'sahibinden.com' },
    { name: 'Trendyol', tokens: 'trendyol', domains: 'trendyol.com' },
    {
      name: 'Zalando',
      tokens: 'zalando',
      domains:
        'zalando.de zalando.com zalando.fr zalando.it zalando.es zalando.nl zalando.be zalando.pl zalando.at zalando.ch zalando.se zalando.dk zalando.fi zalando.no zalando.cz zalando.co.uk zalando.ie zalando.net zalando-lounge.de zalando-lounge.pl zalando-lounge.com zalando-prive.fr zalando-prive.it zalando-prive.es',
    },
    {
      name: 'Lidl',
      plainTokens: 'lidl',
      domains:
        'lidl.de lidl.com lidl.co.uk lidl.fr lidl.es lidl.it lidl.pl lidl.nl lidl.be lidl.cz lidl.sk lidl.at lidl.ch lidl.pt lidl.ie lidl.ro lidl.hu lidl.se lidl.fi lidl.dk lidlplus.com',
    },
  ],
  travel: [
    { name: 'British Airways', tokens: 'british-airways', domains: 'britishairways.com ba.com' },
    { name: 'Ryanair', tokens: 'ryanair', domains: 'ryanair.com' },
    {
      name: 'Lufthansa',
      tokens: 'lufthansa',
      domains:
        'lufthansa.com lufthansa.de lufthansagroup.com lufthansa-cargo.com lufthansa-technik.com lufthansagroup.careers miles-and-more.com',
    },
    {
      name: 'Air France',
      tokens: 'air-france',
      domains:
        'airfrance.fr airfrance.com airfrance.us airfrance.co.uk airfrance.de airfrance.it airfrance.es airfrance.ca airfranceklm.com flyingblue.com',
    },
    {
      name: 'SNCF',
      tokens: 'sncf sncf-connect',
      domains:
        'sncf-connect.com sncf.com sncf.fr oui.sncf sncf-voyageurs.com sncf-reseau.com groupe-sncf.com voyages-sncf.com garesetconnexions.sncf',
    },
    { name: 'Deutsche Bahn', tokens: 'deutsche-bahn', domains: 'bahn.de deutschebahn.com bahn.com db.de' },
    { name: 'SBB', tokens: 'swisspass', plainTokens: 'sbb', domains: 'sbb.ch swisspass.ch cff.ch ffs.ch' },
    {
      name: 'BlaBlaCar',
      tokens: 'blablacar',
      domains:
        'blablacar.com blablacar.fr blablacar.es blablacar.de blablacar.it blablacar.pl blablacar.ru blablacar.pt blablacar.co.uk blablacar.com.br blablacar.com.ua blablacar.com.tr blablacar.in blablacar.mx blablacardaily.com',
    },
    {
      name: 'Ulys',
      tokens: 'vinci-autoroutes',
      plainTokens: 'ulys',
      domains: 'vinci-autoroutes.com ulys.com',
    },
    {
      name: 'Autostrade per l’Italia',
      tokens: 'telepass',
      plainTokens: 'autostrade',
      domains: 'autostrade.it telepass.com telepass.it',
    },
    { name: 'ASFINAG', tokens: 'asfinag', domains: 'asfinag.at' },
  ],
  utilities: [
    { name: 'British Gas', tokens: 'british-gas', domains: 'britishgas.co.uk' },
    { name: 'EDF', tokens: 'edf-energy', plainTokens: 'edf', domains: 'edf.fr edf.com edfenergy.com' },
    {
      name: 'Enel',
      plainTokens: 'enel',
      domains: 'enel.it enel.com enel.com.br enel.cl enel.com.co enelx.com enelgreenpower.com',
      owner: 'enel',
    },
    {
      name: 'Endesa',
      plainTokens: 'endesa',
      domains: 'endesa.com endesa.es endesa.pt endesaclientes.com endesax.com',
      owner: 'enel',
    },
    {
      name: 'Iberdrola',
      tokens: 'iberdrola',
      domains: 'iberdrola.es iberdrola.com iberdrola.pt iberdrolaespana.com iberdrolamexico.com',
    },
  ],
  government: [
    {
      name: 'HM Revenue & Customs',
      tokens: 'hmrc',
      domains: 'hmrc.gov.uk tax.service.gov.uk',
      owner: 'uk-government',
    },
    { name: 'DVLA', tokens: 'dvla', domains: 'dvla.gov.uk', owner: 'uk-government' },
    { name: 'NHS', plainTokens: 'nhs', domains: 'www.nhs.uk nhs.net' },
    { name: 'TV Licensing', tokens: 'tv-licensing', domains: 'tvlicensing.co.uk' },
    { name: 'Revenue Ireland', tokens: 'revenue-ie', domains: 'revenue.ie ros.ie' },
    {
      name: 'Impôts',
      tokens: 'impots-gouv dgfip',
      plainTokens: 'impots',
      domains: 'impots.gouv.fr finances.gouv.fr',
    },
    {
      name: 'Assurance Maladie',
      tokens: 'carte-vitale',
      plainTokens: 'ameli assurance-maladie',
      domains: 'ameli.fr assurance-maladie.fr',
    },
    { name: 'ANTAI', tokens: 'amendes-gouv', plainTokens: 'antai', domains: 'antai.gouv.fr amendes.gouv.fr' },
    { name: 'Urssaf', tokens: 'urssaf', domains: 'urssaf.fr urssaf.org' },
    { name: 'FranceConnect', tokens: 'franceconnect', domains: 'franceconnect.gouv.fr' },
    { name: 'ELSTER', plainTokens: 'elster', domains: 'elster.de' },
    { name: 'FinanzOnline', plainTokens: 'finanzonline', domains: 'bmf.gv.at finanzonline.at' },
    { name: 'Belastingdienst', tokens: 'belastingdienst', domains: 'belastingdienst.nl toeslagen.nl' },
    { name: 'DigiD', tokens: 'mijn-overheid', plainTokens: 'digid', domains: 'digid.nl overheid.nl' },
    {
      name: 'Agencia Tributaria',
      tokens: 'agencia-tributaria',
      plainTokens: 'aeat',
      domains: 'agenciatributaria.gob.es agenciatributaria.es aeat.es',
    },
    { name: 'Dirección General de Tráfico', plainTokens: 'dgt', domains: 'dgt.es dgt.gob.es' },
    { name: 'Portal das Finanças', tokens: 'portal-das-financas', domains: 'portaldasfinancas.gov.pt' },
    {
      name: 'Agenzia delle Entrate',
      tokens: 'agenzia-entrate agenzia-delle-entrate',
      domains: 'agenziaentrate.gov.it agenziaentrate.it agenziaentrateriscossione.gov.it',
    },
    { name: 'INPS', plainTokens: 'inps', domains: 'inps.it' },
    { name: 'pagoPA', tokens: 'pagopa', domains: 'pagopa.it pagopa.gov.it' },
    { name: 'Skatteverket', tokens: 'skatteverket', domains: 'skatteverket.se' },
    { name: 'Skatteetaten', tokens: 'skatteetaten', domains: 'skatteetaten.no' },
    { name: 'MitID', tokens: 'mitid', domains: 'mitid.dk mitid-erhverv.dk' },
    { name: 'Gosuslugi', tokens: 'gosuslugi', domains: 'gosuslugi.ru' },
    { name: 'e-Devlet', tokens: 'e-devlet', domains: 'turkiye.gov.tr edevlet.gov.tr' },
  ],
};
