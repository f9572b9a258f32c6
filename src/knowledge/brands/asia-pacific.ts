import type { BrandTable } from './brand';

export const asiaPacific: BrandTable = {
  banks: [
    { name: 'ICBC', plainTokens: 'icbc', domains: 'icbc.com.cn icbc-ltd.com icbcasia.com icbc.com.ar' },
    {
      name: 'China Construction Bank',
      tokens: 'china-construction-bank',
      plainTokens: 'ccb',
      domains: 'ccb.com ccb.cn ccb.com.cn',
    },
    { name: 'Bank of China', tokens: 'bank-of-china bochk', domains: 'boc.cn bankofchina.com bochk.com' },
    { name: 'Agricultural Bank of China', tokens: 'abchina', domains: 'abchina.com abchina.com.cn' },
    { name: 'China Merchants Bank', tokens: 'cmbchina', domains: 'cmbchina.com cmbimg.com' },
    {
      name: 'KB Kookmin Bank',
      tokens: 'kookmin-bank',
      plainTokens: 'kbstar kookmin',
      domains: 'kbstar.com kbcard.com kbfg.com kbsec.com',
    },
    {
      name: 'Shinhan Bank',
      tokens: 'shinhan-bank shinhan-card',
      plainTokens: 'shinhan',
      domains: 'shinhan.com shinhancard.com shinhangroup.com shinhansec.com shinhanlife.co.kr shinhan.com.vn',
    },
    {
      name: 'Woori Bank',
      tokens: 'woori-bank woori-card',
      domains: 'wooribank.com wooricard.com woorifg.com',
    },
    {
      name: 'Hana Bank',
      tokens: 'keb-hana',
      plainTokens: 'hana-bank',
      domains: 'kebhana.com hanabank.com hanacard.co.kr hanafn.com',
    },
    { name: 'NongHyup', tokens: 'nonghyup', domains: 'nonghyup.com nhbank.com' },
    {
      name: 'CTBC Bank',
      tokens: 'ctbc-bank',
      plainTokens: 'ctbc',
      domains: 'ctbcbank.com ctbcholding.com ctbcbank.com.ph',
    },
    { name: 'Cathay United Bank', tokens: 'cathaybk', domains: 'cathaybk.com.tw cathayholdings.com' },
    { name: 'E.SUN Bank', tokens: 'esun-bank', domains: 'esunbank.com esunbank.com.tw' },
    {
      name: 'Hang Seng Bank',
      tokens: 'hang-seng-bank',
      plainTokens: 'hang-seng',
      domains: 'hangseng.com hangseng.com.cn',
    },
    {
      name: 'DBS',
      tokens: 'dbs-bank',
      plainTokens: 'dbs posb',
      domains: 'dbs.com.sg dbs.com posb.com.sg dbs.com.hk dbs.com.tw dbs.com.cn dbs.id dbsvickers.com',
    },
    {
      name: 'OCBC',
      tokens: 'ocbc',
      domains: 'ocbc.com ocbc.com.my ocbc.id ocbc.com.hk ocbcnisp.com iocbc.com',
    },
    {
      name: 'UOB',
      tokens: 'uob-bank uob-group',
      plainTokens: 'uob',
      domains: 'uob.com.sg uobgroup.com uob.com.my uob.co.th uob.co.id uob.com.vn',
    },
    {
      name: 'Maybank',
      tokens: 'maybank2u',
      plainTokens: 'maybank',
      domains:
        'maybank2u.com.my maybank.com maybank.com.my maybank2u.com.sg maybank.com.sg maybank.co.id maybank.com.ph maybank2e.com',
    },
    {
      name: 'CIMB',
      tokens: 'cimb-clicks cimb-niaga cimb-bank',
      plainTokens: 'cimb',
      domains:
        'cimb.com cimb.com.my cimbclicks.com.my cimbniaga.co.id cimb.com.sg cimbclicks.com.sg cimbthai.com cimbbank.com.ph cimbbank.com.my',
    },
    { name: 'Bank Central Asia', tokens: 'klik-bca', plainTokens: 'bca', domains: 'bca.co.id klikbca.com' },
    { name: 'Bank Rakyat Indonesia', tokens: 'bank-bri', plainTokens: 'bri brimo', domains: 'bri.co.id' },
    { name: 'Bank Mandiri', tokens: 'bank-mandiri', plainTokens: 'mandiri', domains: 'bankmandiri.co.id' },
    {
      name: 'Kasikornbank',
      tokens: 'kasikorn-bank',
      plainTokens: 'kasikorn kbank',
      domains:
        'kasikornbank.com kasikornbankgroup.com kasikornasset.com kasikornsecurities.com kasikornresearch.com',
    },
    { name: 'Krungthai Bank', tokens: 'krungthai', domains: 'krungthai.com ktb.co.th' },
    {
      name: 'Bangkok Bank',
      tokens: 'bangkok-bank',
      plainTokens: 'bualuang',
      domains: 'bangkokbank.com bualuang.co.th',
    },
    { name: 'Vietcombank', tokens: 'vietcombank', domains: 'vietcombank.com.vn' },
    { name: 'Techcombank', tokens: 'techcombank', domains: 'techcombank.com techcombank.com.vn' },
    { name: 'VietinBank', tokens: 'vietinbank', domains: 'vietinbank.vn' },
    { name: 'BDO Unibank', tokens: 'bdo-unibank', plainTokens: 'bdo', domains: 'bdo.com.ph' },
    {
      name: 'Bank of the Philippine Islands',
      tokens: 'bpi-express-online',
      plainTokens: 'bpi',
      domains: 'bpi.com.ph bpiexpressonline.com',
    },
    {
      name: 'State Bank of India',
      tokens: 'online-sbi sbi-card sbi-yono state-bank-of-india',
      plainTokens: 'sbi yono',
      domains:
        'sbi.co.in onlinesbi.sbi onlinesbi.com bank.sbi sbi.bank.in sbicard.com sbiyono.sbi sbilife.co.in sbimf.com sbisecurities.in',
    },
    {
      name: 'HDFC Bank',
      tokens: 'hdfc hdfc-bank',
      domains:
        'hdfcbank.com hdfc.bank.in hdfcbank.net hdfc.com hdfcsec.com hdfclife.com hdfcergo.com hdfcfund.com hdfcsky.com',
    },
    {
      name: 'ICICI Bank',
      tokens: 'icici icici-bank',
      domains:
        'icicibank.com icici.bank.in icicidirect.com iciciprulife.com icicilombard.com icicipruamc.com icicisecurities.com icicibank.co.uk icicibank.ca icicihfc.com icicicareers.com',
    },
    { name: 'Axis Bank', tokens: 'axis-bank', domains: 'axisbank.com axisbank.co.in axis.bank.in' },
    {
      name: 'Kotak Mahindra Bank',
      tokens: 'kotak-bank kotak-mahindra',
      plainTokens: 'kotak',
      domains: 'kotak.com kotak.bank.in kotak811.com kotaksecurities.com kotaklife.com kotakmf.com',
    },
    {
      name: 'Punjab National Bank',
      tokens: 'pnb-india',
      plainTokens: 'pnb',
      domains: 'pnbindia.in netpnb.com pnb.bank.in',
    },
    {
      name: 'Commonwealth Bank',
      tokens: 'commbank',
      plainTokens: 'netbank commsec',
      domains: 'commbank.com.au cba.com.au commsec.com.au netbank.com.au',
    },
    {
      name: 'Westpac',
      tokens: 'westpac',
      domains:
        'westpac.com.au westpac.co.nz westpac.com westpacgroup.com.au westpac.com.fj westpac.com.pg westpaciq.com.au',
    },
    { name: 'ANZ', tokens: 'anz-bank', plainTokens: 'anz', domains: 'anz.com anz.com.au anz.co.nz' },
    {
      name: 'National Australia Bank',
      tokens: 'national-australia-bank nabtrade',
      plainTokens: 'nab',
      domains: 'nab.com.au nabtrade.com.au',
    },
    { name: 'Bendigo Bank', tokens: 'bendigo-bank', domains: 'bendigobank.com.au bendigoadelaide.com.au' },
    { name: 'Bankwest', plainTokens: 'bankwest', domains: 'bankwest.com.au' },
    { name: 'Kiwibank', tokens: 'kiwibank', domains: 'kiwibank.co.nz' },
    { name: 'ASB Bank', tokens: 'asb-bank', plainTokens: 'asb', domains: 'asb.co.nz asbbank.co.nz' },
    { name: 'Bank of New Zealand', tokens: 'bank-of-new-zealand', plainTokens: 'bnz', domains: 'bnz.co.nz' },
  ],
  payments: [
    {
      name: 'Alipay',
      tokens: 'alipay',
      domains: 'alipay.com alipay.cn alipay.hk alipayobjects.com alipayplus.com alipaydev.com antgroup.com',
    },
    {
      name: 'UnionPay',
      tokens: 'unionpay',
      domains: 'unionpay.com unionpayintl.com chinaunionpay.com 95516.com unionpaysecure.com',
    },
    { name: 'Octopus', tokens: 'octopus-card', domains: 'octopus.com.hk octopuscards.com' },
    { name: 'GCash', plainTokens: 'gcash', domains: 'gcash.com' },
    { name: 'Maya', tokens: 'paymaya', domains: 'maya.ph paymaya.com mayabank.ph' },
    { name: 'DANA', tokens: 'dana-kaget', domains: 'dana.id' },
    {
      name: "Touch 'n Go",
      tokens: 'tng-digital',
      plainTokens: 'touch-n-go',
      domains: 'touchngo.com.my tngdigital.com.my',
    },
    { name: 'TrueMoney', tokens: 'truemoney', domains: 'truemoney.com truemoney.co.th' },
    {
      name: 'Paytm',
      tokens: 'paytm',
      domains: 'paytm.com paytm.in paytmbank.com paytmmoney.com paytmmall.com paytmpayments.com paytm.me',
    },
    { name: 'PhonePe', tokens: 'phonepe', domains: 'phonepe.com' },
    { name: 'bKash', tokens: 'bkash', domains: 'bkash.com' },
    { name: 'Easypaisa', tokens: 'easypaisa', domains: 'easypaisa.com.pk' },
  ],
  brokers: [
    {
      name: 'Zerodha',
      tokens: 'zerodha',
      domains: 'zerodha.com zerodha.net zerodha.tech zerodhafundhouse.com',
    },
  ],
  cloud: [
    {
      name: 'Tencent QQ',
      tokens: 'tencent',
      plainTokens: 'qq',
      domains:
        'qq.com tencent.com tencent.com.cn tencentcloud.com tencent-cloud.com tencentmusic.com gtimg.com gtimg.cn foxmail.com tenpay.com',
      owner: 'Tencent',
    },
    {
      name: 'NetEase',
      tokens: 'netease',
      domains: '163.com 126.com netease.com yeah.net 126.net 127.net neteasegames.com',
    },
    {
      name: 'Baidu',
      tokens: 'baidu',
      domains: 'baidu.com baidu.cn baidu.com.cn bdstatic.com bdimg.com baidustatic.com baidupcs.com',
    },
    {
      name: 'Naver',
      tokens: 'naver-corp naver-pay naver-mail',
      plainTokens: 'naver',
      domains: 'naver.com naver.net naver.me naver.jp navercorp.com pstatic.net navercloudcorp.com',
    },
    {
      name: 'Daum',
      tokens: 'hanmail',
      plainTokens: 'daum',
      domains: 'daum.net hanmail.net daumcdn.net',
      owner: 'Kakao',
    },
  ],
  social: [
    {
      name: 'WeChat',
      tokens: 'wechat',
      plainTokens: 'weixin',
      domains: 'wechat.com wechatapp.com wechatpay.cn servicewechat.com',
      owner: 'Tencent',
    },
    { name: 'Weibo', plainTokens: 'weibo', domains: 'weibo.com weibo.cn sina.com.cn sina.cn sinaimg.cn' },
    {
      name: 'Kakao',
      tokens: 'kakao-talk kakao-bank kakao-pay kakao-corp',
      plainTokens: 'kakao',
      domains:
        'kakao.com kakaocorp.com kakaobank.com kakaopay.com kakaocdn.net kakao.co.kr kakaogames.com kakaomobility.com kakaoenterprise.com kakaopaysec.com',
      owner: 'Kakao',
    },
    { name: 'Zalo', plainTokens: 'zalo', domains: 'zalo.me zaloapp.com zalopay.vn zalo.vn' },
  ],
  games: [{ name: 'Nexon', plainTokens: 'nexon', domains: 'nexon.com nexon.net nexon.co.jp nexon.co.kr' }],
  shops: [
    {
      name: 'Taobao',
      tokens: 'taobao',
      plainTokens: 'tmall',
      domains: 'taobao.com tmall.com tmall.hk tb.cn',
      owner: 'Alibaba',
    },
    { name: 'JD.com', plainTokens: 'jingdong', domains: 'jd.com jd.hk 360buyimg.com' },
    {
      name: 'Coupang',
      tokens: 'coupang',
      domains: 'coupang.com coupangcdn.com coupangplay.com coupangeats.com aboutcoupang.com coupang.jobs',
    },
    {
      name: 'Shopee',
      tokens: 'shopee-pay',
      plainTokens: 'shopee',
      domains:
        'shopee.com shopee.sg shopee.co.id shopee.com.my shopee.ph shopee.co.th shopee.vn shopee.tw shopee.com.br shopee.com.mx shopee.com.co shopee.cl shopee.cn shopee.kr shopee.jp shopee.io shp.ee shopeemobile.com shopeepay.co.id shopeefood.vn',
    },
    {
      name: 'Lazada',
      plainTokens: 'lazada',
      domains:
        'lazada.com lazada.sg lazada.com.my lazada.co.id lazada.com.ph lazada.co.th lazada.vn lazcdn.com',
    },
    { name: 'Tokopedia', tokens: 'tokopedia', domains: 'tokopedia.com tokopedia.net tokopedia.link' },
    {
      name: 'Carousell',
      tokens: 'carousell',
      domains:
        'carousell.com carousell.sg carousell.com.hk carousell.com.my carousell.ph carousell.com.tw karousell.com',
    },
    {
      name: 'Flipkart',
      tokens: 'flipkart',
      domains: 'flipkart.com flipkart.net flixcart.com flipkartcareers.com',
    },
    {
      name: 'Coles',
      tokens: 'flybuys',
      plainTokens: 'coles',
      domains: 'coles.com.au colesgroup.com.au flybuys.com.au',
    },
    { name: 'Trade Me', plainTokens: 'trade-me', domains: 'trademe.co.nz tmcdn.co.nz' },
  ],
  parcels: [
    { name: 'SF Express', tokens: 'sf-express', domains: 'sf-express.com sf-international.com' },
    { name: 'CJ Logistics', tokens: 'cj-logistics', domains: 'cjlogistics.com' },
    { name: 'Chunghwa Post', tokens: 'chunghwa-post', domains: 'post.gov.tw' },
    { name: 'Hongkong Post', tokens: 'hongkong-post', domains: 'hongkongpost.hk hongkongpost.gov.hk' },
    { name: 'Singapore Post', tokens: 'singpost', domains: 'singpost.com' },
    { name: 'Pos Malaysia', tokens: 'pos-malaysia pos-laju', domains: 'pos.com.my poslaju.com.my' },
    {
      name: 'Thailand Post',
      tokens: 'thailand-post',
      domains: 'thailandpost.co.th thailandpost.com thailandpostmart.com',
    },
    { name: 'PHLPost', tokens: 'phlpost', domains: 'phlpost.gov.ph' },
    { name: 'Ninja Van', tokens: 'ninja-van', domains: 'ninjavan.co' },
    { name: 'India Post', tokens: 'india-post', domains: 'indiapost.gov.in ippbonline.com' },
    {
      name: 'Australia Post',
      tokens: 'auspost australia-post',
      domains: 'auspost.com.au australiapost.com.au startrack.com.au',
    },
    { name: 'NZ Post', tokens: 'nz-post', domains: 'nzpost.co.nz' },
  ],
  telecoms: [
    {
      name: 'China Mobile',
      tokens: 'china-mobile',
      domains: '10086.cn chinamobile.com chinamobileltd.com 139.com',
    },
    {
      name: 'Chunghwa Telecom',
      tokens: 'chunghwa-telecom',
      plainTokens: 'hinet',
      domains: 'cht.com.tw hinet.net emome.net',
    },
    { name: 'Singtel', tokens: 'singtel', domains: 'singtel.com singnet.com.sg' },
    { name: 'Telkomsel', tokens: 'telkomsel', domains: 'telkomsel.com telkomsel.co.id' },
    {
      name: 'Airtel',
      tokens: 'airtel',
      domains:
        'airtel.in airtel.com airtel.africa airtel.com.ng airtelkenya.com airtel.co.ug airtel.co.tz airtel.co.zm airtel.mw airtel.lk airtelxstream.in airtelbank.com',
    },
    { name: 'Jio', tokens: 'reliance-jio jiomart', plainTokens: 'jio', domains: 'jio.com jiomart.com' },
    {
      name: 'Telstra',
      tokens: 'telstra bigpond',
      domains:
        'telstra.com.au telstra.com telstra.net bigpond.com bigpond.net.au telstrawholesale.com.au telstrahealth.com',
    },
    { name: 'Optus', tokens: 'optusnet', plainTokens: 'optus', domains: 'optus.com.au optusnet.com.au' },
    { name: 'Spark', tokens: 'spark-nz xtra-mail', domains: 'spark.co.nz xtra.co.nz sparknz.co.nz' },
  ],
  travel: [
    {
      name: 'Qantas',
      tokens: 'qantas',
      domains: 'qantas.com qantas.com.au qantasmoney.com qantasinsurance.com qantasnewsroom.com.au',
    },
    {
      name: 'Singapore Airlines',
      tokens: 'singapore-airlines krisflyer',
      domains: 'singaporeair.com krisshop.com',
    },
    { name: 'Cathay Pacific', tokens: 'cathay-pacific', domains: 'cathaypacific.com asiamiles.com' },
    { name: 'IRCTC', tokens: 'irctc', domains: 'irctc.co.in irctc.com irctctourism.com' },
    { name: 'Linkt', plainTokens: 'linkt', domains: 'linkt.com.au transurban.com' },
    { name: 'Far Eastern Electronic Toll Collection', plainTokens: 'fetc', domains: 'fetc.net.tw' },
  ],
  utilities: [{ name: 'Taipower', tokens: 'taipower', domains: 'taipower.com.tw' }],
  government: [
    { name: 'Hometax', plainTokens: 'hometax', domains: 'hometax.go.kr nts.go.kr' },
    { name: 'Singpass', tokens: 'singpass', domains: 'singpass.gov.sg' },
    { name: 'Inland Revenue Authority of Singapore', plainTokens: 'iras', domains: 'iras.gov.sg' },
    { name: 'Aadhaar', tokens: 'uidai', plainTokens: 'aadhaar', domains: 'uidai.gov.in' },
    {
      name: 'Income Tax Department of India',
      tokens: 'income-tax-india',
      domains: 'incometax.gov.in incometaxindia.gov.in incometaxindiaefiling.gov.in',
    },
    {
      name: 'Parivahan',
      tokens: 'mparivahan',
      plainTokens: 'parivahan echallan',
      domains: 'parivahan.gov.in',
    },
    { name: 'myGov', tokens: 'mygov-au', plainTokens: 'mygov', domains: 'my.gov.au' },
    {
      name: 'Services Australia',
      tokens: 'centrelink',
      domains: 'servicesaustralia.gov.au centrelink.gov.au humanservices.gov.au',
    },
    {
      name: 'Australian Taxation Office',
      tokens: 'australian-taxation-office',
      plainTokens: 'ato',
      domains: 'ato.gov.au',
    },
    { name: 'Inland Revenue New Zealand', plainTokens: 'ird myir', domains: 'ird.govt.nz' },
    { name: 'NZ Transport Agency', tokens: 'nzta waka-kotahi', domains: 'nzta.govt.nz' },
  ],
};
