import { PNG } from 'pngjs';
import encodeQR from 'qr';

const base64 = (content) => Buffer.from(content).toString('base64').replace(/.{76}/g, '$&\r\n');

export function mail(parts, headers = 'From: Billing <billing@mailer.example>') {
  const boundary = `part${parts.join('').length}`;
  const body = parts.map((part) => `--${boundary}\r\n${part}\r\n`).join('');
  return `${headers}\r\nSubject: Your invoice\r\nMIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=${boundary}\r\n\r\n${body}--${boundary}--\r\n`;
}

export function part(type, content, name) {
  const disposition = name ? `Content-Disposition: attachment; filename="${name}"\r\n` : '';
  return `Content-Type: ${type}\r\n${disposition}Content-Transfer-Encoding: base64\r\n\r\n${base64(content)}`;
}

export function quotedPrintable(type, content) {
  const escaped = [...Buffer.from(content)].map((byte) =>
    byte > 126 || byte === 61 ? `=${byte.toString(16).toUpperCase()}` : String.fromCharCode(byte),
  );
  return `Content-Type: ${type}\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n${escaped.map((piece, at) => (at % 20 === 19 ? `${piece}=\r\n` : piece)).join('')}`;
}

/** A PNG with a QR code for each text, side by side on a clear background. */
export const picture = (...texts) => pictureIn(0, texts);

/** The same, with codes of one shade of grey. */
export function pictureIn(shade, texts) {
  const [scale, room] = [4, 260];
  const image = new PNG({ width: room * Math.max(1, texts.length), height: room });
  image.data.forEach((_, at) => (image.data[at] = at % 4 < 3 ? shade : 0));
  texts.forEach((text, nth) =>
    encodeQR(text, 'raw', { scale }).forEach((row, y) =>
      row.forEach(
        (isDark, x) =>
          void (image.data[4 * ((y + 20) * image.width + nth * room + 20 + x) + 3] = isDark ? 255 : 0),
      ),
    ),
  );
  return PNG.sync.write(image);
}

/** A PDF of one page, with no table of its objects. Readers make that themselves. */
export function pdf({ catalog = '', commands = '', packed }) {
  const stream = packed ?? Buffer.from(commands);
  const start = `%PDF-1.4
1 0 obj << /Type /Catalog /Pages 2 0 R ${catalog} >> endobj
2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj
3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R
  /Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >> endobj
4 0 obj << /Length ${stream.length} ${packed ? '/Filter /FlateDecode' : ''} >>\nstream\n`;
  return Buffer.concat([
    Buffer.from(start),
    stream,
    Buffer.from('\nendstream endobj\ntrailer << /Root 1 0 R >>\n%%EOF'),
  ]);
}
