import type { BrandTable } from './brand';

export const worldwide: BrandTable = {
  cloud: [
    {
      name: 'Google',
      aliases: 'グーグル|谷歌|구글|Гугл',
      tokens: 'google google-drive google-docs google-play',
      domains:
        'google.com google.ad google.ae google.al google.am google.as google.at google.az google.ba ' +
        'google.be google.bf google.bg google.bi google.bj google.bs google.bt google.by google.ca ' +
        'google.cat google.cd google.cf google.cg google.ch google.ci google.cl google.cm google.cn ' +
        'google.cv google.cz google.de google.dj google.dk google.dm google.dz google.ee google.es ' +
        'google.fi google.fm google.fr google.ga google.ge google.gg google.gl google.gm google.gp ' +
        'google.gr google.gy google.hn google.hr google.ht google.hu google.ie google.im google.iq ' +
        'google.is google.it google.je google.jo google.kg google.ki google.kz google.la google.li ' +
        'google.lk google.lt google.lu google.lv google.md google.me google.mg google.mk google.ml ' +
        'google.mn google.ms google.mu google.mv google.mw google.ne google.nl google.no google.nr ' +
        'google.nu google.pl google.pn google.ps google.pt google.ro google.rs google.ru google.rw ' +
        'google.sc google.se google.sh google.si google.sk google.sm google.sn google.so google.sr ' +
        'google.st google.td google.tg google.tk google.tl google.tm google.tn google.to google.tt ' +
        'google.vg google.vu google.ws google.co.ao google.co.bw google.co.ck google.co.cr google.co.id ' +
        'google.co.il google.co.in google.co.jp google.co.ke google.co.kr google.co.ls google.co.ma ' +
        'google.co.mz google.co.nz google.co.th google.co.tz google.co.ug google.co.uk google.co.uz ' +
        'google.co.ve google.co.vi google.co.za google.co.zm google.co.zw google.com.af google.com.ag ' +
        'google.com.ai google.com.ar google.com.au google.com.bd google.com.bh google.com.bn ' +
        'google.com.bo google.com.br google.com.bz google.com.co google.com.cu google.com.cy ' +
        'google.com.do google.com.ec google.com.eg google.com.et google.com.fj google.com.gh ' +
        'google.com.gi google.com.gt google.com.hk google.com.jm google.com.kh google.com.kw ' +
        'google.com.lb google.com.ly google.com.mm google.com.mt google.com.mx google.com.my ' +
        'google.com.na google.com.nf google.com.ng google.com.ni google.com.np google.com.om ' +
        'google.com.pa google.com.pe google.com.pg google.com.ph google.com.pk google.com.pr ' +
        'google.com.py google.com.qa google.com.sa google.com.sb google.com.sg google.com.sl ' +
        'google.com.sv google.com.tj google.com.tr google.com.tw google.com.ua google.com.uy ' +
        'google.com.vc google.com.vn google.org google.net google.dev google.jp g.co g.dev about.google ' +
        'blog.google ai.google safety.google domains.google registry.google research.google ' +
        'design.google grow.google sustainability.google deepmind.google labs.google gstatic.com ' +
        'ggpht.com google-analytics.com googletagmanager.com googletagservices.com googleadservices.com ' +
        'googlesyndication.com googlevideo.com googleblog.com googlesource.com googlegroups.com ' +
        'googledomains.com googleoptimize.com googlecommerce.com thinkwithgoogle.com doubleclick.net ' +
        'android.com chrome.com chromium.org recaptcha.net',
      alsoOwns: 'opensource.google googlecloudcommunity.com googlemerchandisestore.com',
      owner: 'Google',
    },
    {
      name: 'Gmail',
      aliases: 'Gメール|谷歌邮箱',
      tokens: 'gmail google-mail',
      domains: 'gmail.com googlemail.com',
      owner: 'Google',
    },
    {
      name: 'YouTube',
      aliases: 'ユーチューブ|유튜브|Ютуб',
      tokens: 'you-tube',
      domains:
        'youtube.com youtu.be yt.be youtube-nocookie.com youtubekids.com youtubeeducation.com ytimg.com ' +
        'blog.youtube youtube.de youtube.fr youtube.es youtube.it youtube.nl youtube.pl youtube.ca ' +
        'youtube.co.uk youtube.co.jp youtube.com.br',
      owner: 'Google',
    },
    {
      name: 'Microsoft',
      aliases:
        'マイクロソフト|微软|微軟|마이크로소프트|Майкрософт|Microsoft Azure|Microsoft Entra|Windows Defender',
      tokens: 'microsoft microsoft-online microsoft-teams',
      ambiguousTokens: 'windows azure bing msn',
      domains:
        'microsoft.com microsoftonline.com microsoftonline.us microsoftonline.cn microsoftonline-p.com',
      owner: 'Microsoft',
    },
    {
      name: 'Outlook',
      aliases: 'アウトルック|ホットメール',
      tokens: 'hotmail outlook-web outlook-365',
      ambiguousTokens: 'outlook',
      domains: 'outlook.com live.com hotmail.com hotmail.fr hotmail.it outlook.de outlook.fr outlook.jp',
      alsoOwns: 'hotmail.co.uk hotmail.de hotmail.es hotmail.co.jp outlook.es',
      owner: 'Microsoft',
    },
    {
      name: 'Microsoft Office',
      aliases: 'Microsoft 365|M365|O365',
      tokens: 'office-365 share-point',
      ambiguousTokens: 'o365',
      domains:
        'office.com office.net office365.com office365.us sharepoint.com sharepointonline.com ' +
        'onenote.com',
      owner: 'Microsoft',
    },
    {
      name: 'OneDrive',
      aliases: 'ワンドライブ',
      tokens: 'one-drive',
      domains: 'onedrive.com 1drv.ms',
      owner: 'Microsoft',
    },
    {
      name: 'Skype',
      aliases: 'スカイプ',
      tokens: 'skype',
      domains: 'skype.com skypeassets.com skypeforbusiness.com',
      owner: 'Microsoft',
    },
    {
      name: 'Apple',
      aliases: 'Apple Account|アップル|苹果账户|苹果账号|蘋果帳號|苹果公司',
      tokens: 'apple-id apple-pay itunes find-my-iphone',
      ambiguousTokens: 'apple iforgot',
      domains: 'apple.com apple.co apple.news apple.com.cn itunes.com cdn-apple.com',
      owner: 'Apple',
    },
    {
      name: 'iCloud',
      aliases: 'アイクラウド',
      tokens: 'icloud',
      ambiguousTokens: 'findmy',
      domains: 'icloud.com icloud.com.cn icloud-content.com',
      owner: 'Apple',
    },
    {
      name: 'Yahoo',
      aliases: '雅虎|Yahoo奇摩',
      tokens: 'yahoo yahoo-mail',
      domains: 'yahoo.com yahoo.net yahooinc.com yahooapis.com yimg.com ymail.com rocketmail.com',
    },
    { name: 'AOL', ambiguousTokens: 'aol', domains: 'aol.com aol.co.uk aol.de aolcdn.com' },
    {
      name: 'Proton',
      tokens: 'proton-mail proton-vpn',
      ambiguousTokens: 'proton',
      domains: 'proton.me protonmail.com protonmail.ch protonvpn.com protonstatus.com pm.me',
    },
    {
      name: 'Zoho',
      tokens: 'zoho-mail',
      ambiguousTokens: 'zoho',
      domains:
        'zoho.com zoho.eu zoho.in zoho.jp zoho.com.au zoho.com.cn zohomail.com zohocorp.com zohocdn.com ' +
        'zohostatic.com zohocloud.ca',
    },
    {
      name: 'Adobe',
      aliases: 'Adobe Acrobat|Adobe Acrobat Sign|Adobe Document Cloud|アドビ|奥多比',
      tokens: 'adobe-id adobe-sign',
      ambiguousTokens: 'adobe',
      domains:
        'adobe.com adobe.io adobe.ly adobelogin.com adobesign.com adobeconnect.com adobedtm.com ' +
        'adobecc.com acrobat.com echosign.com typekit.com typekit.net',
    },
    {
      name: 'Dropbox',
      aliases: 'ドロップボックス',
      tokens: 'dropbox',
      domains:
        'dropbox.com db.tt dropbox.tech dropboxapi.com dropboxstatic.com dropboxmail.com ' +
        'dropboxforum.com dropboxbusiness.com getdropbox.com hellosign.com',
    },
    {
      name: 'Docusign',
      aliases: 'ドキュサイン',
      tokens: 'docu-sign',
      domains: 'docusign.com docusign.net',
    },
    { name: 'WeTransfer', tokens: 'we-transfer', domains: 'wetransfer.com wetransfer.net we.tl' },
    { name: 'Zoom', ambiguousTokens: 'zoom', domains: 'zoom.us zoom.com zoomgov.com' },
    { name: 'Webex', tokens: 'webex', domains: 'webex.com webex.com.cn wbx2.com' },
    {
      name: 'Slack',
      ambiguousTokens: 'slack',
      domains:
        'slack.com slack.dev slack-redir.net slack-edge.com slack-imgs.com slack-status.com slackhq.com ' +
        'slackb.com',
    },
    {
      name: 'GitHub',
      tokens: 'git-hub',
      domains:
        'github.com github.blog github.community githubassets.com githubstatus.com githubcopilot.com ' +
        'githubnext.com githubuniverse.com gh.io ghcr.io',
    },
    { name: 'GitLab', tokens: 'git-lab', domains: 'gitlab.com gitlab.net gitlab-static.net' },

    {
      name: 'Atlassian',
      tokens: 'atlassian',
      domains: 'atlassian.com atlassian.net jira.com trello.com bitbucket.org',
      alsoOwns: 'atlassian.design',
    },
    {
      name: 'Salesforce',
      tokens: 'salesforce',
      domains: 'salesforce.com salesforce.org salesforceliveagent.com sfdcstatic.com',
    },
    {
      name: 'Okta',
      ambiguousTokens: 'okta',
      domains: 'okta.com okta-emea.com okta-gov.com oktacdn.com oktapreview.com',
    },
    {
      name: 'Cloudflare',
      tokens: 'cloudflare',
      domains:
        'cloudflare.com cloudflare.tv cloudflarestatus.com cloudflareinsights.com cloudflareclient.com ' +
        'cloudflare-dns.com',
    },
    {
      name: '1Password',
      tokens: '1password',
      domains:
        '1password.com 1password.eu 1password.ca 1password.community 1passwordservices.com ' +
        'agilebits.com',
    },
    { name: 'LastPass', tokens: 'last-pass', domains: 'lastpass.com lastpass.eu' },
    { name: 'Bitwarden', tokens: 'bitwarden', domains: 'bitwarden.com bitwarden.eu bitwarden.net' },
    { name: 'Dashlane', tokens: 'dashlane', domains: 'dashlane.com' },
    {
      name: 'Norton',
      aliases: 'ノートン',
      tokens: 'norton-lifelock norton-360',
      ambiguousTokens: 'norton',
      domains: 'norton.com nortonlifelock.com lifelock.com',
    },
    {
      name: 'McAfee',
      aliases: 'マカフィー|迈克菲',
      tokens: 'mcafee',
      domains: 'mcafee.com mcafeemobilesecurity.com',
    },
    { name: 'Avast', ambiguousTokens: 'avast', domains: 'avast.com' },
    {
      name: 'Kaspersky',
      aliases: 'カスペルスキー|卡巴斯基|Лаборатория Касперского',
      tokens: 'kaspersky',
      domains:
        'kaspersky.com kaspersky.ru kaspersky.de kaspersky.fr kaspersky.es kaspersky.it kaspersky.co.uk ' +
        'kaspersky.co.jp kaspersky.co.in kaspersky.com.br kaspersky.com.au kaspersky-labs.com',
    },
    {
      name: 'Bitdefender',
      tokens: 'bitdefender',
      domains: 'bitdefender.com bitdefender.net bitdefender.fr',
      alsoOwns: 'bitdefender.de bitdefender.es bitdefender.ro bitdefender.co.uk',
    },
    { name: 'Malwarebytes', tokens: 'malwarebytes', domains: 'malwarebytes.com malwarebytes.org' },
    { name: 'NordVPN', tokens: 'nord-vpn', domains: 'nordvpn.com nordaccount.com nordcdn.com nordpass.com' },
    { name: 'AnyDesk', tokens: 'anydesk', domains: 'anydesk.com' },
    { name: 'TeamViewer', tokens: 'teamviewer', domains: 'teamviewer.com teamviewer.cn teamviewer.us' },
    { name: 'GoDaddy', tokens: 'go-daddy', domains: 'godaddy.com godaddy.net' },
    { name: 'Namecheap', tokens: 'namecheap', domains: 'namecheap.com privateemail.com' },
    {
      name: 'OVHcloud',
      tokens: 'ovh-cloud',
      ambiguousTokens: 'ovh',
      domains: 'ovhcloud.com ovh.com',
      alsoOwns: 'ovhtelecom.fr',
    },
    {
      name: 'IONOS',
      tokens: 'ionos',
      domains: 'ionos.com ionos.de ionos.fr ionos.es ionos.it ionos.co.uk ionos.ca ionos.mx ionos-status.de',
      alsoOwns: 'ionos.at',
    },
    { name: 'Mailchimp', tokens: 'mailchimp', domains: 'mailchimp.com' },
    {
      name: 'OpenAI',
      tokens: 'openai chat-gpt',
      domains: 'openai.com chatgpt.com chat.com sora.com oaistatic.com',
    },
    {
      name: 'Anthropic',
      tokens: 'claude-ai',
      ambiguousTokens: 'anthropic',
      domains: 'anthropic.com claude.ai claude.com',
    },
    {
      name: 'Samsung',
      aliases: 'サムスン|三星电子|삼성전자',
      tokens: 'samsung',
      domains:
        'samsung.com samsung.net samsung.com.cn samsungcloud.com samsungapps.com samsungknox.com ' +
        'samsungmobile.com samsunghealth.com samsungads.com samsungsds.com samsungdisplay.com ' +
        'samsungcard.com samsunglife.com samsungfire.com samsungpop.com smartthings.com',
      alsoOwns: 'samsung.cn',
    },
    {
      name: 'Wikipedia',
      aliases: 'ウィキペディア|维基百科|維基百科',
      tokens: 'wikipedia',
      domains: 'wikipedia.org wikipedia.com wikipedia.de wikimedia.org wikimediafoundation.org w.wiki',
    },
    { name: 'Rackspace', ambiguousTokens: 'rackspace', domains: 'rackspace.com' },
  ],
  social: [
    {
      name: 'Facebook',
      aliases: 'フェイスブック|脸书|臉書|페이스북|Фейсбук',
      tokens: 'face-book meta-business',
      ambiguousTokens: 'meta',
      domains: 'facebook.com fb.com fb.me fb.watch fb.gg facebook.net facebookmail.com facebookblueprint.com',
      owner: 'Meta',
    },
    { name: 'Messenger', ambiguousTokens: 'messenger', domains: 'messenger.com m.me', owner: 'Meta' },
    {
      name: 'Instagram',
      aliases: 'インスタグラム|インスタ|인스타그램|Инстаграм',
      tokens: 'instagram',
      domains: 'instagram.com instagr.am ig.me cdninstagram.com threads.net threads.com',
      owner: 'Meta',
    },
    {
      name: 'WhatsApp',
      aliases: 'ワッツアップ|Ватсап',
      tokens: 'whats-app',
      domains: 'whatsapp.com whatsapp.net wa.me',
      owner: 'Meta',
    },
    {
      name: 'X',
      aliases: 'ツイッター|推特',
      tokens: 'twitter',
      domains: 'x.com twitter.com t.co twimg.com twitterinc.com tweetdeck.com',
      owner: 'X',
    },
    {
      name: 'Telegram',
      aliases: 'テレグラム|텔레그램|Телеграм',
      tokens: 'telegram telegram-web',
      domains: 'telegram.org t.me telegram.me telegram.dog telesco.pe',
    },
    {
      name: 'Discord',
      aliases: 'ディスコード',
      tokens: 'discord discord-app discord-nitro discord-gift hypesquad',
      domains:
        'discord.com discordapp.com discord.gg discord.gift discord.new discord.media discord.dev discord.co',
    },
    {
      name: 'TikTok',
      aliases: 'ティックトック',
      tokens: 'tiktok',
      domains:
        'tiktok.com tiktokv.com tiktokcdn.com tiktokcdn-us.com tiktokcdn-eu.com tiktokshop.com ' +
        'tiktokglobalshop.com tiktokv.us tiktokv.eu',
    },
    {
      name: 'LinkedIn',
      aliases: 'リンクトイン|领英|領英',
      tokens: 'linked-in',
      domains: 'linkedin.com lnkd.in licdn.com linkedin.cn',
    },
    {
      name: 'Reddit',
      tokens: 'reddit',
      domains:
        'reddit.com redd.it redditinc.com reddithelp.com redditmedia.com redditstatic.com ' +
        'redditmail.com redditstatus.com',
    },
    {
      name: 'VK',
      aliases: 'ВКонтакте',
      tokens: 'vkontakte',
      domains: 'vk.com vk.ru vk.me vk.company vkontakte.ru vkvideo.ru userapi.com',
      owner: 'vk',
    },
    { name: 'Snapchat', tokens: 'snapchat', domains: 'snapchat.com snap.com sc-cdn.net' },
    {
      name: 'Pinterest',
      tokens: 'pinterest',
      domains:
        'pinterest.com pin.it pinimg.com pinterest.co.uk pinterest.de pinterest.fr pinterest.es ' +
        'pinterest.it pinterest.ca pinterest.jp pinterest.at pinterest.ch pinterest.cl pinterest.dk ' +
        'pinterest.ie pinterest.nz pinterest.ph pinterest.pt pinterest.ru pinterest.se pinterest.co.kr ' +
        'pinterest.com.au pinterest.com.mx pinterestcareers.com',
    },
    { name: 'Signal', ambiguousTokens: 'signal', domains: 'signal.org signal.me signal.group signal.art' },
    { name: 'Viber', ambiguousTokens: 'viber', domains: 'viber.com vb.me' },
    { name: 'Tinder', ambiguousTokens: 'tinder', domains: 'tinder.com gotinder.com tinderpressroom.com' },
    { name: 'OnlyFans', tokens: 'onlyfans', domains: 'onlyfans.com' },
    { name: 'Patreon', tokens: 'patreon', domains: 'patreon.com' },
    {
      name: 'OurTime',
      ambiguousTokens: 'ourtime',
      domains: 'ourtime.com ourtime.co.uk ourtime.es ourtime.nl',
    },
  ],
  games: [
    {
      name: 'Steam',
      tokens: 'steam-community steam-powered',
      ambiguousTokens: 'steam',
      domains:
        'steampowered.com steamcommunity.com steamstatic.com steamgames.com steamdeck.com ' +
        'steamcontent.com steam-chat.com steam.tv s.team valvesoftware.com counter-strike.net dota2.com',
    },
    {
      name: 'Roblox',
      aliases: 'ロブロックス',
      tokens: 'roblox robux',
      domains: 'roblox.com rbxcdn.com rbx.com',
    },
    {
      name: 'Epic Games',
      aliases: 'フォートナイト',
      tokens: 'epic-games fortnite',
      domains: 'epicgames.com epicgames.dev fortnite.com unrealengine.com',
    },
    {
      name: 'Riot Games',
      tokens: 'riot-games league-of-legends',
      ambiguousTokens: 'valorant',
      domains:
        'riotgames.com leagueoflegends.com playvalorant.com valorantesports.com lolesports.com ' +
        'riotcdn.net riot.com',
    },
    {
      name: 'Blizzard',
      aliases: '暴雪娱乐|战网',
      tokens: 'battle-net world-of-warcraft',
      ambiguousTokens: 'blizzard',
      domains: 'blizzard.com battle.net worldofwarcraft.com battlenet.com.cn',
    },
    {
      name: 'PlayStation',
      aliases: 'プレイステーション|PSN',
      tokens: 'playstation',
      ambiguousTokens: 'psn',
      domains: 'playstation.com playstation.net sonyentertainmentnetwork.com',
    },
    {
      name: 'Xbox',
      tokens: 'xbox-live',
      ambiguousTokens: 'xbox',
      domains: 'xbox.com xboxlive.com xboxservices.com',
      owner: 'Microsoft',
    },
    {
      name: 'Minecraft',
      aliases: 'マインクラフト',
      ambiguousTokens: 'minecraft mojang',
      domains: 'minecraft.net mojang.com minecraftservices.com',
      owner: 'Microsoft',
    },
    {
      name: 'Nintendo',
      aliases: '任天堂|ニンテンドー',
      tokens: 'nintendo',
      domains:
        'nintendo.com nintendo.net nintendo.co.jp nintendo.co.uk nintendo.de nintendo.fr nintendo.es nintendo.co.za nintendowifi.net',
    },
    { name: 'Electronic Arts', tokens: 'ea-sports', domains: 'ea.com easports.com origin.com' },
    { name: 'Ubisoft', tokens: 'ubisoft', domains: 'ubisoft.com ubi.com ubisoftconnect.com' },
    { name: 'Rockstar Games', tokens: 'rockstar-games', domains: 'rockstargames.com rsg.ms' },
    { name: 'RuneScape', tokens: 'runescape jagex', domains: 'runescape.com jagex.com' },
    {
      name: 'PUBG',
      tokens: 'pubg-mobile',
      ambiguousTokens: 'pubg krafton bgmi',
      domains: 'pubg.com pubgmobile.com pubgesports.com krafton.com',
    },
    {
      name: 'Garena',
      ambiguousTokens: 'garena',
      domains: 'garena.com garena.vn garena.tw garena.co.id garena.co.th garena.sg garenanow.com',
    },
    { name: 'FACEIT', ambiguousTokens: 'faceit', domains: 'faceit.com faceit-cdn.net' },
    {
      name: 'Free Fire',
      tokens: 'garena-free-fire',
      ambiguousTokens: 'free-fire',
      domains: 'freefiremobile.com',
      owner: 'Garena',
    },
    { name: 'Mobile Legends', tokens: 'mobile-legends', domains: '', alsoOwns: 'mobilelegends.com' },
    { name: 'Midasbuy', tokens: 'midasbuy', domains: 'midasbuy.com' },
    { name: 'Codashop', tokens: 'codashop', domains: 'codashop.com' },
    { name: 'CS.MONEY', ambiguousTokens: 'cs-money', domains: 'cs.money' },
    { name: 'Skinport', tokens: 'skinport', domains: 'skinport.com' },
    { name: 'CSFloat', tokens: 'csfloat', domains: 'csfloat.com' },
    {
      name: 'bet365',
      domains: 'bet365.com bet365.com.au bet365.de bet365.dk bet365.es bet365.gr bet365.it bet365.nl',
    },
    { name: '1xBet', domains: '1xbet.com' },
    { name: 'Betano', domains: 'betano.pt betano.de betano.bg betano.cz' },
    { name: 'Betfair', domains: 'betfair.com betfair.es betfair.it' },
    { name: 'Betway', domains: 'betway.com betway.co.za betway.es' },
    { name: 'Sportingbet', domains: 'sportingbet.com sportingbet.gr' },
    { name: 'Unibet', domains: 'unibet.com unibet.co.uk unibet.fr unibet.nl' },
    { name: 'DraftKings', domains: 'draftkings.com' },
    { name: 'FanDuel', domains: 'fanduel.com' },
  ],
  media: [
    {
      name: 'Netflix',
      aliases: 'ネットフリックス|网飞|網飛|넷플릭스',
      tokens: 'netflix',
      domains:
        'netflix.com netflix.net netflix.shop netflixtechblog.com netflixstudios.com nflxext.com ' +
        'nflximg.com nflximg.net nflxso.net nflxvideo.net',
    },
    {
      name: 'Spotify',
      aliases: 'スポティファイ',
      tokens: 'spotify',
      domains: 'spotify.com spoti.fi spotify.link spotify.design spotifycdn.com scdn.co atspotify.com',
    },
    {
      name: 'Disney+',
      aliases: 'Hotstar|ディズニープラス',
      tokens: 'disney-plus',
      ambiguousTokens: 'disney',
      domains:
        'disneyplus.com disney.com disney.co.uk disney.co.jp disney.de disney.fr disney-plus.net ' +
        'disneystreaming.com disneyaccount.com',
    },
    { name: 'HBO Max', tokens: 'hbo-max', ambiguousTokens: 'hbo', domains: 'hbomax.com max.com hbo.com' },
    {
      name: 'Prime Video',
      aliases: 'プライムビデオ|プライム・ビデオ',
      tokens: 'prime-video',
      domains: 'primevideo.com',
      owner: 'Amazon',
    },
    {
      name: 'Twitch',
      ambiguousTokens: 'twitch',
      domains: 'twitch.tv twitch.com twitchcdn.net twitchcon.com jtvnw.net',
    },
  ],
  payments: [
    {
      name: 'PayPal',
      aliases: 'ペイパル|贝宝|페이팔',
      tokens: 'pay-pal',
      domains:
        'paypal.com paypal.me paypalobjects.com paypal-community.com paypal-corp.com paypal-status.com',
      owner: 'paypal',
    },
    {
      name: 'Visa',
      ambiguousTokens: 'visa',
      domains:
        'visa.com visa.co.uk visa.ca visa.de visa.fr visa.es visa.pl visa.co.jp visa.co.in visa.com.au ' +
        'visa.com.br visa.com.mx visa.com.ar visa.com.sg visa.com.hk visa.com.tw',
    },
    {
      name: 'Mastercard',
      aliases: 'マスターカード|万事达卡|萬事達卡',
      tokens: 'mastercard',
      domains:
        'mastercard.com mastercard.us mastercard.ca mastercard.co.uk mastercard.de mastercard.fr ' +
        'mastercard.es mastercard.it mastercard.nl mastercard.pl mastercard.co.jp mastercard.co.in ' +
        'mastercard.com.au mastercard.com.br mastercard.com.mx priceless.com',
    },
    {
      name: 'American Express',
      aliases: 'Amex|アメックス|アメリカン・エキスプレス|アメリカンエキスプレス|美国运通|美國運通',
      tokens: 'american-express',
      ambiguousTokens: 'amex',
      domains: 'americanexpress.com americanexpress.ch aexp.com aexp-static.com amexgiftcard.com',
      alsoOwns: 'amextravel.com',
    },
    {
      name: 'Diners Club',
      aliases: 'ダイナースクラブ',
      tokens: 'diners-club',
      domains: 'dinersclub.com dinersclubus.com',
    },
    {
      name: 'Stripe',
      ambiguousTokens: 'stripe',
      domains: 'stripe.com stripe.dev stripe.network stripecdn.com',
    },
    {
      name: 'Wise',
      tokens: 'transferwise',
      ambiguousTokens: 'wise',
      domains: 'wise.com transferwise.com wise.jobs',
    },
    {
      name: 'Western Union',
      aliases: 'ウエスタンユニオン|西联汇款|西聯匯款',
      tokens: 'western-union',
      domains: 'westernunion.com',
      alsoOwns: 'wu.com',
    },
    { name: 'MoneyGram', tokens: 'moneygram', domains: 'moneygram.com' },
    { name: 'Remitly', tokens: 'remitly', domains: 'remitly.com' },
    { name: 'Revolut', tokens: 'revolut', domains: 'revolut.com revolut.me' },
    { name: 'Payoneer', aliases: 'ペイオニア|派安盈', tokens: 'payoneer', domains: 'payoneer.com' },
    { name: 'Skrill', tokens: 'skrill', domains: 'skrill.com' },
    { name: 'Neteller', tokens: 'neteller', domains: 'neteller.com' },
    { name: 'Paysafecard', tokens: 'paysafecard', domains: 'paysafecard.com paysafe.com' },
  ],
  banks: [
    {
      name: 'HSBC',
      aliases: '汇丰|滙豐|匯豐',
      tokens: 'hsbc',
      domains: 'hsbc.com hsbc.co.uk hsbc.uk hsbc.fr hsbc.de hsbc.ae hsbc.co.in hsbc.co.id hsbc.co.jp hsbc.lk',
    },
    {
      name: 'Citi',
      aliases: 'シティバンク|花旗银行|花旗銀行',
      tokens: 'citibank citigroup',
      ambiguousTokens: 'citi',
      domains:
        'citi.com citibank.com citigroup.com citidirect.com citibankonline.com citicards.com ' +
        'citivelocity.com citibank.com.sg citibank.com.hk citibank.com.au citibank.co.kr citibank.ae ' +
        'citibank.pl',
      alsoOwns: 'citibank.co.in',
    },
    {
      name: 'Standard Chartered',
      aliases: '渣打',
      tokens: 'standard-chartered',
      domains: 'sc.com standardchartered.com standardchartered.co.kr',
    },
  ],
  parcels: [
    {
      name: 'DHL',
      aliases: '敦豪',
      tokens: 'dhl-express dhl-parcel dhl-paket',
      ambiguousTokens: 'dhl',
      domains:
        'dhl.com dhl.de dhl.co.uk dhl.pl dhlparcel.co.uk dhlecommerce.nl dhlecommerce.co.uk ' +
        'dhlexpress.nl dhlexpress.be dhlexpress.fr express.dhl dpdhl.com',
      alsoOwns: 'dhl.fr dhl.it dhl.nl dhlparcel.nl dhlparcel.be logistics.dhl',
    },
    { name: 'FedEx', aliases: 'フェデックス|联邦快递|聯邦快遞', tokens: 'fedex', domains: 'fedex.com' },
    {
      name: 'UPS',
      aliases: 'United Parcel Service|联合包裹',
      ambiguousTokens: 'ups',
      domains: 'ups.com theupsstore.com',
    },
  ],
  shops: [
    {
      name: 'Amazon',
      aliases: 'アマゾン|亚马逊|亞馬遜',
      tokens: 'amazon amazon-prime amazon-pay',
      ambiguousTokens: 'amzn',
      domains:
        'amazon.com amazon.jobs amazon.science amazon.ca amazon.com.mx amazon.com.br amazon.co.uk amazon.de amazon.fr amazon.it ' +
        'amazon.co.jp amazon.es amazon.nl amazon.pl amazon.se amazon.in amazon.sg amazon.ae amazon.sa amazon.eg amazon.cn amazon.com.au amazon.com.tr',
      owner: 'Amazon',
    },
    {
      name: 'eBay',
      aliases: 'イーベイ',
      tokens: 'ebay',
      domains: 'ebay.com ebay.co.uk ebay.de ebay.fr ebay.it ebay.es ebay.nl ebay.be ebay.at ebay.ch ebay.ie',
    },
    {
      name: 'AliExpress',
      aliases: 'アリエクスプレス|速卖通|Алиэкспресс',
      tokens: 'ali-express',
      domains: 'aliexpress.com aliexpress.us aliexpress.ru aliexpress-media.com',
      owner: 'Alibaba',
    },
    {
      name: 'Alibaba',
      aliases: 'アリババ|阿里巴巴',
      tokens: 'alibaba',
      domains: 'alibaba.com alibabagroup.com alibabacloud.com alibaba-inc.com alicdn.com 1688.com',
      owner: 'Alibaba',
    },
    { name: 'Temu', ambiguousTokens: 'temu', domains: 'temu.com kwcdn.com', alsoOwns: 'temu.to' },
    {
      name: 'Shein',
      ambiguousTokens: 'shein',
      domains: 'shein.com shein.co.uk shein.com.mx shein.se shein.tw ltwebstatic.com',
      alsoOwns: 'sheingroup.com',
    },
    {
      name: 'IKEA',
      aliases: 'イケア|宜家家居',
      ambiguousTokens: 'ikea',
      domains: 'ikea.com ikea.cn ikea.net ikea.de ingka.com',
    },
    {
      name: 'Shopify',
      tokens: 'shopify',
      domains: 'shopify.com shopify.dev shopifycdn.com shopifystatus.com',
    },
    { name: 'Etsy', ambiguousTokens: 'etsy', domains: 'etsy.com etsystatic.com', alsoOwns: 'etsy.me' },
    { name: 'Nike', aliases: 'ナイキ|耐克', ambiguousTokens: 'nike', domains: 'nike.com nike.com.cn' },
    {
      name: 'Adidas',
      aliases: 'アディダス|阿迪达斯',
      tokens: 'adidas',
      domains:
        'adidas.com adidas.co.uk adidas.de adidas.fr adidas.es adidas.it adidas.nl adidas.pl adidas.ca ' +
        'adidas.jp adidas.mx adidas.co.in adidas.com.au adidas.com.br adidas-group.com',
    },
    { name: 'Tesla', aliases: '特斯拉', ambiguousTokens: 'tesla', domains: 'tesla.com tesla.cn' },
    { name: 'SpaceX', ambiguousTokens: 'spacex', domains: 'spacex.com' },
    {
      name: 'Gumtree',
      ambiguousTokens: 'gumtree',
      domains: 'gumtree.com gumtree.com.au gumtree.co.za gumtree.ie',
    },
    { name: 'Depop', ambiguousTokens: 'depop', domains: 'depop.com' },
  ],
  travel: [
    {
      name: 'Booking.com',
      aliases: 'ブッキングドットコム|缤客',
      ambiguousTokens: 'booking',
      domains: 'booking.com bstatic.com bookingholdings.com',
    },
    {
      name: 'Airbnb',
      aliases: 'エアビーアンドビー|爱彼迎',
      tokens: 'airbnb',
      domains:
        'airbnb.com muscache.com airbnb.org airbnb.co.uk airbnb.de airbnb.fr airbnb.es airbnb.it ' +
        'airbnb.nl airbnb.be airbnb.at airbnb.ch airbnb.ie airbnb.pt airbnb.pl airbnb.cz airbnb.dk ' +
        'airbnb.se airbnb.no airbnb.fi airbnb.gr airbnb.hu airbnb.ru airbnb.ca airbnb.mx airbnb.cl ' +
        'airbnb.jp airbnb.cn airbnb.ae airbnb.co.in airbnb.co.kr airbnb.co.nz airbnb.co.za airbnb.co.id ' +
        'airbnb.com.au airbnb.com.br airbnb.com.ar airbnb.com.co airbnb.com.sg airbnb.com.hk ' +
        'airbnb.com.tw airbnb.com.tr',
      alsoOwns: 'abnb.me',
    },
    {
      name: 'Expedia',
      aliases: 'エクスペディア',
      tokens: 'expedia',
      domains: 'expedia.com expedia.co.uk expedia.de expedia.fr expedia.es expedia.it expedia.nl expedia.be',
    },
    { name: 'Agoda', aliases: 'アゴダ', ambiguousTokens: 'agoda', domains: 'agoda.com agoda.net' },
    {
      name: 'Tripadvisor',
      tokens: 'tripadvisor',
      domains:
        'tripadvisor.com tripadvisor.co.uk tripadvisor.de tripadvisor.fr tripadvisor.es tripadvisor.it ' +
        'tripadvisor.nl tripadvisor.be tripadvisor.at tripadvisor.ch tripadvisor.ie tripadvisor.pt ' +
        'tripadvisor.dk tripadvisor.se tripadvisor.ru tripadvisor.ca tripadvisor.in tripadvisor.jp ' +
        'tripadvisor.co.kr tripadvisor.co.nz tripadvisor.co.za tripadvisor.com.au tripadvisor.com.br ' +
        'tripadvisor.com.mx tripadvisor.com.ar tripadvisor.com.sg tripadvisor.com.tr tacdn.com',
    },
    {
      name: 'Uber',
      aliases: 'ウーバーイーツ|优步',
      tokens: 'uber-eats',
      ambiguousTokens: 'uber',
      domains: 'uber.com ubereats.com uberfreight.com',
    },
    {
      name: 'Marriott',
      aliases: 'マリオット|万豪酒店',
      tokens: 'marriott-bonvoy',
      ambiguousTokens: 'marriott',
      domains: 'marriott.com marriott.com.cn ritzcarlton.com',
    },
    {
      name: 'Hilton',
      aliases: 'ヒルトンホテル|希尔顿酒店',
      tokens: 'hilton-honors',
      ambiguousTokens: 'hilton',
      domains: 'hilton.com hiltonhonors.com',
    },
    { name: 'IHG', ambiguousTokens: 'ihg', domains: 'ihg.com holidayinn.com', alsoOwns: 'ihgplc.com' },
    { name: 'Accor', tokens: 'accor-hotels', ambiguousTokens: 'accor', domains: 'accor.com accorhotels.com' },
  ],
};
