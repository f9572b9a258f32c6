import { describe, expect, test } from 'vitest';
import { linksIn, warningsIn } from './harness';

const TO = 'href="https://quiet-harbour.example/"';
const PICTURE =
  'src="data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkwBADs=" width="120" height="40"';
const MISMATCH = expect.stringMatching(/^This (?:is not|looks like) PayPal/);

test.each([
  ["a picture's description", `<a ${TO}><img ${PICTURE} alt="Sign in to PayPal"></a>`],
  [
    'white text over a dark neighbour',
    `<div style="position:absolute;inset:0;z-index:-1;background:#036"></div><a ${TO} style="color:#fff">www.paypal.com</a>`,
  ],
  [
    'white text on a dark button',
    `<div style="background:#036"><a ${TO} style="color:#fff"><b>www.paypal.com</b></a></div>`,
  ],
  ['a label', `<a ${TO} aria-label="www.paypal.com"><img ${PICTURE} alt=""></a>`],
  [
    'a visible span inside a hidden link',
    `<a ${TO} style="visibility:hidden"><span style="visibility:visible">paypal.com</span>x.quiet-harbour.example</a>`,
  ],
  [
    'text beside a form that clobbers its properties',
    `<a ${TO}>paypal.com<form><input type="hidden" name="parentElement"><input type="hidden" name="parentElement"></form></a>`,
  ],
  ['text that is drawn backwards', `<a ${TO}><bdo dir="rtl">moc.lapyap</bdo></a>`],
])('a link says what is in %s', (_, markup) => {
  expect(warningsIn(markup)).toEqual([MISMATCH]);
});

test('a description beside text is not read', () => {
  expect(warningsIn(`<a ${TO}><img ${PICTURE} alt="www.paypal.com"> Our shop</a>`)).toEqual(['']);
});

describe.each([
  'display:none',
  'visibility:hidden',
  'font-size:0',
  'opacity:0',
  'color:transparent',
  'color:#fefefe',
  'color:rgba(0,0,0,.03)',
  'background:#123;color:#123',
  'position:absolute;width:1px;height:1px;overflow:hidden',
  'position:absolute;left:-9999px',
  'position:absolute;left:9000px',
  'position:relative;left:-9000px',
  'display:inline-block;width:4px;text-indent:-9999px',
  'position:relative;left:9999px',
  'position:absolute;top:9999px',
  'position:absolute;top:900px',
  'display:inline-block;scale:0',
  // Only just off the page.
  'position:absolute;left:-300px',
  'position:absolute;top:-40px',
  'position:relative;left:-500px',
  'position:relative;top:-120px',
  'position:fixed;top:100%',
  'position:fixed;left:100%',
  'display:inline-block;transform:translateX(-500px)',
  'display:inline-block;translate:0 -120px',
  'display:inline-block;width:4px;white-space:nowrap;text-indent:-500px',
])('words with %s', (style) => {
  test('do not mask a mismatch', () => {
    const hidden = (words) => `<span style="${style}">${words}</span>`;
    const links = [`pay${hidden(' with us, old ')}pal.com`, `Sign in to Pay${hidden('zq')}Pal`];
    for (const text of links) expect(warningsIn(`<a ${TO}>${text}</a>`)).toEqual([MISMATCH]);
  });

  test('do not make one', () => {
    expect(warningsIn(`<a ${TO}>Story <span style="${style}">https://paypal.com/</span></a>`)).toEqual(['']);
  });
});

test("words that a message's pane cuts off are left out, though they are on the page", () => {
  const link = `<a ${TO}>paypal.com<span style="position:relative;left:-300px"> or our shop</span></a>`;
  expect(linksIn(`<div style="margin-left:400px;overflow:auto">${link}</div>`)).toMatchObject([
    { text: 'paypal.com' },
  ]);
});

test.each([
  `<a ${TO} style="white-space:nowrap">paypal.com<span style="word-spacing:3000px"> is where our story begins</span></a>`,
  `<a ${TO}>paypal.com<span style="margin-left:5000px;white-space:nowrap">is where our story begins</span></a>`,
  `<a ${TO}>paypal.com<span style="padding-left:3000px;white-space:nowrap">is where our story begins</span></a>`,
  `<a ${TO} style="white-space:nowrap"><span style="margin-right:3000px">paypal.com</span> is where our story begins</a>`,
  `<a ${TO} style="position:relative;left:-2000px"><span style="position:absolute;left:2000px">paypal.com</span> is where our story begins</a>`,
])('words that are pushed apart from the address are left out (%#)', (markup) => {
  expect(linksIn(markup)).toMatchObject([{ text: 'paypal.com' }]);
});

test.each([
  [
    'is clamped away',
    `<a ${TO} style="display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:1;overflow:hidden;width:40px"><b>Our</b> <span>shop</span></a>`,
  ],
  [
    'ends in an ellipsis',
    `<a ${TO} style="display:block;width:45px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis">Our <b>shop</b></a>`,
  ],
  [
    'is in a link that is folded away',
    `<a ${TO} style="display:block;height:0;overflow:hidden">Our <b>shop</b></a>`,
  ],
  ['is nudged', `<a ${TO}>Our <span style="position:relative;top:-2px;margin-left:-1px">shop</span></a>`],
  [
    'is in a slide that waits off the page',
    `<div style="transform:translateX(-3000px)"><a ${TO}>Our <span style="position:relative">shop</span></a></div>`,
  ],
  [
    'is far down the page',
    `<div style="height:3000px"></div><a ${TO}>Our <span style="position:absolute">shop</span></a>`,
  ],
])('a word that %s still counts', (_, markup) => {
  expect(linksIn(markup)).toMatchObject([{ text: 'Our shop' }]);
});
