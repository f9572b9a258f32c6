const PROXY = /(?:^|\.)(?:ez|lib|e)?proxy[\w-]*(?:\.[\w-]+)?$/;
/** In countries with no academic suffix, universities are recognised by their domain names. */
const UNIVERSITY =
  /^(?:(?:uni|univ|tu|fu|hs|fh|u)-[a-z-]+|u[a-z]+)\.(?:de|at|ch|fr|be|nl|it|es|pt|ca|se|no|fi|dk|cz)$/;

/** A library's proxy puts each publisher's host in front of its own. OCLC runs such proxies for many libraries. */
export function isLibraryProxy(subdomain: string, domain: string): boolean {
  if (domain === 'oclc.org') return true;
  return subdomain.includes('proxy') && PROXY.test(subdomain) && UNIVERSITY.test(domain);
}
