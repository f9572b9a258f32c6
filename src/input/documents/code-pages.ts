/** Those of Windows' code pages whose names can't be made from their numbers. */
const NAMES: Readonly<Record<number, string>> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  20866: 'koi8-r',
  50220: 'iso-2022-jp',
  51932: 'euc-jp',
  51949: 'euc-kr',
  65001: 'utf-8',
};
const FIRST_OF_ISO = 28590;

export function charsetOfCodePage(codePage = 1252): string {
  const iso = codePage - FIRST_OF_ISO;
  return NAMES[codePage] ?? (iso > 0 && iso < 20 ? `iso-8859-${iso}` : `windows-${codePage}`);
}
