import { describe, expect, test } from 'vitest';
import { savedPage } from '../../../src/input/saved-page';
import { factsOfPage, kindOfField } from '../../../src/page/reader/live-page';
import { linksIn } from './harness';

const picture = (attributes, width = 120) =>
  `<img ${attributes} style="display:inline-block;width:${width}px;height:30px">`;
const FIELD = '<input type="password">';

/** Reads markup as a live page, and checks that it reads the same as a saved one. */
function factsIn(markup) {
  linksIn(markup);
  const facts = factsOfPage();
  expect(savedPage(`<title>${document.title}</title><body>${markup}`, document.URL).visit.facts).toEqual(
    facts,
  );
  return facts;
}

describe('what a page says', () => {
  test.each([
    ['a hidden one', '<h1 hidden>Old</h1><h1>Sign in</h1>'],
    ['a div that is named as one', '<div>Hello</div><div class="page-title">Sign in</div>'],
    ['a footer', '<footer><h2>Facebook</h2></footer><h2>Sign in</h2>'],
  ])('the heading is found beside %s', (_, markup) => expect(factsIn(markup).heading).toBe('Sign in'));

  test('a heading that a person writes is not read', () => {
    expect(factsIn('<h1 contenteditable>My diary</h1>').heading).toBe('');
  });

  test.each([
    [`${picture('alt="Microsoft logo"')}<h1>Sign in</h1>`, 'Microsoft logo'],
    [`<a href="#">${picture('alt="Microsoft"')}</a>${FIELD}`, 'Microsoft'],
    [`${picture('src="/img/microsoft_logo_ee5c8d9f.svg?v=2" alt="Logo"')}${FIELD}`, 'microsoft logo'],
    [`<svg width="90" height="30"><title>Netflix</title></svg>${FIELD}`, 'Netflix'],
    [`<div class="site-logo">Chase</div><h1>Sign in</h1>`, 'Chase'],
    [
      `${picture('alt="DHL"')} Free delivery <a href="/">Fernwood Goods</a><h1>Sign in</h1>`,
      'Fernwood Goods',
    ],
    [`<div style="cursor:pointer">${picture('alt="Google"', 48)} Continue with Google</div>${FIELD}`, ''],
    [`<div>${picture('alt="Google"', 24)}</div>${FIELD}`, ''],
    [`<button>${picture('alt="Google"')}</button>${FIELD}`, ''],
    [
      `<div>${['PayPal', 'Klarna', 'DHL'].map((name) => picture(`alt="${name}"`)).join('')}</div>${FIELD}`,
      '',
    ],
    [`<h1>Checkout</h1>${picture('alt="PayPal"')}${FIELD}`, ''],
  ])('the logo of %s is %j', (markup, logo) => expect(factsIn(markup).logo).toBe(logo));

  test.each([
    ['<footer><span>Terms</span><span>©2026 Microsoft</span></footer>', '©2026 Microsoft'],
    ['<p>© 2026 <a href="#">Fernwood</a></p>', '© 2026 Fernwood'],
    ['<p hidden>© 2026 Microsoft</p>', ''],
  ])('the copyright line of %s is %j', (markup, line) => expect(factsIn(markup).copyright).toBe(line));

  test('what a person types or chooses is not read', () => {
    const { content } = factsIn(
      '<p>Notes</p><textarea>One</textarea><div contenteditable>Two</div><select><option>Three</select>',
    );
    expect(content.opening).toBe('Notes');
  });

  // Firefox shows shadow roots to the reader through a property that only extensions have.
  test.skipIf(import.meta.env.FIREFOX)(
    'shadow trees and boxless wrappers are read, and what a style sheet hides is not',
    () => {
      linksIn(
        '<style>.gone{display:none}</style><p class="gone">Old</p><div style="display:contents">Sign</div><div id="host"></div>',
      );
      document.getElementById('host').attachShadow({ mode: 'open' }).innerHTML = '<p>in</p>';
      expect(factsOfPage().content.opening).toBe('Sign in');
    },
  );
});

const numbered = (count, attributes = '') =>
  Array.from(
    { length: count },
    (_, at) => `<label>${at + 1}. <input ${at ? '' : 'id="at"'} ${attributes}></label>`,
  ).join('');
