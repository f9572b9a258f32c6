import type { BrandTable } from './brand';

export const middleEastAfrica: BrandTable = {
  banks: [
    {
      name: 'Emirates NBD',
      aliases: 'بنك الإمارات دبي الوطني',
      tokens: 'emirates-nbd',
      domains: 'emiratesnbd.com emiratesnbd.com.sa emiratesnbd.com.eg',
    },
    {
      name: 'Abu Dhabi Commercial Bank',
      aliases: 'ADCB|بنك أبوظبي التجاري',
      ambiguousTokens: 'adcb',
      domains: 'adcb.com adcb.com.eg',
    },
    { name: 'First Abu Dhabi Bank', aliases: 'بنك أبوظبي الأول', tokens: 'bankfab', domains: 'bankfab.com' },
    {
      name: 'Mashreq',
      aliases: 'بنك المشرق',
      tokens: 'mashreq-bank',
      ambiguousTokens: 'mashreq',
      domains: 'mashreq.com mashreqbank.com',
    },
    {
      name: 'Al Rajhi Bank',
      aliases: 'مصرف الراجحي|بنك الراجحي',
      tokens: 'al-rajhi-bank',
      ambiguousTokens: 'al-rajhi',
      domains: 'alrajhibank.com.sa',
      alsoOwns: 'alrajhibank.com.my alrajhi-capital.com',
    },
    {
      name: 'Saudi National Bank',
      aliases: 'البنك الأهلي السعودي',
      tokens: 'alahli-online',
      ambiguousTokens: 'alahli',
      domains: 'alahli.com alahlionline.com',
    },
    {
      name: 'Qatar National Bank',
      aliases: 'QNB|بنك قطر الوطني',
      ambiguousTokens: 'qnb',
      domains: 'qnb.com qnb.com.tr qnb.com.eg',
      alsoOwns: 'qnb.com.qa',
    },
    {
      name: 'Bank Hapoalim',
      aliases: 'בנק הפועלים',
      tokens: 'bank-hapoalim',
      ambiguousTokens: 'hapoalim',
      domains: 'bankhapoalim.co.il bankhapoalim.com',
    },
    {
      name: 'Bank Leumi',
      aliases: 'בנק לאומי',
      tokens: 'bank-leumi',
      ambiguousTokens: 'leumi',
      domains: 'leumi.co.il bankleumi.co.il',
    },
    { name: 'Banque Misr', aliases: 'بنك مصر', tokens: 'banque-misr', domains: 'banquemisr.com' },
    {
      name: 'Attijariwafa Bank',
      aliases: 'التجاري وفا بنك',
      tokens: 'attijariwafa attijariwafa-bank',
      domains: 'attijariwafabank.com',
    },
    {
      name: 'Absa',
      tokens: 'absa-bank',
      ambiguousTokens: 'absa',
      domains:
        'absa.co.za absa.africa absabank.co.ke absa.com.gh absa.co.ug absa.co.zm absa.co.bw absabank.mu',
    },
    {
      name: 'Standard Bank',
      tokens: 'stanbic',
      ambiguousTokens: 'standard-bank',
      domains:
        'standardbank.co.za standardbank.com standardbank.co.mz standardbank.com.na standardbank.co.mw stanbicibtc.com stanbicibtcbank.com stanbicbank.co.ke stanbicbank.co.ug stanbicbank.com.gh stanbicbank.co.zm stanbicbank.co.zw stanbicbank.co.bw',
    },
    {
      name: 'First National Bank South Africa',
      ambiguousTokens: 'fnb',
      domains: 'fnb.co.za fnbnamibia.com.na fnbbotswana.co.bw',
    },
    {
      name: 'Nedbank',
      tokens: 'nedbank',
      domains: 'nedbank.co.za nedbank.co.mz nedbank.co.zw',
      alsoOwns: 'nedbank.com.na nedbank.co.ls nedbank.co.sz',
    },
    { name: 'Capitec', tokens: 'capitec capitec-bank', domains: 'capitecbank.co.za' },
    {
      name: 'Guaranty Trust Bank',
      tokens: 'gtbank',
      domains: 'gtbank.com gtbank.co.ke gtbghana.com',
    },
    {
      name: 'Zenith Bank',
      tokens: 'zenith-bank',
      domains: 'zenithbank.com zenithbank.com.gh',
    },
    { name: 'Ecobank', ambiguousTokens: 'ecobank', domains: 'ecobank.com' },
  ],
  payments: [
    { name: 'Isracard', aliases: 'ישראכרט', tokens: 'isracard', domains: 'isracard.co.il' },
    { name: 'OPay', ambiguousTokens: 'opay', domains: 'opayweb.com' },
  ],
  parcels: [
    {
      name: 'Aramex',
      aliases: 'أرامكس',
      tokens: 'aramex',
      domains: 'aramex.com aramex.com.au aramex.co.nz aramex.co.za aramex.net shopandship.com',
    },
    { name: 'Emirates Post', aliases: 'بريد الإمارات', tokens: 'emirates-post', domains: 'emiratespost.ae' },
    {
      name: 'Saudi Post',
      aliases: 'البريد السعودي',
      tokens: 'saudi-post splonline',
      domains: 'splonline.com.sa',
      alsoOwns: 'sp.com.sa',
    },
    {
      name: 'SMSA Express',
      aliases: 'سمسا إكسبريس',
      tokens: 'smsa-express',
      ambiguousTokens: 'smsa',
      domains: 'smsaexpress.com',
    },
    { name: 'Israel Post', aliases: 'דואר ישראל', tokens: 'israel-post', domains: 'israelpost.co.il' },
    {
      name: 'South African Post Office',
      tokens: 'sa-post-office',
      ambiguousTokens: 'sapo',
      domains: 'postoffice.co.za',
    },
  ],
  telecoms: [
    {
      name: 'Etisalat',
      tokens: 'etisalat',
      domains: 'etisalat.ae etisalat.eg eand.com',
      alsoOwns: 'etisalat.af',
    },
    {
      name: 'Ooredoo',
      aliases: 'أوريدو',
      tokens: 'ooredoo',
      domains:
        'ooredoo.qa ooredoo.com.kw ooredoo.om ooredoo.dz ooredoo.tn ooredoo.mv ooredoo.ps indosatooredoo.com',
      alsoOwns: 'ooredoo.com',
    },
    {
      name: 'stc',
      tokens: 'stc-pay',
      ambiguousTokens: 'stc',
      domains: 'stc.com.sa stc.com.kw stc.com.bh stcpay.com.sa',
    },
    {
      name: 'Safaricom',
      tokens: 'safaricom',
      ambiguousTokens: 'm-pesa',
      domains: 'safaricom.co.ke safaricom.com safaricom.et',
    },
    {
      name: 'MTN',
      tokens: 'mtn-momo',
      ambiguousTokens: 'mtn',
      domains: 'mtn.com mtn.co.za mtn.ng mtn.com.gh mtn.co.ug mtn.cm mtn.ci',
      alsoOwns: 'mtnonline.com',
    },
    {
      name: 'Vodacom',
      tokens: 'vodacom',
      domains: 'vodacom.co.za vodacom.com vodacom.co.tz vodacom.cd vodacombusiness.co.za',
      alsoOwns: 'vodacom.co.ls',
    },
  ],
  shops: [
    {
      name: 'Jumia',
      ambiguousTokens: 'jumia',
      domains:
        'jumia.com jumia.com.ng jumia.co.ke jumia.com.eg jumia.ma jumia.ci jumia.com.gh jumia.ug jumia.sn',
      alsoOwns: 'jumia.dz',
    },
    { name: 'Takealot', ambiguousTokens: 'takealot', domains: 'takealot.com' },
  ],
  travel: [
    {
      name: 'Emirates',
      aliases: 'طيران الإمارات',
      tokens: 'emirates-airline emirates-skywards',
      domains: 'emirates.com',
    },
    {
      name: 'Qatar Airways',
      aliases: 'الخطوط الجوية القطرية',
      tokens: 'qatar-airways',
      domains: 'qatarairways.com qatarairways.com.qa',
    },
    { name: 'Salik', ambiguousTokens: 'salik', domains: 'salik.ae' },
  ],
  government: [
    { name: 'Absher', aliases: 'منصة أبشر', ambiguousTokens: 'absher', domains: 'absher.sa' },
    { name: 'UAE Pass', tokens: 'uae-pass', domains: 'uaepass.ae' },
    { name: 'Dubai Police', aliases: 'شرطة دبي', tokens: 'dubai-police', domains: 'dubaipolice.gov.ae' },
    {
      name: 'South African Revenue Service',
      tokens: 'sars-efiling',
      ambiguousTokens: 'sars',
      domains: 'sars.gov.za sarsefiling.co.za',
    },
  ],
};
