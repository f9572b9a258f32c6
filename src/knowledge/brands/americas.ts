import type { BrandTable } from './brand';

export const americas: BrandTable = {
  banks: [
    {
      name: 'Chase',
      tokens: 'chase-bank jpmorgan jpmorgan-chase',
      plainTokens: 'chase jpmc',
      domains:
        'chase.com jpmorgan.com jpmorganchase.com chasecdn.com chase.co.uk jpmchase.com jpmchase.net chasepaymentech.com jpmorganfunds.com jpmorganmarkets.com chasetravel.com',
    },
    {
      name: 'Bank of America',
      tokens: 'bank-of-america',
      plainTokens: 'bofa',
      domains: 'bankofamerica.com bofa.com bofaml.com baml.com bac-assets.com',
      owner: 'bank-of-america',
    },
    {
      name: 'Wells Fargo',
      tokens: 'wells-fargo',
      domains:
        'wellsfargo.com wf.com wellsfargomedia.com wellsfargoadvisors.com wellsfargojobs.com wellsfargodealerservices.com',
    },
    {
      name: 'U.S. Bank',
      tokens: 'us-bancorp',
      plainTokens: 'us-bank',
      domains: 'usbank.com usbancorp.com usbankreliacard.com usbankfocus.com',
    },
    {
      name: 'Capital One',
      tokens: 'capital-one',
      domains:
        'capitalone.com capitalone.ca capitalone.co.uk capitalone360.com capitaloneshopping.com capitalonecareers.com capitalonetravel.com capitalonebank.com',
      owner: 'capital-one',
    },
    {
      name: 'Discover',
      tokens: 'discover-card discover-bank',
      plainTokens: 'discover',
      domains: 'discover.com discovercard.com discoverbank.com discovernetwork.com discoverglobalnetwork.com',
      owner: 'capital-one',
    },
    { name: 'PNC', tokens: 'pnc-bank', plainTokens: 'pnc', domains: 'pnc.com pncbank.com' },
    {
      name: 'Truist',
      tokens: 'suntrust',
      plainTokens: 'truist',
      domains: 'truist.com suntrust.com bbt.com truistsecurities.com',
    },
    {
      name: 'TD Bank',
      tokens: 'td-canada-trust',
      plainTokens: 'td-bank',
      domains:
        'td.com tdbank.com tdcanadatrust.com tdbank.ca tdinsurance.com tdsecurities.com tdautofinance.com tdcardservices.com',
    },
    {
      name: 'Citizens Bank',
      plainTokens: 'citizens-bank',
      domains: 'citizensbank.com citizensbankonline.com citizensone.com citizensaccess.com',
    },
    { name: 'Fifth Third Bank', tokens: 'fifth-third', domains: '53.com fifththird.com' },
    {
      name: 'Regions Bank',
      tokens: 'regions-bank',
      domains: 'regions.com regionsbank.com regionsmortgage.com',
    },
    { name: 'KeyBank', plainTokens: 'key-bank', domains: 'key.com keybank.com' },
    {
      name: 'Huntington Bank',
      tokens: 'huntington-bank',
      plainTokens: 'huntington',
      domains: 'huntington.com',
    },
    { name: 'M&T Bank', tokens: 'mandt-bank', plainTokens: 'mtb', domains: 'mtb.com mandtbank.com' },
    { name: 'Ally', plainTokens: 'ally-bank ally', domains: 'ally.com allybank.com' },
    {
      name: 'Synchrony',
      tokens: 'synchrony-bank my-synchrony',
      plainTokens: 'synchrony',
      domains:
        'synchrony.com synchronybank.com mysynchrony.com synchronyfinancial.com synchronycredit.com synchronybusiness.com syf.com',
    },
    { name: 'Credit One Bank', tokens: 'credit-one-bank', domains: 'creditonebank.com' },
    { name: 'USAA', tokens: 'usaa', domains: 'usaa.com usaa360.com usaajobs.com' },
    {
      name: 'Navy Federal Credit Union',
      tokens: 'navy-federal',
      plainTokens: 'nfcu',
      domains: 'navyfederal.org navyfcu.org nfcu.org',
    },
    { name: 'PenFed', tokens: 'penfed', domains: 'penfed.org' },
    { name: 'America First Credit Union', plainTokens: 'america-first afcu', domains: 'americafirst.com' },
    { name: 'Mountain America Credit Union', plainTokens: 'macu', domains: 'macu.com' },
    { name: 'BECU', plainTokens: 'becu', domains: 'becu.org' },
    { name: 'Chime', tokens: 'chime-bank', plainTokens: 'chime', domains: 'chime.com chimebank.com' },
    {
      name: 'Green Dot',
      tokens: 'green-dot-bank go2bank',
      plainTokens: 'green-dot',
      domains: 'greendot.com go2bank.com gobank.com',
    },
    {
      name: 'RBC Royal Bank',
      tokens: 'rbc-royal-bank',
      plainTokens: 'rbc royal-bank',
      domains:
        'rbcroyalbank.com rbc.com royalbank.com rbcbank.com rbcinsurance.com rbcdirectinvesting.com rbcwealthmanagement.com rbccm.com rbcgam.com rbcrewards.com',
    },
    {
      name: 'Scotiabank',
      tokens: 'scotia-bank scotia-online',
      domains:
        'scotiabank.com scotiabank.ca scotiabank.com.mx scotiabank.com.pe scotiabank.cl scotiabankchile.cl scotiabankcolpatria.com scotiabank.com.uy scotiaitrade.com scotiawealthmanagement.com',
      owner: 'scotiabank',
    },
    {
      name: 'Tangerine',
      tokens: 'tangerine-bank',
      plainTokens: 'tangerine',
      domains: 'tangerine.ca',
      owner: 'scotiabank',
    },
    {
      name: 'BMO',
      tokens: 'bank-of-montreal bmo-harris',
      plainTokens: 'bmo',
      domains: 'bmo.com bmoharris.com bmoinvestorline.com bmogam.com bmocm.com',
    },
    {
      name: 'CIBC',
      plainTokens: 'cibc',
      domains: 'cibc.com cibc.ca cibccm.com cibcrewards.com cibcmellon.com cibcfcib.com',
      owner: 'cibc',
    },
    { name: 'Simplii Financial', tokens: 'simplii', domains: 'simplii.com', owner: 'cibc' },
    {
      name: 'Desjardins',
      tokens: 'accesd',
      plainTokens: 'desjardins',
      domains:
        'desjardins.com desjardinsassurances.com desjardinsgeneralinsurance.com desjardinslifeinsurance.com fondsdesjardins.com disnat.com',
    },
    { name: 'National Bank of Canada', plainTokens: 'banque-nationale bnc', domains: 'nbc.ca bnc.ca' },
    { name: 'Banorte', tokens: 'banorte', domains: 'banorte.com banorte.com.mx segurosbanorte.com.mx' },
    {
      name: 'Banamex',
      tokens: 'banamex citibanamex bancanet',
      domains: 'banamex.com citibanamex.com banamex.com.mx aforebanamex.com.mx',
    },
    {
      name: 'Banco Azteca',
      tokens: 'banco-azteca',
      domains: 'bancoazteca.com.mx bancoazteca.com bancoazteca.com.gt bancoazteca.com.hn',
    },
    {
      name: 'BanCoppel',
      tokens: 'bancoppel',
      plainTokens: 'coppel',
      domains: 'bancoppel.com coppel.com aforecoppel.com',
    },
    {
      name: 'Banco do Brasil',
      tokens: 'banco-do-brasil ourocard',
      domains: 'bb.com.br bancodobrasil.com.br bancobrasil.com.br',
    },
    {
      name: 'Caixa Econômica Federal',
      tokens: 'caixa-economica caixa-tem',
      plainTokens: 'caixa',
      domains: 'caixa.gov.br caixaseguridade.com.br caixavidaeprevidencia.com.br',
    },
    {
      name: 'Itaú',
      tokens: 'banco-itau itau-unibanco itaucard',
      plainTokens: 'itau',
      domains:
        'itau.com.br itau.com itau.cl itau.co itau.com.uy itau.com.py itau-unibanco.com.br itaucard.com.br itaucorretora.com.br itaucultural.org.br',
    },
    {
      name: 'Bradesco',
      tokens: 'bradesco',
      domains:
        'bradesco.com.br banco.bradesco bradesco.b.br bradescoseguros.com.br bradescosaude.com.br bradescard.com.br bradescard.com.mx bradescori.com.br bradesconetempresa.b.br bradescoprime.com.br bradescofinanciamentos.com.br',
    },
    {
      name: 'Nubank',
      tokens: 'nubank',
      domains: 'nubank.com.br nu.com.mx nu.com.co nubank.com nuinvest.com.br',
    },
    { name: 'Banco Inter', plainTokens: 'banco-inter', domains: 'inter.co bancointer.com.br' },
    { name: 'Sicredi', tokens: 'sicredi', domains: 'sicredi.com.br sicredi.net' },
    { name: 'Sicoob', tokens: 'sicoob', domains: 'sicoob.com.br sicoobnet.com.br' },
    { name: 'Banrisul', tokens: 'banrisul', domains: 'banrisul.com.br' },
    {
      name: 'Bancolombia',
      tokens: 'bancolombia',
      domains: 'bancolombia.com grupobancolombia.com transaccionesbancolombia.com bancolombia.com.co',
      owner: 'bancolombia',
    },
    {
      name: 'Davivienda',
      tokens: 'davivienda daviplata',
      domains:
        'davivienda.com daviplata.com davivienda.cr davivienda.com.sv davivienda.com.hn davivienda.com.pa daviviendacorredores.com',
    },
    { name: 'Banco de Bogotá', tokens: 'banco-de-bogota', domains: 'bancodebogota.com bancodebogota.com.co' },
    {
      name: 'Banco de Crédito del Perú',
      tokens: 'viabcp',
      plainTokens: 'bcp',
      domains: 'viabcp.com bcp.com.pe bcp.com.bo',
      owner: 'credicorp',
    },
    { name: 'Interbank', plainTokens: 'interbank', domains: 'interbank.pe interbank.com.pe' },
    { name: 'BancoEstado', tokens: 'banco-estado', domains: 'bancoestado.cl' },
    {
      name: 'Banco de Chile',
      tokens: 'banco-de-chile banco-chile',
      domains: 'bancochile.cl bancodechile.cl bancoedwards.cl banchile.cl',
    },
    {
      name: 'Banco Falabella',
      tokens: 'banco-falabella',
      plainTokens: 'falabella',
      domains:
        'bancofalabella.cl bancofalabella.com.co bancofalabella.pe falabella.com falabella.com.co falabella.com.pe',
    },
    {
      name: 'Banco Galicia',
      tokens: 'banco-galicia',
      domains: 'galicia.ar bancogalicia.com bancogalicia.com.ar',
    },
    { name: 'Banco Nación', plainTokens: 'banco-nacion bna', domains: 'bna.com.ar' },
    {
      name: 'Banco Pichincha',
      tokens: 'banco-pichincha',
      plainTokens: 'pichincha',
      domains: 'pichincha.com bancopichincha.com.co pichincha.pe bancopichincha.es',
    },
    {
      name: 'Banesco',
      tokens: 'banesco',
      domains: 'banesco.com banesconline.com banesco.com.pa banesco.com.do banescousa.com',
    },
    {
      name: 'Banco de Venezuela',
      tokens: 'banco-de-venezuela bdv-en-linea',
      domains: 'bancodevenezuela.com banvenez.com',
    },
    { name: 'Banreservas', tokens: 'banreservas', domains: 'banreservas.com banreservas.com.do' },
    {
      name: 'BAC Credomatic',
      tokens: 'credomatic bac-credomatic',
      domains: 'baccredomatic.com credomatic.com bac.net',
    },
    { name: 'Banrural', tokens: 'banrural', domains: 'banrural.com.gt banrural.com.hn' },
  ],
  brokers: [
    {
      name: 'Charles Schwab',
      tokens: 'charles-schwab ameritrade td-ameritrade',
      plainTokens: 'schwab',
      domains:
        'schwab.com schwabcdn.com schwabplan.com aboutschwab.com schwabassetmanagement.com schwabjobs.com tdameritrade.com ameritrade.com thinkorswim.com',
    },
    {
      name: 'Fidelity',
      tokens: 'fidelity-investments',
      plainTokens: 'fidelity',
      domains:
        'fidelity.com netbenefits.com fidelityinvestments.com fmr.com fidelity.ca fidelitycharitable.org',
    },
    {
      name: 'Vanguard',
      plainTokens: 'vanguard',
      domains: 'vanguard.com vanguardinvestor.co.uk vanguard.co.uk vanguard.com.au vanguard.ca',
    },
    {
      name: 'Morgan Stanley',
      tokens: 'morgan-stanley',
      domains: 'morganstanley.com ms.com morganstanleyclientserv.com morganstanley.co.jp',
      owner: 'morgan-stanley',
    },
    { name: 'E*Trade', plainTokens: 'etrade', domains: 'etrade.com etrade.net', owner: 'morgan-stanley' },
    {
      name: 'Merrill',
      tokens: 'merrill-lynch merrill-edge',
      domains: 'ml.com merrilledge.com merrill.com merrilllynch.com',
      owner: 'bank-of-america',
    },
    { name: 'Robinhood', plainTokens: 'robinhood', domains: 'robinhood.com' },
    {
      name: 'Interactive Brokers',
      tokens: 'interactive-brokers ibkr',
      domains:
        'interactivebrokers.com ibkr.com interactivebrokers.co.uk interactivebrokers.ca interactivebrokers.ie interactivebrokers.eu interactivebrokers.com.hk interactivebrokers.com.au interactivebrokers.com.sg interactivebrokers.co.jp interactivebrokers.co.in ibkrguides.com ibkrcampus.com',
    },
    { name: 'Wealthsimple', tokens: 'wealthsimple', domains: 'wealthsimple.com' },
  ],
  payments: [
    { name: 'Zelle', tokens: 'zelle-pay', plainTokens: 'zelle', domains: 'zellepay.com zelle.com' },
    { name: 'Venmo', tokens: 'venmo', domains: 'venmo.com', owner: 'paypal' },
    { name: 'Cash App', plainTokens: 'cash-app', domains: 'cash.app cash.me', owner: 'block' },
    { name: 'Square', tokens: 'squareup', domains: 'squareup.com squarecdn.com', owner: 'block' },
    {
      name: 'Intuit',
      tokens: 'quickbooks turbotax',
      plainTokens: 'intuit',
      domains: 'intuit.com quickbooks.com turbotax.com turbotax.ca intuitcdn.net intuit.ca',
    },
    { name: 'Interac', plainTokens: 'interac', domains: 'interac.ca' },
    {
      name: 'Mercado Pago',
      tokens: 'mercado-pago',
      domains:
        'mercadopago.com mercadopago.com.br mercadopago.com.ar mercadopago.com.mx mercadopago.com.co mercadopago.cl mercadopago.com.pe mercadopago.com.uy',
      owner: 'mercado-libre',
    },
    {
      name: 'PagBank',
      tokens: 'pagbank pagseguro',
      domains: 'pagbank.com.br pagseguro.com.br pagseguro.com',
    },
    { name: 'PicPay', tokens: 'picpay', domains: 'picpay.com' },
    { name: 'Livelo', plainTokens: 'livelo', domains: 'livelo.com.br' },
    {
      name: 'Serasa',
      tokens: 'serasa',
      domains: 'serasa.com.br serasaexperian.com.br serasaconsumidor.com.br',
    },
    { name: 'Nequi', plainTokens: 'nequi', domains: 'nequi.com.co nequi.com', owner: 'bancolombia' },
    { name: 'Yape', plainTokens: 'yape', domains: 'yape.com.pe', owner: 'credicorp' },
  ],
  parcels: [
    { name: 'USPS', tokens: 'usps', domains: 'usps.com usps.gov uspsoig.gov uspis.gov' },
    {
      name: 'Canada Post',
      tokens: 'canada-post postes-canada',
      domains: 'canadapost-postescanada.ca canadapost.ca postescanada.ca',
    },
    { name: 'Purolator', tokens: 'purolator', domains: 'purolator.com purolatorinternational.com' },
    { name: 'Estafeta', plainTokens: 'estafeta', domains: 'estafeta.com' },
    { name: 'Correos de México', tokens: 'correos-de-mexico', domains: 'correosdemexico.gob.mx' },
    { name: 'Correios', plainTokens: 'correios', domains: 'correios.com.br' },
    { name: 'Jadlog', tokens: 'jadlog', domains: 'jadlog.com.br' },
    { name: 'Correo Argentino', tokens: 'correo-argentino', domains: 'correoargentino.com.ar' },
    { name: 'CorreosChile', tokens: 'correos-chile correos-de-chile', domains: 'correos.cl' },
    { name: 'Chilexpress', tokens: 'chilexpress', domains: 'chilexpress.cl' },
    { name: 'Servientrega', tokens: 'servientrega', domains: 'servientrega.com servientrega.com.ec' },
    { name: 'Serpost', tokens: 'serpost', domains: 'serpost.com.pe' },
  ],
  telecoms: [
    {
      name: 'AT&T',
      tokens: 'bellsouth sbcglobal',
      plainTokens: 'att',
      domains:
        'att.com att.net att.com.mx att.jobs sbcglobal.net bellsouth.net attwireless.com currently.com',
    },
    {
      name: 'Verizon',
      tokens: 'verizon verizon-wireless',
      domains:
        'verizon.com verizonwireless.com verizon.net vzw.com verizonbusiness.com verizonenterprise.com verizonconnect.com',
    },
    {
      name: 'T-Mobile',
      plainTokens: 't-mobile',
      domains: 't-mobile.com tmobile.com metrobyt-mobile.com sprint.com t-mobile.pl t-mobile.cz t-mobile.de',
      owner: 'deutsche-telekom',
    },
    {
      name: 'Xfinity',
      tokens: 'xfinity comcast',
      domains: 'xfinity.com comcast.com comcast.net comcastbusiness.com xfinitymobile.com comcastcareers.com',
    },
    {
      name: 'Spectrum',
      tokens: 'charter-spectrum',
      plainTokens: 'spectrum',
      domains:
        'spectrum.net spectrum.com charter.com charter.net spectrummobile.com spectrumbusiness.net rr.com',
    },
    {
      name: 'Cox',
      tokens: 'cox-communications',
      plainTokens: 'cox',
      domains: 'cox.com cox.net coxbusiness.com',
    },
    { name: 'CenturyLink', tokens: 'centurylink', domains: 'centurylink.com centurylink.net' },
    {
      name: 'Bell Canada',
      tokens: 'bell-canada',
      plainTokens: 'bell',
      domains: 'bell.ca bell.net bce.ca bellaliant.ca bellmts.ca',
    },
    {
      name: 'Rogers',
      tokens: 'rogers-wireless',
      plainTokens: 'rogers',
      domains: 'rogers.com rogersbank.com shaw.ca fido.ca',
    },
    {
      name: 'Telus',
      plainTokens: 'telus',
      domains:
        'telus.com telus.net telusmobility.com telushealth.com telusinternational.com telusdigital.com',
    },
    { name: 'Vidéotron', tokens: 'videotron', domains: 'videotron.com videotron.ca' },
    { name: 'Telcel', tokens: 'telcel', domains: 'telcel.com mitelcel.com', owner: 'america-movil' },
    { name: 'Telmex', tokens: 'telmex', domains: 'telmex.com telmex.net', owner: 'america-movil' },
    {
      name: 'Claro',
      plainTokens: 'claro',
      domains:
        'claro.com.br claro.com claro.com.co claro.com.ar claro.com.pe clarochile.cl claro.com.ec claro.com.do claro.com.gt',
      owner: 'america-movil',
    },
  ],
  shops: [
    {
      name: 'Walmart',
      tokens: 'walmart',
      domains:
        'walmart.com walmart.ca walmart.com.mx wal-mart.com walmartimages.com walmartimages.ca walmartone.com walmartconnect.com walmart.org walmartmexico.com walmartchile.cl samsclub.com',
    },
    {
      name: 'Costco',
      tokens: 'costco',
      domains:
        'costco.com costco.ca costco.co.uk costco.co.jp costco.com.mx costco.com.au costco.com.tw costco.co.kr costco.es costco.fr costcotravel.com costcotravel.ca costcobusinessdelivery.com costco-static.com',
    },
    {
      name: 'Best Buy',
      tokens: 'geek-squad',
      plainTokens: 'best-buy',
      domains: 'bestbuy.com bestbuy.ca geeksquad.com bbystatic.com',
    },
    {
      name: 'The Home Depot',
      tokens: 'home-depot',
      domains: 'homedepot.com homedepot.ca homedepot.com.mx thdstatic.com homedepot-static.com',
    },
    { name: 'Walgreens', tokens: 'walgreens', domains: 'walgreens.com walgreensbootsalliance.com' },
    { name: 'Craigslist', tokens: 'craigslist', domains: 'craigslist.org craigslist.com craigslist.ca' },
    { name: 'Kijiji', plainTokens: 'kijiji', domains: 'kijiji.ca kijijiautos.ca' },
    {
      name: 'Mercado Libre',
      tokens: 'mercado-libre mercado-livre',
      domains:
        'mercadolibre.com mercadolivre.com.br mercadolivre.com mercadolibre.com.ar mercadolibre.com.mx mercadolibre.com.co mercadolibre.cl mercadolibre.com.pe mercadolibre.com.uy mercadolibre.com.ve mercadolibre.com.ec mercadolibre.com.bo mercadolibre.com.py mercadolibre.com.do mercadolibre.com.pa mercadolibre.co.cr mlstatic.com',
      owner: 'mercado-libre',
    },
    {
      name: 'Magazine Luiza',
      tokens: 'magazine-luiza',
      plainTokens: 'magalu',
      domains: 'magazineluiza.com.br magalu.com magalu.com.br magalupay.com.br',
    },
    {
      name: 'Americanas',
      tokens: 'lojas-americanas',
      plainTokens: 'americanas',
      domains: 'americanas.com.br americanas.com',
    },
    {
      name: 'Casas Bahia',
      tokens: 'casas-bahia',
      domains: 'casasbahia.com.br grupocasasbahia.com.br casasbahia-imagens.com.br',
    },
  ],
  travel: [
    {
      name: 'American Airlines',
      tokens: 'american-airlines aadvantage',
      domains:
        'aa.com americanairlines.com americanairlines.co.uk americanairlines.es americanairlines.fr americanairlines.de americanairlines.jp aadvantageeshopping.com aadvantagedining.com aadvantagehotels.com',
    },
    { name: 'Delta Air Lines', tokens: 'delta-airlines', domains: 'delta.com' },
    {
      name: 'United Airlines',
      tokens: 'united-airlines mileageplus',
      domains: 'united.com mileageplus.com unitedairlines.com ual.com',
    },
    {
      name: 'Southwest Airlines',
      tokens: 'southwest-airlines',
      domains: 'southwest.com southwestairlines.com swabiz.com',
    },
    { name: 'Air Canada', tokens: 'air-canada', domains: 'aircanada.com aircanada.ca aeroplan.com' },
    { name: 'Aeroméxico', tokens: 'aeromexico', domains: 'aeromexico.com aeromexicorewards.com' },
    {
      name: 'LATAM Airlines',
      tokens: 'latam-airlines latam-pass',
      domains: 'latamairlines.com latam.com latampass.com',
    },
    {
      name: 'E-ZPass',
      tokens: 'e-z-pass',
      domains:
        'e-zpassiag.com e-zpassny.com ezpassnj.com ezpassva.com ezpassmd.com driveezmd.com ezpassnh.com ezpassde.com ezpassritba.com ezpassmaineturnpike.com ezpassoh.com ezdrivema.com',
    },
    { name: 'SunPass', tokens: 'sunpass', domains: 'sunpass.com' },
    {
      name: 'FasTrak',
      tokens: 'bay-area-fastrak',
      plainTokens: 'fastrak',
      domains: 'bayareafastrak.org fastrak.org thetollroads.com',
    },
    { name: 'TxTag', tokens: 'txtag', domains: 'txtag.org' },
    {
      name: 'Illinois Tollway',
      tokens: 'illinois-tollway get-ipass',
      domains: 'illinoistollway.com getipass.com',
    },
    { name: 'Peach Pass', tokens: 'peach-pass my-peach-pass', domains: 'mypeachpass.com peachpass.com' },
    { name: '407 ETR', tokens: '407etr', domains: '407etr.com' },
    { name: 'Sem Parar', plainTokens: 'sem-parar', domains: 'semparar.com.br sempararempresas.com.br' },
  ],
  utilities: [
    { name: 'PG&E', plainTokens: 'pge', domains: 'pge.com pgecorp.com' },
    { name: 'Duke Energy', tokens: 'duke-energy', domains: 'duke-energy.com' },
    { name: 'Hydro-Québec', tokens: 'hydro-quebec', domains: 'hydroquebec.com hydro.qc.ca' },
    { name: 'BC Hydro', tokens: 'bc-hydro', domains: 'bchydro.com' },
    { name: 'Comisión Federal de Electricidad', plainTokens: 'cfe', domains: 'cfe.mx cfe.gob.mx' },
  ],
  government: [
    { name: 'Internal Revenue Service', tokens: 'irs-gov', plainTokens: 'irs', domains: 'irs.gov eftps.gov' },
    {
      name: 'Social Security Administration',
      tokens: 'ssa-gov',
      plainTokens: 'ssa',
      domains: 'ssa.gov socialsecurity.gov',
    },
    { name: 'Medicare', plainTokens: 'medicare', domains: 'medicare.gov mymedicare.gov cms.gov' },
    { name: 'USCIS', tokens: 'uscis', domains: 'uscis.gov' },
    { name: 'State of California', plainTokens: 'ca-dmv', domains: 'ca.gov' },
    { name: 'ID.me', plainTokens: 'idme', domains: 'id.me' },
    {
      name: 'Canada Revenue Agency',
      tokens: 'canada-revenue cra-arc',
      plainTokens: 'cra',
      domains: 'canada.ca cra-arc.gc.ca',
    },
    { name: 'Revenu Québec', tokens: 'revenu-quebec', domains: 'revenuquebec.ca' },
    { name: 'ServiceOntario', tokens: 'service-ontario', domains: 'ontario.ca serviceontario.ca' },
    { name: 'Servicio de Administración Tributaria', plainTokens: 'sat-gob', domains: 'sat.gob.mx' },
    { name: 'Receita Federal', tokens: 'receita-federal', domains: 'fazenda.gov.br receitafederal.gov.br' },
    { name: 'INSS', tokens: 'meu-inss', plainTokens: 'inss', domains: 'inss.gov.br' },
    { name: 'ARCA', plainTokens: 'afip', domains: 'afip.gob.ar afip.gov.ar arca.gob.ar' },
    { name: 'SUNAT', plainTokens: 'sunat', domains: 'sunat.gob.pe' },
  ],
};
