import CFB from 'cfb';

const wide = (text) => Buffer.from(text, 'utf16le');

/** Rich text as Outlook stores it when it doesn't compress it. */
export function storedRichText(text) {
  const heading = Buffer.alloc(16);
  heading.writeUInt32LE(text.length + 12, 0);
  heading.writeUInt32LE(text.length, 4);
  heading.write('MELA', 8);
  return Buffer.concat([heading, Buffer.from(text, 'latin1')]);
}

/** The files of a message or an attachment. A property is a text, bytes, or the properties of a forwarded message. */
function filesOf({ attachments = [], ...properties }) {
  const within = (folder, inner) => filesOf(inner).map(([path, content]) => [`${folder}/${path}`, content]);
  return [
    ['__properties_version1.0', Buffer.alloc(32)],
    ...Object.entries(properties).flatMap(([id, value]) => {
      if (typeof value === 'string') return [[`__substg1.0_${id}001F`, wide(value)]];
      return Buffer.isBuffer(value)
        ? [[`__substg1.0_${id}0102`, value]]
        : within(`__substg1.0_${id}000D`, value);
    }),
    ...attachments.flatMap((attachment, at) => within(`__attach_version1.0_#0000000${at}`, attachment)),
  ];
}

export function compoundFile(files) {
  const container = CFB.utils.cfb_new();
  for (const [path, content] of files) CFB.utils.cfb_add(container, path, content);
  return CFB.write(container, { type: 'buffer' });
}

/** An Outlook message, by the numbers that MS-OXPROPS gives its properties. */
export const outlookMessage = (properties) => compoundFile(filesOf(properties));
