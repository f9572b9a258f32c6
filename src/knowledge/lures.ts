import type { Brand } from './brands';
import { list } from './list';

/** Words that press a person to sign in, pay or act, in the languages that phishing most uses. */
const LURES = list(`
  login logon signin signon auth authenticate authentication verify verified verification validate
  validation secure security account accounts update confirm confirmation recover recovery restore
  unlock unlocked locked suspended suspend reset password billing invoice payment refund alert alerts
  notice notification support helpdesk customer activate activation reactivate renew renewal
  redelivery reschedule giveaway giveaways kyc 2fa webscr appeal violation copyright
  anmelden anmeldung sicherheit konto verifizierung bestaetigung aktualisierung
  connexion compte securite securise remboursement acceso cuenta seguridad verificar verificacion
  acesso conta seguranca atualizacao cadastro accesso sicurezza verifica inloggen logowanie
`);

const BY_SECTOR: Partial<Record<Brand['sector'], ReadonlySet<string>>> = {
  crypto: list(`
    airdrop airdrops drop drops claim claims mint minting presale sale ido wallet wallets connect sync
    dapp dapps nft nfts token tokens reward rewards bonus promo event events gift swap stake
    staking bridge migrate migration exchange finance protocol foundation whitelist raffle defi web3
    official eth btc dao
  `),
  parcels: list('track tracking parcel package delivery shipment shipping customs fee colis paket pakket'),
  government: list('tax rebate claim fine penalty'),
  games: list('gift gifts giftcard nitro generator'),
  cloud: list('share shared document documents review mailbox quota'),
  social: list('nitro gift'),
  banks: list('banking onlinebanking ebanking netbanking payee fraud'),
};

/** Words that only make a name sound official. Honest sites use them as freely. */
const FILLERS = list(`
  www wwww ww wvw wwv vww my app apps web online official id info service services help user users member members mail
  portal center centre home page site net com co ne jp org io card cards pay bank mobile client
  access check safe safety index main new free get go the v2 v3 v4 pro live network
`);

export function isLure(word: string, sector?: Brand['sector']): boolean {
  return LURES.has(word) || (sector !== undefined && BY_SECTOR[sector]?.has(word) === true);
}

const PRIZES = list('airdrop airdrops giveaway giveaways claim claims presale');

/** Free money, the bait of most crypto scams. */
export function isPrize(word: string): boolean {
  return PRIZES.has(word);
}

export function isFiller(word: string): boolean {
  return FILLERS.has(word);
}

/** No lure is longer. */
const LONGEST = 14;
/** A shorter lure turns up inside other words by chance. */
const SHORTEST_GLUED = 5;

/** The lure that a run of letters is, starts with or ends with. */
export function lureIn(letters: string, sector?: Brand['sector']): string | null {
  if (isLure(letters, sector)) return letters;
  for (let length = Math.min(LONGEST, letters.length - 1); length >= 3; length--) {
    for (const [lure, rest] of [
      [letters.slice(0, length), letters.slice(length)],
      [letters.slice(-length), letters.slice(0, -length)],
    ] as const) {
      if (isLure(lure, sector) && (length >= SHORTEST_GLUED || isFiller(rest) || isLure(rest, sector)))
        return lure;
    }
  }
  return null;
}
