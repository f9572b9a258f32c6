const escape = encodeURIComponent;
const base64 = (text) => Buffer.from(text).toString('base64url');

/** Each wraps a URL as its service does. */
export const WRAP = {
  safeLinks: (url) => `https://eur01.safelinks.protection.outlook.com/?url=${escape(url)}&reserved=0`,
  proofpoint2: (url) =>
    `https://urldefense.proofpoint.com/v2/url?u=${escape(url).replaceAll('-', '%2D').replaceAll('_', '%5F').replaceAll('%2F', '_').replaceAll('%', '-')}&d=Dw`,
  proofpoint3: (url) =>
    `https://urldefense.com/v3/__${url.replaceAll('%', '*')}__;${base64(url.replace(/[^%]/g, ''))}!!token$`,
  teams: (url) =>
    `https://statics.teams.cdn.office.net/evergreen-assets/safelinks/1/atp-safelinks.html?url=${escape(url)}&locale=fi`,
  yahoo: (url) => `https://r.search.yahoo.com/_ylt=x;_ylu=y/RV=2/RU=${escape(url)}/RK=2/RS=z`,
  google: (url) => `https://www.google.com/url?q=${escape(url)}`,
  postmark: (url) => `https://click.pstmrk.it/3s/${escape(url.replace('https://', ''))}/ab/cd`,
  bing: (url) => `https://www.bing.com/ck/a?!&&p=1&u=a1${base64(url)}&ntb=1`,
  sophos: (url) => `https://eu-west-1.protection.sophos.com/?d=example.com&u=${escape(btoa(url))}`,
  mandrill: (url) =>
    `https://mandrillapp.com/track/click/1/example.com?p=${base64(JSON.stringify({ p: JSON.stringify({ url }) }))}`,
};
