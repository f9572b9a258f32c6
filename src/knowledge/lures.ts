/**
 * Words that press a person to sign in, pay or act, as hosts spell them. `npm run train` puts them in the
 * table of words, so a change here takes effect with the next training.
 */
export const LURES = {
  english: `
    login logon signin signon signup auth authenticate authentication verify verified verification validate
    validation secure security account accounts update confirm confirmation recover recovery restore unlock
    unlocked locked suspended suspend restricted reset password billing invoice payment refund alert alerts notice
    notification support helpdesk customer activate activation reactivate renew renewal giveaway giveaways kyc
    webscr appeal violation copyright mailbox quota webmail banking onlinebanking ebanking netbanking payee fraud
    unauthorised unauthorized deregister rebate penalty toll tolls redeem nitro giftcard gift bonus
    secured protect safety sso oauth mfa ssl tls https
    shared document documents voicemail
    redelivery redeliver reschedule rebook tracking parcel shipment customs
  `,
  crypto: `
    airdrop airdrops claim claims mint minting presale wallet wallets sync dapp dapps reward rewards staking
    migration whitelist rectify rectification
  `,
  german: `
    anmelden anmeldung einloggen sicherheit konto kunden kundenkonto verifizierung verifizieren verifikation bestaetigung
    bestaetigen aktualisierung aktualisieren aktivierung aktivieren entsperren entsperrung sperrung gesperrt
    freischalten freischaltung legitimation pushtan phototan securego datenabgleich umstellung rueckerstattung
    erstattung zahlung gebuehr gebuehren zoll zollgebuehr zustellung sendung sendungsverfolgung paket
  `,
  french: `
    connexion compte securite securise remboursement paiement facturation renouvellement reactivation
    authentification regularisation amende amendes colis livraison suivi reprogrammer reexpedition
  `,
  spanish: `
    acceso ingreso clientes cuenta seguridad verificar verificacion validar validacion actualizar actualizacion activar
    desbloqueo desbloquear reembolso pago pagos multa paquete entrega envio aduana
  `,
  portuguese: `
    acesso conta seguranca verificacao atualizacao atualizar cadastro recadastro desbloqueio pagamento fatura taxa
    taxas liberacao regularize regularizar regularizacao resgate rastreio rastreamento encomenda alfandega
  `,
  italian:
    'accesso accedi clienti sicurezza verifica aggiornamento conferma sblocco rimborso pagamento spedizione pacco',
  dutch: 'inloggen verificatie beveiliging bevestigen betaling betaalverzoek teruggave pakket bezorging',
  polish: 'logowanie weryfikacja platnosc doplata paczka przesylka dostawa',
  russian: 'vhod oplata vozvrat vyplata podarok dostavka proverka',
  turkish: 'giris dogrulama guvenlik odeme iade',
  indonesian: 'verifikasi pemulihan pembatalan pemblokiran aktivasi klaim undian',
};

/** Words that mark a sign-in or account page, wherever they appear in a URL. */
export const SIGN_IN_WORDS =
  /log[-_ ]?[io]n|sign[-_ ]?in|verif|webscr|unlock|resolution|password|anmeld|einlogg|connexion|acceso|acesso|iniciar|inloggen/;