const DOTS = 'style="-webkit-text-security:disc"';

test.each([
  ['password', '<input id="at" name="password">'],
  ...[
    'P@SSW**D *',
    'Passvvord',
    'Pa**word',
    'P********d',
    'PÃ\u00a0ssword',
    'Pass*w*o*r*d',
    'Your Påsswørd:',
    'ATM PIN',
  ].map((label) => ['password', `<div>${label}</div><input id="at">`]),
  ['password', `<input id="at" type="search" ${DOTS}>`],
  ['password', `<textarea id="at" ${DOTS}></textarea>`],
  ['password', `<div id="at" contenteditable ${DOTS}></div>`],
  ['card', '<input id="at" autocomplete="cc-number">'],
  ['card', '<label>Kartennummer <input id="at"></label>'],
  ['card', '<input><div>Card number</div><div><span><input id="at" type="tel"></span></div>'],
  ['code', '<input id="at" autocomplete="one-time-code">'],
  ['code', '<label for="at">Código de verificación</label><input id="at">'],
  ['code', `<div>${numbered(6, 'maxlength="1"')}</div>`],
  ['phrase', '<h2>Enter your recovery phrase</h2><p>Use spaces.</p><textarea id="at"></textarea>'],
  ['phrase', `<h1>Restore your wallet</h1><div>${numbered(12, 'type="password"')}</div>`],
  ['phrase', '<h1>Import wallet</h1><input id="at" placeholder="Private key">'],
  ['phrase', '<p>Enter your Secret Recovery Phrase. Never share it with anyone.</p><input id="at">'],
  ['code', '<label>Enter the code <input id="at" type="password"></label>'],
  ['password', '<h1>Staff wallet</h1><label>Passphrase <input id="at"></label>'],
  ...['Passport', 'Sword', 'Passo 1', 'PIN code', 'Pass word of mouth on', 'Name or phrase to engrave'].map(
    (label) => [null, `<h1>Wallets</h1><label>${label} <input id="at"></label>`],
  ),
  [null, '<label>Town <input id="at" autocomplete="new-password"></label>'],
  [null, '<p>Never type your recovery phrase here.</p><textarea id="at"></textarea>'],
  [
    null,
    `<p>Pay by wallet</p><form>${'<div>Line <input name="line_1"></div>'.repeat(11)}<input id="at"></form>`,
  ],
  ['code', '<label>Enter the code we sent by SMS <input id="at" type="password"></label>'],
  ['code', '<label>The code on your phone <input id="at"></label>'],
  [null, '<label>Engraved in the wallet, up to 12 words <textarea id="at"></textarea></label>'],
  [null, `<h1>Wallet order form</h1><div>${numbered(12)}</div>`],
  ['phrase', '<p>Enter your seed phrase to reset or recover your wallet</p><textarea id="at"></textarea>'],
  ...['mobileTAN', 'Hasło SMS', 'Senha enviada por SMS'].map((label) => [
    'code',
    `<label>${label} <input id="at" type="password"></label>`,
  ]),
  ['code', '<label>Doğrulama şifresi <input id="at" type="password" maxlength="6"></label>'],
  ['user-name', '<form><input id="at" type="email"><input type="password" hidden></form>'],
  [null, '<form><input id="at" type="email"><input type="password"></form>'],
  [null, '<a href="#">Forgot your password?</a><input id="at"><input>'],
  [null, '<div>Card number</div><input><input id="at">'],
  [null, '<input id="at" name="q" placeholder="Search for password managers">'],
  [null, '<label>SSH private key <textarea id="at"></textarea></label>'],
  [null, `<h1>Enter the 12 words from memory</h1><div>${numbered(12)}</div>`],
  [null, '<h2>Recovery phrase scams</h2><textarea id="at" name="comment"></textarea>'],
  [null, '<article>Keep your seed phrase offline.</article><textarea id="at"></textarea>'],
])('a field takes %s in %s', (secret, markup) => {
  factsIn(markup);
  expect(kindOfField(document.getElementById('at'))).toBe(secret);
});
